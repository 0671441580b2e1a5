"""Train what every bot knows about conversation, from the lessons that ship with Threadline."""

import logging
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from threadline.engine.classifiers.answer_index import offer_features
from threadline.engine.classifiers.answer_type import wording_features
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.classifiers.shift import WINDOW, Exchange, shift_features
from threadline.engine.conversation.agent import ConversationModel
from threadline.engine.language.analysis import Analysis, Language
from threadline.engine.language.english.words import clean, words
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.json_lines import read_json_lines
from threadline.knowledge.pack import COMMON
from threadline.training.dialogues import Dialogue, LoggedTurn, read_dialogues
from threadline.training.fitting.answer_type import fit_answer_type
from threadline.training.fitting.linear import fit_linear
from threadline.training.fitting.shift import ShiftExample, fit_shift
from threadline.training.vectors import analyse_all, encode_all

log = logging.getLogger("threadline.progress")

LESSONS = Path(__file__).with_name("lessons")
COST = 0.15
TERSE_WORDS = 5
TERSE_OPENINGS = 700


class FollowUp(NamedTuple):
    turn: LoggedTurn
    last: LoggedTurn  # the last that was not small talk
    exchanges: list[Exchange]


def lesson_dialogues() -> list[Dialogue]:
    return [dialogue for path in sorted(LESSONS.glob("dialogues/*.jsonl")) for dialogue in read_dialogues(path)]


def terse_openings(built_in: Knowledge) -> list[LoggedTurn]:
    """Short messages that name their subject. Without them, every short message would look like a follow-up."""
    own = [destination for destination in built_in.destinations.values() if destination.pack != COMMON]
    terse = [(d.id, text) for d in own for text in d.all_examples if len(words(text)) <= TERSE_WORDS]
    random.Random(0).shuffle(terse)
    return [LoggedTurn(role="user", text=text, destination=[label], shift=True) for label, text in terse]


def fit_conversation(dialogues: Sequence[Dialogue], built_in: Knowledge, language: Language) -> ConversationModel:
    """The lessons hold only the users' turns, and `built_in` supplies the replies and some terse openings."""
    questions = [(row["text"], row["label"]) for _, row in read_json_lines(LESSONS / "questions.jsonl")]
    openings = terse_openings(built_in)[:TERSE_OPENINGS]
    turns = [*(turn for dialogue in dialogues for turn in dialogue.user_turns), *openings]
    typed = list(dict.fromkeys([*questions, *((turn.text, turn.answer_type) for turn in turns if turn.answer_type)]))
    texts = list(dict.fromkeys([*(text for text, _ in typed), *(turn.text for turn in turns)]))
    log.info("  reading %d questions", len(texts))
    analysed = dict(zip(texts, analyse_all([clean(text) for text in texts], language), strict=True))

    log.info("  learning answer types")
    answer_type = fit_answer_type(
        [analysed[text] for text, _ in typed], [label for _, label in typed], language.wordnet
    )
    answers = [(a.text, a.type) for d in built_in.destinations.values() for a in d.answers]
    answer_vectors = encode_all([text for text, _ in answers], language)
    offering = [*answers, *questions]
    offer_vectors = np.vstack([answer_vectors, [analysed[text].vector for text, _ in questions]])
    offers = fit_linear(
        [offer_features(text) for text, _ in offering], offer_vectors, [kind for _, kind in offering], 1.0
    )

    log.info("  learning topic shifts")
    said = dict(zip((text for text, _ in answers), answer_vectors, strict=True))

    def exchange(turn: LoggedTurn) -> Exchange:
        reply, question = _reply(turn, built_in), analysed[turn.text]
        return Exchange.of(question, reply, said.get(reply, question.vector))

    follow_ups = [follow_up for dialogue in dialogues for follow_up in _follow_ups(dialogue, built_in, exchange)]
    hosts = zip(openings, random.Random(0).sample(follow_ups, len(openings)), strict=True)
    follow_ups += [f._replace(turn=turn) for turn, f in hosts if turn.destination[0] not in f.last.destination]
    asked = [analysed[f.turn.text] for f in follow_ups]
    shift, _ = fit_shift([
        ShiftExample(question, shift_features(question, f.exchanges, language.wordnet), f.turn.shift, f.exchanges)
        for question, f in zip(asked, follow_ups, strict=True) if f.turn.shift is not None
    ])  # fmt: skip
    leans = _fit_wording([analysed[turn.text] for turn in turns], [bool(turn.needs_context) for turn in turns])
    repeats = _fit_wording(asked, [f.turn.answer_type == f.last.answer_type for f in follow_ups])
    return ConversationModel(answer_type, shift, leans, repeats, offers)


def _follow_ups(
    dialogue: Dialogue, built_in: Knowledge, exchange: Callable[[LoggedTurn], Exchange]
) -> Iterator[FollowUp]:
    earlier: list[tuple[LoggedTurn, Exchange]] = []
    for turn in dialogue.user_turns:
        if earlier:
            yield FollowUp(turn, earlier[0][0], [found for _, found in earlier[: WINDOW + 2]])
        if turn.destination[0] == OUT_OF_SCOPE or not built_in.destinations[turn.destination[0]].small_talk:
            earlier.insert(0, (turn, exchange(turn)))


def _reply(turn: LoggedTurn, built_in: Knowledge) -> str:
    if turn.destination[0] == OUT_OF_SCOPE:
        return ""
    answers = built_in.destinations[turn.destination[0]].answers
    return next((answer for answer in answers if answer.type == turn.answer_type), answers[0]).text


def _fit_wording(questions: list[Analysis], labels: list[bool]) -> LinearModel:
    vectors = np.array([question.vector for question in questions])
    return fit_linear([wording_features(question) for question in questions], vectors, list(map(str, labels)), COST)
