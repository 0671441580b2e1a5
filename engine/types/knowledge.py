"""What a bot can say, as the engine sees it once the packs are loaded."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

ANY = "ANY"  # the type of an answer whose author named none
LOCAL = "LOCAL"  # that of such an answer as one place words it, which is never quoted in part
MAIN_PLACE = "main"  # the one that a pack's own facts describe
HUMAN = "common/human"
GOODBYE = "common/goodbye"
THANKS = "common/thanks"
NOT_HELPFUL = "common/not-helpful"
EMERGENCY = "common/emergency"

Caution = Literal["low", "normal", "high"]  # how sure the bot has to be before it answers outright
CAUTIONS: tuple[Caution, ...] = get_args(Caution)  # the least cautious first


@dataclass(frozen=True)
class Button:
    title: str
    payload: str  # sent as the next message when the button is pressed


@dataclass(frozen=True)
class Question:
    """A detail that an answer's text needs from the user, as {name}."""

    ask: str
    kind: str = "text"
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    type: str
    text: str
    examples: tuple[str, ...] = ()
    follow_ups: tuple[str, ...] = ()  # ways to ask for it that name no subject
    buttons: tuple[Button, ...] = ()
    handler: str | None = None
    details: Mapping[str, Question] = field(default_factory=dict)
    # These two stay out of the repr, which keys the cache of models: nothing is learned from them.
    id: str = field(default="", repr=False)  # unique in its destination; see `answer_id`
    unfilled: bool = field(default=False, repr=False)  # All its text needs an unfilled fact, so `text` only says so.
    # Where a bot has places:
    varies: bool = field(default=False, repr=False)  # Its facts differ from one to another.
    local: bool = field(default=False, repr=False)  # It gives one place's hours, address or contact in so many words.
    # The destination and id of the answer to the same question for each place, and under "" for none in particular.
    twins: Mapping[str, tuple[str, str]] = field(default_factory=dict, repr=False)

    @property
    def interactive(self) -> bool:
        """Whether giving it runs a handler or collects details."""
        return bool(self.handler or self.details)


def answer_id(kind: str, text: str, handler: str | None = None, details: Iterable[str] = ()) -> str:
    """A name for an answer that outlasts reordering, and changes to its examples and to facts.

    `text` is as its author wrote it. An answer with a handler or details keeps its name when that is reworded too.
    """
    return hashlib.sha256(f"{kind} {handler or ' '.join(sorted(details)) or text}".encode()).hexdigest()[:8]


def _identified(answers: Sequence[Answer]) -> tuple[Answer, ...]:
    """With an id for each. Those that would share one are told apart by their text, and last by their order."""
    ids = [a.id or answer_id(a.type, a.text, a.handler, a.details) for a in answers]
    counts, named = Counter(ids), dict[str, Answer]()
    for name, answer in zip(ids, answers, strict=True):
        unique = name if counts[name] == 1 else answer_id(name, answer.text)
        while unique in named:
            unique = answer_id(unique, "")
        named[unique] = answer if answer.id == unique else replace(answer, id=unique)
    return tuple(named.values())


@dataclass(frozen=True)
class Destination:
    id: str  # pack/name
    title: str
    examples: tuple[str, ...]
    answers: tuple[Answer, ...]  # The first is the default.
    small_talk: bool = False
    follows: tuple[str, ...] = ()  # If any, it is reached only right after one of these.
    source: str | None = None  # the document that its answers quote
    place: str | None = field(default=None, repr=False)  # the id of the one that it holds for
    other_questions: tuple[str, ...] = ()  # on its subject, that none of its answers answers

    def __post_init__(self) -> None:
        object.__setattr__(self, "answers", _identified(self.answers))

    def position(self, answer_id: str | None) -> int | None:
        """Where the answer with this id stands now."""
        return next((i for i, answer in enumerate(self.answers) if answer.id == answer_id), None)

    @property
    def pack(self) -> str:
        return self.id.partition("/")[0]

    @property
    def name(self) -> str:
        return self.id.partition("/")[2]

    @cached_property
    def document(self) -> str | None:
        """Its source, without the section."""
        return self.source and re.sub(r" / .*?(?= \(https?:|$)|#\S*(?=\)$)", "", self.source)

    def questions_for(self, position: int) -> tuple[str, ...]:
        """The examples that ask for this answer. A destination's own examples count where it has no other answer."""
        return self.answers[position].examples + (self.examples if len(self.answers) == 1 else ())

    @property
    def all_examples(self) -> tuple[str, ...]:
        return self.examples + tuple(example for answer in self.answers for example in answer.examples)


@dataclass(frozen=True)
class Place:
    """A branch, or a department."""

    id: str
    name: str
    also: tuple[str, ...] = ()  # its other names
    department: bool = False  # Only some destinations name it, and nobody is asked whether they mean it.
    destinations: Mapping[str, Destination] = field(default_factory=dict)  # those that its facts change

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


@dataclass(frozen=True)
class Knowledge:
    destinations: Mapping[str, Destination]
    title: str = "Threadline"
    scope: str = ""  # completes "I can help with ..."
    contact: str = ""  # a sentence on how to reach a person
    suggestions: tuple[str, ...] = ()  # first questions
    synonyms: Mapping[str, str] = field(default_factory=dict)  # a lower-case wording, and the one it stands for
    out_of_scope: tuple[str, ...] = ()  # by this bot's authors
    seldom_in_scope: tuple[str, ...] = ()  # by the common pack, so some may be in scope here
    vague: tuple[str, ...] = ()
    caution: Caution = field(default="normal", repr=False)  # Nothing is learned from it, so it keys no cache.
    places: Mapping[str, Place] = field(default_factory=dict, repr=False)
    usual_place: str = field(default="", repr=False)

    def find_place(self, name: str) -> Place | None:
        """By its id or its name."""
        return next((p for p in self.places.values() if name.casefold() in (p.id.casefold(), p.name.casefold())), None)

    def find(self, name: str) -> Destination | None:
        """By full id, or by name in any pack. An author's own packs come before the common one."""
        found = [d for d in self.destinations.values() if name.casefold() in (d.id.casefold(), d.name.casefold())]
        return min(found, key=lambda destination: destination.pack == "common", default=None)

    def standardise(self, text: str) -> str:
        if not self.synonyms:
            return text
        return self._synonym.sub(lambda match: self.synonyms.get(match[0].lower(), match[0]), text)

    @cached_property
    def _synonym(self) -> re.Pattern[str]:
        wordings = sorted({*self.synonyms, *self.synonyms.values()}, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, wordings))})(?!\w)", re.IGNORECASE)
