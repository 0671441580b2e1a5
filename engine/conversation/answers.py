"""Choose among a destination's answers: the answer type is the prior, and meaning does the rest."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, softmax
from engine.classifiers.answer_index import EXAMPLE, FOLLOW_UP, PASSAGE, TEXT, Comparison, passages
from engine.classifiers.network import Features
from engine.conversation.agent import Agent
from engine.conversation.knowledge import ANY, Destination
from engine.language.words import words

LACKING = {
    "MONEY": "a price",
    "DATE": "a date or time",
    "PERIOD": "a length of time",
    "LOCATION": "a location",
    "PERSON": "a contact",
    "DISTANCE": "a distance",
}
SURE_OF_TYPE = 0.7
OFFERED_FROM = 0.3
ASKED_BEFORE_FROM = 0.7  # cosine to one of the answer's own questions, from which it is right whatever its type
WHOLE_ANSWER_WORDS = 120  # A document's section that is longer is quoted in part.
QUOTED_WORDS = 70
REPEAT_PENALTY = 1.0
TYPE_WEIGHT = 0.6  # beside meaning and wording, in choosing a passage


@dataclass(frozen=True, eq=False)
class Inquiry:
    """The question to answer, which may be put together from two turns."""

    text: str
    vector: Array
    answer_types: Array
    follows: int | None = None  # the answer that this destination gave last, if it is the current topic


@dataclass(frozen=True)
class Chosen:
    position: int
    text: str
    probability: float


def choose_answer(agent: Agent, destination: Destination, inquiry: Inquiry) -> Chosen:
    index = agent.model.answers
    comparison = index.compare(agent.router.position[destination.id], inquiry.text, inquiry.vector)
    features = answer_features(agent, destination, inquiry, comparison)
    scores = agent.weights.answer.scores(features)
    if inquiry.follows is not None and inquiry.follows < len(scores):
        scores[inquiry.follows] -= REPEAT_PENALTY
    position = int(scores.argmax())
    answer = destination.answers[position]
    text = _quote(agent, destination, position, inquiry, comparison) if answer.type == ANY else answer.text
    wanted = agent.conversation.answer_type.labels[inquiry.answer_types.argmax()]
    of_answer = {name: float(np.asarray(features[name])[position]) for name in ("offers", "example", "follow_up")}
    lacking = (
        wanted in LACKING
        and inquiry.answer_types.max() >= SURE_OF_TYPE
        and of_answer["offers"] < OFFERED_FROM
        and max(of_answer["example"], of_answer["follow_up"]) < ASKED_BEFORE_FROM
        and all(other.type != wanted for other in destination.answers)
        and (answer.type != ANY or inquiry.follows is not None)
        and destination.pack != "common"
    )
    if lacking:
        text = f"I don't have {LACKING[wanted]} for that. Here is what I do have: {text}"
    source = f"\nSource: {destination.source}" if destination.source else ""
    return Chosen(position, text + source, float(softmax(scores)[position]))


def answer_features(agent: Agent, destination: Destination, inquiry: Inquiry, comparison: Comparison) -> Features:
    """For each answer."""
    index, count = agent.model.answers, len(destination.answers)
    answers, kinds = index.answers[comparison.rows], np.minimum(index.kinds[comparison.rows], TEXT)

    def best(values: Array) -> Array:
        table = np.zeros((TEXT + 1, count), np.float32)
        np.maximum.at(table, (kinds, answers), values)
        return table

    meaning, aspect, wording = best(comparison.meaning), best(comparison.aspect), best(comparison.wording)
    offers = best(index.offers[comparison.rows] @ inquiry.answer_types)[TEXT]
    asked = kinds != TEXT
    questions = np.bincount(answers[asked], minlength=count)
    expected = dict(zip(agent.conversation.answer_type.labels, inquiry.answer_types.tolist(), strict=True))
    typed = np.array(
        [expected.get(answer.type, offered) for answer, offered in zip(destination.answers, offers, strict=True)]
    )
    return {
        "type": typed,
        "type_log": np.log(typed + 0.01),
        "offers": offers,
        "default": np.arange(count) == 0,
        "has_questions": questions > 0,
        "mean_aspect": np.bincount(answers[asked], comparison.aspect[asked], count) / np.maximum(questions, 1),
        "example": meaning[EXAMPLE],
        "follow_up": meaning[FOLLOW_UP],
        "text": meaning[TEXT],
        **{
            f"{name}_aspect": aspect[kind]
            for name, kind in (("example", EXAMPLE), ("follow_up", FOLLOW_UP), ("text", TEXT))
        },
        **{
            f"{name}_wording": wording[kind]
            for name, kind in (("example", EXAMPLE), ("follow_up", FOLLOW_UP), ("text", TEXT))
        },
        **{f"asks_{name.lower()}": expected.get(name, 0.0) for name in ("YESNO", "INSTRUCTION", "CHAT")},
        "names_subject": float(inquiry.vector @ index.subjects[agent.router.position[destination.id]]),
    }


def _quote(agent: Agent, destination: Destination, position: int, inquiry: Inquiry, comparison: Comparison) -> str:
    """An untyped answer whole, or the passage that fits where it was just given or is a long section."""
    index, text = agent.model.answers, destination.answers[position].text
    rows = (index.kinds[comparison.rows] == PASSAGE) & (index.answers[comparison.rows] == position)
    too_long = bool(destination.source) and len(words(text)) > WHOLE_ANSWER_WORDS
    if not rows.any() or not (too_long or inquiry.follows == position):
        return text
    offers = index.offers[comparison.rows][rows] @ inquiry.answer_types
    first = int((comparison.aspect[rows] + comparison.wording[rows] + TYPE_WEIGHT * offers).argmax())
    quoted, *rest = passages(text)[first:]
    while too_long and inquiry.follows != position and rest and len(words(quoted + rest[0])) <= QUOTED_WORDS:
        quoted += " " + rest.pop(0)
    return quoted
