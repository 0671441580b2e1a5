"""Put an agent together from cached models, training those that are missing or out of date."""

import hashlib
import logging
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from threadline.engine import arrays
from threadline.engine.classifiers.moves import MoveClassifier
from threadline.engine.classifiers.network import read_networks
from threadline.engine.classifiers.reader import Reader
from threadline.engine.conversation.agent import Agent, ContextWeights, ConversationModel, PackModel, ReplyWeights
from threadline.engine.errors import FileError
from threadline.engine.home import cache_folder
from threadline.engine.language.analysis import english
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.loader import join, read_packs

log = logging.getLogger("threadline.progress")
T = TypeVar("T")

ROOT = Path(__file__).parent.parent
CONTEXT_WEIGHTS = ROOT / "training/lessons/context-weights.json"
REPLY_WEIGHTS = ROOT / "training/lessons/reply-weights.json"
READER_CHANGES = ROOT / "training/lessons/reader.npz"
# Of each kind of model, those last used are kept: a few whatever their size, and more while they fit.
FEWEST_KEPT, MOST_KEPT, BYTES_KEPT = 4, 400, 800_000_000
# A model depends on the code that fits it, too, so an upgrade retrains.
CONVERSATION_SOURCES = (
    "training/lessons/**/*.jsonl",
    "training/conversation_model.py",
    *(
        f"{folder}/{name}.py"
        for folder in ("engine/classifiers", "training/fitting")
        for name in ("answer_type", "shift*", "linear", "precedents")
    ),
    "engine/language/wordnet.py",
    "engine/language/encoder.py",
)
MOVE_SOURCES = (
    "training/lessons/moves/*",
    "training/moves.py",
    "engine/classifiers/moves.py",
    "engine/language/encoder.py",
)
PACK_SOURCES = (
    "training/routing.py",
    *(f"training/fitting/{name}.py" for name in ("*_index", "calibration", "ridge", "router", "sparse", "word_*")),
    *(f"engine/classifiers/{name}.py" for name in ("*_index", "passages", "postings", "router", "word_weights")),
    "engine/language/english/words.py",
    "engine/language/spelling.py",
)


def build_agent(knowledge: Knowledge, keep: bool = True) -> Agent:
    """Without `keep`, the packs' model is trained afresh and pushes no other out of the cache."""
    language, key = english(), _digest(CONVERSATION_SOURCES)
    conversation = _cached(ConversationModel, "conversation", key, _train_conversation)
    learned = [
        replace(d, answers=tuple(replace(a, handler=None, buttons=()) for a in d.answers))
        for d in knowledge.destinations.values()
    ]
    content = (learned, knowledge.synonyms, knowledge.out_of_scope, knowledge.seldom_in_scope, knowledge.vague)
    key = hashlib.sha256(f"{key} {_digest(PACK_SOURCES)} {content!r}".encode()).hexdigest()
    train = partial(train_packs, knowledge, conversation)
    model = _cached(PackModel, "packs", key, train) if keep else train()
    moves = _cached(MoveClassifier, "moves", _digest(MOVE_SOURCES), _train_moves)
    return Agent(knowledge, language, conversation, model, context_weights(), reply_weights(), reader(), moves=moves)


def export(agent: Agent, folder: Path) -> list[Path]:
    """Write an agent's models to a folder, as arrays under a JSON header."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        arrays.save(agent.conversation, folder / "conversation.npz")
        arrays.save(agent.model, folder / "packs.npz")
    except OSError as error:
        raise FileError(folder, f"cannot be written: {error.strerror}.") from error
    return [folder / "conversation.npz", folder / "packs.npz"]


def train_packs(knowledge: Knowledge, conversation: ConversationModel) -> PackModel:
    from threadline.training.fitting.answer_index import fit_answer_index
    from threadline.training.fitting.reply_index import fit_reply_index
    from threadline.training.routing import fit_routing

    log.info("Learning %d destinations", len(knowledge.destinations))
    routing = fit_routing(knowledge, english())
    answers = fit_answer_index(knowledge, routing.router.labels, conversation.offers, english())
    return PackModel(routing, answers, fit_reply_index(knowledge, routing.router.labels, answers))


def _train_moves() -> MoveClassifier:
    log.info("Learning to tell answers, corrections and questions apart (once, for all packs)")
    from threadline.training.moves import fit_moves, read_lessons

    return fit_moves(read_lessons(), english())


def _train_conversation() -> ConversationModel:
    log.info("Learning how conversations go (once, for all packs)")
    from threadline.training.conversation_model import fit_conversation, lesson_dialogues

    return fit_conversation(lesson_dialogues(), join(read_packs([])), english())


@cache
def context_weights() -> ContextWeights:
    return ContextWeights(**read_networks(CONTEXT_WEIGHTS))


@cache
def reply_weights() -> ReplyWeights:
    return ReplyWeights(**read_networks(REPLY_WEIGHTS))


@cache
def reader() -> Reader:
    return Reader(READER_CHANGES)


def _cached(kind: type[T], name: str, key: str, train: Callable[[], T]) -> T:
    path = cache_folder("models") / f"{name}-{key[:24]}.npz"
    if model := arrays.load(kind, path):
        with suppress(OSError):  # The cache may be read-only.
            os.utime(path)
        return model
    with FileLock(path.with_suffix(".lock")):  # Workers that start together train once.
        if model := arrays.load(kind, path):
            return model
        if path.exists():
            log.info("A cached model is damaged, and is trained again")
        started, model = time.perf_counter(), train()
        arrays.save(model, path)
        log.info("  done in %.0f s", time.perf_counter() - started)
    _prune(path.parent, name)
    return model


def _prune(folder: Path, name: str) -> None:
    with suppress(OSError):  # Another process is pruning too.
        models = sorted(((path.stat(), path) for path in folder.glob(f"{name}-*.npz")), key=lambda m: -m[0].st_mtime)
        size = 0
        for rank, (status, path) in enumerate(models):
            size += status.st_size
            if rank >= MOST_KEPT or (rank >= FEWEST_KEPT and size > BYTES_KEPT):
                path.unlink()
                path.with_suffix(".lock").unlink(missing_ok=True)


@cache
def _digest(patterns: Iterable[str]) -> str:
    paths = sorted({path for pattern in patterns for path in ROOT.glob(pattern)})
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
