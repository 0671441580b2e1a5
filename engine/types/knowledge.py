"""What a bot can say, as the engine sees it once the packs are loaded."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

ANY = "ANY"  # the type of an answer whose author named none
HUMAN = "common/human"
GOODBYE = "common/goodbye"
EMERGENCY = "common/emergency"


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


@dataclass(frozen=True)
class Destination:
    id: str  # pack/name
    title: str
    examples: tuple[str, ...]
    answers: tuple[Answer, ...]  # The first is the default.
    small_talk: bool = False
    follows: tuple[str, ...] = ()  # If any, it is reached only right after one of these.
    source: str | None = None  # the document that its answers quote

    @property
    def pack(self) -> str:
        return self.id.partition("/")[0]

    @property
    def name(self) -> str:
        return self.id.partition("/")[2]

    @property
    def all_examples(self) -> tuple[str, ...]:
        return self.examples + tuple(example for answer in self.answers for example in answer.examples)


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
