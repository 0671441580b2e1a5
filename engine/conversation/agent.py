"""A bot's knowledge with all that was learned for it. Never changed, so every session can share one."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.answer_index import AnswerIndex
from threadline.engine.classifiers.answer_type import AnswerTypeClassifier
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.moves import MoveClassifier
from threadline.engine.classifiers.network import Network
from threadline.engine.classifiers.reader import Reader
from threadline.engine.classifiers.reader_input import Asked, Offered
from threadline.engine.classifiers.reply_index import ReplyIndex
from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE, Router
from threadline.engine.classifiers.shift import ShiftClassifier
from threadline.engine.handlers.registry import Handlers
from threadline.engine.language.analysis import Language
from threadline.engine.language.english import sentences
from threadline.engine.language.english.informal import shortened, spelled_out
from threadline.engine.language.english.words import keywords
from threadline.engine.language.spelling import Speller
from threadline.engine.types.knowledge import EMERGENCY, HUMAN, Answer, Destination, Knowledge

TITLES = {OUT_OF_SCOPE: sentences.OUT_OF_SCOPE_TITLE, VAGUE: sentences.VAGUE_TITLE}


@dataclass(frozen=True)
class ConversationModel:
    """How people ask and follow up, learned from the lessons. The same for every pack."""

    answer_type: AnswerTypeClassifier
    shift: ShiftClassifier
    leans: LinearModel  # whether a wording needs context to be routed
    repeats: LinearModel  # whether it asks the last question again, of another subject
    offers: LinearModel  # the answer type that a sentence gives


@dataclass(frozen=True)
class RoutingModel:
    speller: Speller
    router: Router
    stand_ins: dict[str, str]  # a common destination, and the pack's own that takes its place


@dataclass(frozen=True)
class PackModel:
    routing: RoutingModel
    answers: AnswerIndex
    replies: ReplyIndex


@dataclass(frozen=True)
class ContextWeights:
    """How to weigh the classifiers' evidence against the conversation so far. No feature names a destination."""

    destination: Network
    shift: Network
    answer_type: Network
    answer: Network


@dataclass(frozen=True)
class ReplyWeights:
    """How to rank replies. No feature names a destination."""

    first_look: Network  # on the cheap evidence
    second_look: Network  # with the reader's judgements
    confidence: Network  # in the best reply, as it is worded


@dataclass(frozen=True, eq=False)
class Agent:
    knowledge: Knowledge
    language: Language
    conversation: ConversationModel
    model: PackModel
    weights: ContextWeights
    reply_weights: ReplyWeights
    reader: Reader
    handlers: Handlers = field(default_factory=Handlers)
    moves: MoveClassifier | None = None  # An agent that only serves to fit weights does without.

    @property
    def router(self) -> Router:
        return self.model.routing.router

    @cached_property
    def destinations(self) -> dict[str, Destination]:
        """Those that can be reached."""
        return {label: self.knowledge.destinations[label] for label in self.router.labels if label not in TITLES}

    @cached_property
    def small_talk(self) -> frozenset[str]:
        stand_ins = self.model.routing.stand_ins.values()
        return frozenset(d.id for d in self.destinations.values() if d.small_talk or d.id in stand_ins)

    @cached_property
    def followers(self) -> dict[str, list[str]]:
        """For each destination, those that are reached only right after it."""
        found: dict[str, list[str]] = {}
        for destination in self.destinations.values():
            for parent in destination.follows:
                found.setdefault(parent, []).append(destination.id)
        return found

    @cached_property
    def gaps(self) -> frozenset[tuple[str, frozenset[str]]]:
        """Each destination, with the keywords of each question that its author says it does not answer."""
        asked = ((d.id, text) for d in self.destinations.values() for text in d.other_questions)
        return frozenset((label, frozenset(keywords(self.knowledge.standardise(text)))) for label, text in asked)

    def is_open(self, label: str) -> bool:
        """Whether a destination's answers compete for every message."""
        destination = self.destinations[label]
        return not (label in self.small_talk or label == EMERGENCY or destination.follows)

    @cached_property
    def open_answers(self) -> Array:
        """That, for each answer in the index of replies."""
        is_open = np.array([label in self.destinations and self.is_open(label) for label in self.router.labels])
        return is_open[self.model.replies.owners]

    def place(self, number: int) -> tuple[Destination, Answer]:
        """The answer with this number in the index of replies."""
        destination = self.destinations[self.router.labels[self.model.replies.owners[number]]]
        return destination, destination.answers[self.model.replies.positions[number]]

    def number(self, label: str, position: int) -> int | None:
        """An answer's number in the index of replies, unless an edit has removed it."""
        if label not in self.destinations or position >= len(self.destinations[label].answers):
            return None
        return self.model.replies.number(self.router.position[label], position)

    def read_replies(self, asked: Asked, offered: list[Offered]) -> list[float]:
        """The reader's log-odds for each, on as many cores as there are."""
        return self.language.side_by_side(partial(self.reader.judge, asked), offered)

    def has(self, label: str, answer_id: str | None) -> bool:
        return label in self.destinations and self.destinations[label].position(answer_id) is not None

    def answer(self, label: str, answer_id: str | None) -> Answer:
        """The destination's first, where the id names none."""
        destination = self.destinations[label]
        return destination.answers[destination.position(answer_id) or 0]

    @property
    def human(self) -> str:
        return self.stand_in(HUMAN)

    def at(self, place: str) -> "Agent":
        """The same bot with one place's facts and settings."""
        if place not in self._at:
            destinations = {**self.knowledge.destinations, **self.knowledge.places[place].destinations}
            knowledge = replace(self.knowledge, destinations=destinations)
            self._at[place] = replace(self, knowledge=knowledge, handlers=self.handlers.at(place))
        return self._at[place]

    @cached_property
    def _at(self) -> dict[str, "Agent"]:
        return {}

    @cached_property
    def places_with_entries(self) -> frozenset[str]:
        return frozenset(destination.place for destination in self.destinations.values() if destination.place)

    def stand_in(self, common: str) -> str:
        return self.model.routing.stand_ins.get(common, common)

    def title(self, label: str) -> str:
        return TITLES.get(label) or self.destinations[label].title

    def read(self, text: str) -> str:
        """The text as the classifiers see it."""
        speller = self.model.routing.speller
        plain = shortened(spelled_out(text), lambda word: speller.knows(word, self.language))
        return speller.mend(self.knowledge.standardise(plain), self.language)
