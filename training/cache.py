"""Put an agent together from cached models, training those that are missing or out of date."""

import hashlib
import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from threadline.engine import arrays
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.moves import MoveClassifier
from threadline.engine.classifiers.network import read_networks
from threadline.engine.conversation.agent import Agent, ContextWeights, ConversationModel, PackModel, ReplyWeights
from threadline.engine.errors import FileError
from threadline.engine.language.analysis import english
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.loader import join, read_packs
from threadline.training.model_files import cached
from threadline.training.networks import reader
from threadline.training.trainer import Trainer

log = logging.getLogger("threadline.progress")

ROOT = Path(__file__).parent.parent
CONTEXT_WEIGHTS = ROOT / "training/lessons/context-weights.json"
REPLY_WEIGHTS = ROOT / "training/lessons/reply-weights.json"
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
    "training/pack_model.py",
    "training/routing.py",
    *(f"training/fitting/{name}.py" for name in ("*_index", "c*", "r*", "sparse", "support_vectors", "word_weights")),
    *(f"engine/classifiers/{name}.py" for name in ("*_index", "passages", "postings", "router", "word_weights")),
    "engine/language/english/words.py",
    "engine/language/spelling.py",
)


def build_agent(knowledge: Knowledge, keep: bool = True, trainer: Trainer | None = None) -> Agent:
    """Without `keep`, the packs' model is trained afresh and pushes no other out of the cache."""
    language, key = english(), _digest(CONVERSATION_SOURCES)
    conversation = cached(ConversationModel, "conversation", key, _train_conversation, trainer)
    learned = [
        replace(d, answers=tuple(replace(a, handler=None, buttons=()) for a in d.answers))
        for d in knowledge.destinations.values()
    ]
    content = (learned, knowledge.synonyms, knowledge.out_of_scope, knowledge.seldom_in_scope, knowledge.vague)
    key = hashlib.sha256(f"{key} {_digest(PACK_SOURCES)} {content!r}".encode()).hexdigest()
    fit = partial(_fit_packs, knowledge, conversation.offers)
    model = cached(PackModel, "packs", key, fit, trainer) if keep else fit()
    moves = cached(MoveClassifier, "moves", _digest(MOVE_SOURCES), _train_moves, trainer)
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
    return _fit_packs(knowledge, conversation.offers)


def _fit_packs(knowledge: Knowledge, offers: LinearModel) -> PackModel:
    from threadline.training.pack_model import fit_packs

    return fit_packs(knowledge, offers)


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
def _digest(patterns: Iterable[str]) -> str:
    paths = sorted({path for pattern in patterns for path in ROOT.glob(pattern)})
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
