"""What a session remembers: a small value of bounded size, made of JSON's types."""

import base64
from dataclasses import dataclass, field, replace

import numpy as np

from threadline.engine.arrays import Array, unit
from threadline.engine.types.tasks import HandlerState

TOPICS_KEPT = 8
MISSES_BEFORE_A_PERSON = 3
FADE_SECONDS = 20 * 60  # of silence, after which a topic is forgotten
FRESH_SECONDS = 5 * 60  # before it starts to fade


def pack_vector(vector: Array) -> str:
    levels = np.rint(vector * (127 / max(float(np.abs(vector).max()), 1e-9)))
    return base64.b64encode(levels.astype(np.int8).tobytes()).decode()


def unpack_vector(packed: str) -> Array:
    return unit(np.frombuffer(base64.b64decode(packed), np.int8).astype(np.float32))


@dataclass(frozen=True)
class Choice:
    """One of the replies that a clarification offers."""

    destination: str
    answer: str | None = None  # its id
    title: str = ""  # where it is not the destination's


@dataclass(frozen=True)
class Topic:
    """One earlier question that was not small talk, and what became of it."""

    destination: str
    beliefs: dict[str, float]  # the likeliest destinations, with their probabilities
    answer: int  # its position, which each turn finds anew from `answer_id`
    answer_type: str
    at: float  # seconds since the epoch
    vector: str
    nouns: tuple[str, ...]
    verbs: tuple[str, ...]
    keywords: tuple[str, ...]
    pronouns: tuple[str, ...]
    answer_id: str = ""  # Sessions of the first release have only the position, and nothing below.
    text: str = ""  # the question, redacted and cut short
    leans: bool = False  # on the questions before it
    answered: bool = True
    sure: float = 1.0  # that the reply was right
    refused: bool = False  # The user has said that it was not.

    def freshness(self, now: float) -> float:
        """From 1 down to 0, as the topic fades in silence."""
        return min(1.0, max(0.0, FADE_SECONDS - (now - self.at)) / (FADE_SECONDS - FRESH_SECONDS))


@dataclass(frozen=True)
class Clarification:
    """A question that the bot has asked about, to be answered once its subject is known."""

    choices: tuple[str, ...]  # their destinations
    text: str
    answer_type: str
    vague: bool  # It named no subject, so any destination may be meant.
    at: float
    typed: str = ""  # before its spelling was mended, which would spoil a name
    replies: tuple[Choice, ...] = ()  # Sessions of the first release have only `choices`.
    listed: bool = True  # False where the user was given nothing to pick from

    @property
    def offered(self) -> tuple[Choice, ...]:
        return self.replies or tuple(map(Choice, self.choices)) if self.listed else ()


@dataclass(frozen=True)
class LocalQuestion:
    """The last question, which a place's name alone asks again."""

    destination: str
    answer: str  # its id
    text: str
    offered: tuple[str, ...] = ()  # the names of the places, if the bot asked which was meant


@dataclass(frozen=True)
class Whereabouts:
    usual: str = ""  # the place that the channel gives
    place: str = ""  # the one that the user last named
    at: float = 0.0
    question: LocalQuestion | None = None


@dataclass(frozen=True)
class State:
    topics: tuple[Topic, ...] = ()  # latest first
    clarification: Clarification | None = None
    misses: int = 0  # in a row
    last_destination: str | None = None  # that answered, also with small talk
    whereabouts: Whereabouts = field(default_factory=Whereabouts)
    handlers: HandlerState = field(default_factory=HandlerState, metadata={"alias": "desk"})  # its stored name

    def with_usual_place(self, place: str) -> "State":
        same = place == self.whereabouts.usual
        return self if same else replace(self, whereabouts=replace(self.whereabouts, usual=place))

    def with_handlers(self, handlers: HandlerState) -> "State":
        return self if handlers is self.handlers else replace(self, handlers=handlers)
