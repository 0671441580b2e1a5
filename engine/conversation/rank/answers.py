"""Choose among a destination's answers: the answer type is the prior, and meaning does the rest."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Array, softmax, unit
from engine.classifiers.answer_index import CENTRING, EXAMPLE, FOLLOW_UP, PASSAGE, TEXT, Comparison, passages
from engine.classifiers.network import Features
from engine.conversation.agent import Agent
from engine.language.english.sentences import HAVE_INSTEAD, LACKING, SOURCE
from engine.language.english.words import words
from engine.types.knowledge import ANY, Destination

SURE_OF_TYPE = 0.7
OFFERED_FROM = 0.3
ASKED_BEFORE_FROM = 0.7  # cosine to one of the answer's own questions, from which it is right whatever its type
WHOLE_ANSWER_WORDS = 120  # A document's section that is longer is quoted in part.
QUOTED_WORDS = 70
SECOND_ANSWER_FROM = 0.25  # Where two short answers are both likely, both are given.
TWO_ANSWERS_WORDS = 65
OPENING_BONUS = 0.4
NEIGHBOUR_WEIGHT = 1.2
NEAR_FROM = 0.5
NEAR_WEIGHT = 8.0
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
    comparison = agent.model.answers.compare(agent.router.position[destination.id], inquiry.text, inquiry.vector)
    features = answer_features(agent, destination, inquiry, comparison)
    scores = agent.weights.answer.scores(features) + _nearness(features)
    chances = softmax(scores + _leaning(agent, destination, inquiry, features))
    position, *others = (-chances).argsort().tolist()
    answer = destination.answers[position]
    text = _quote(agent, destination, position, inquiry, comparison) if answer.type == ANY else answer.text
    if others and chances[others[0]] >= SECOND_ANSWER_FROM and others[0] != inquiry.follows:
        second = destination.answers[others[0]]
        short = len(words(f"{text} {second.text}")) <= TWO_ANSWERS_WORDS and destination.pack != "common"
        if (
            short
            and ANY not in (answer.type, second.type)
            and not second.details
            and not _refers_on(agent, text, second.text)
        ):
            text = f"{second.text} {text}" if others[0] == 0 else f"{text} {second.text}"
    if lacking := _lacking(agent, destination, position, inquiry, features):
        text = HAVE_INSTEAD.format(lacking=lacking, text=text)
    source = "\n" + SOURCE.format(source=destination.source) if destination.source else ""
    return Chosen(position, text + source, float(chances[position]))


def _refers_on(agent: Agent, *texts: str) -> bool:
    """An answer that sends the user to a person, as an unfilled one does, is not joined to another."""
    return any(text.endswith(agent.knowledge.contact) for text in texts)


def _leaning(agent: Agent, destination: Destination, inquiry: Inquiry, features: Features) -> Array:
    """What the conversation adds to each answer's score.

    A subject is often opened with a general question, which wants the default answer. A follow-up seldom wants the
    last answer again, but one near it: after a lost book, "how much?" is not about late ones.
    """
    index, count = agent.model.answers, len(destination.answers)
    if inquiry.follows is None or inquiry.follows >= count:
        general = features["asks_yesno"] + features["asks_instruction"] + features["asks_chat"]
        return OPENING_BONUS * general * (np.arange(count) == 0)
    at = agent.router.position[destination.id]
    aspects = unit(index.text_vectors(at) - CENTRING * index.subjects[at])
    leaning = NEIGHBOUR_WEIGHT * (aspects @ aspects[inquiry.follows])
    leaning[inquiry.follows] = 0
    return leaning


def _lacking(agent: Agent, destination: Destination, position: int, inquiry: Inquiry, features: Features) -> str | None:
    """In words, the kind of answer that was plainly asked for, if the destination has none."""
    wanted = agent.conversation.answer_type.labels[inquiry.answer_types.argmax()]
    if wanted not in LACKING or inquiry.answer_types.max() < SURE_OF_TYPE or destination.pack == "common":
        return None
    if any(answer.type == wanted for answer in destination.answers):
        return None
    # An untyped answer that was reached on its own merits is the author's answer to this very question.
    if destination.answers[position].type == ANY and inquiry.follows is None:
        return None
    offers, *asked = (np.asarray(features[name])[position] for name in ("offers", "example", "follow_up"))
    return LACKING[wanted] if offers < OFFERED_FROM and max(asked) < ASKED_BEFORE_FROM else None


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


def _nearness(features: Features) -> Array:
    """The weights are fitted with each question left out, so they never learn to trust one that is asked again."""
    near = np.max([np.add(features[f"{k}_aspect"], features[f"{k}_wording"]) / 2 for k in ("example", "follow_up")], 0)
    return NEAR_WEIGHT * (np.maximum(near - NEAR_FROM, 0) / (1 - NEAR_FROM)) ** 2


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
