"""The dialogue log format."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError, field_validator, model_validator

from threadline.engine.classifiers.answer_type import ANSWER_TYPES
from threadline.engine.errors import FileError, suggest
from threadline.engine.language.english.words import clean, words
from threadline.knowledge.json_lines import read_json_lines
from threadline.knowledge.schema import Strict, Texts, UnknownKeyError
from threadline.knowledge.validation import explain

LOG_FORMAT = 1
ROLES = {
    **dict.fromkeys(("user", "patron", "customer", "visitor", "client", "guest", "student", "human"), "user"),
    **dict.fromkeys(("bot", "assistant", "chatbot", "agent", "operator", "librarian", "staff", "support"), "bot"),
    **dict.fromkeys(("inbound", "incoming"), "user"),
    **dict.fromkeys(("outbound", "outgoing", "system"), "bot"),
}


class Logged(Strict):
    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        """Other programs log more than is read here. Only what looks like a misspelt label is refused."""
        if not isinstance(value, dict):
            return value or {}
        given = {key.lower(): item for key, item in value.items()}
        absent = [name for name in cls.model_fields if name not in given and name != "note"]
        for key in given:
            if key not in cls.model_fields and get_close_matches(key, absent, cutoff=0.85):
                raise UnknownKeyError(key, absent)
        return {key: item for key, item in given.items() if key in cls.model_fields}


class LoggedTurn(Logged):
    role: str  # user or bot
    text: str
    says: list[str] | None = None  # A reply with any of them has answered. Empty where the content has no answer.
    destination: Texts = Field(default_factory=list)  # Any of them is accepted.
    answer_type: str | None = None
    shift: bool | None = None
    needs_context: bool | None = None
    note: Any = None  # the writer's own

    @field_validator("role")
    @classmethod
    def _known_role(cls, name: str) -> str:
        if (role := " ".join(words(clean(name)))) not in ROLES:
            raise ValueError(f"unknown role '{name[:40]}'. Write 'user' or 'bot'.")
        return ROLES[role]

    @field_validator("says", mode="before")
    @classmethod
    def _snippets(cls, given: Any) -> list[str] | None:
        if given is None or given == "":
            return None
        snippets = given if isinstance(given, list) else [given]
        if not all(isinstance(snippet, str) and _plain(snippet) for snippet in snippets):
            raise ValueError("'says' needs words of the right reply, in quotes. Write [] where there is no answer.")
        return snippets

    @field_validator("answer_type")
    @classmethod
    def _known_type(cls, name: str | None) -> str | None:
        if name and name.upper() not in ANSWER_TYPES:
            raise ValueError(f"unknown answer type '{name}'. {suggest(name, map(str.lower, ANSWER_TYPES))}")
        return name.upper() if name else None

    def accepts(self, destination: str) -> bool:
        return any(label.casefold() in labels_for(destination) for label in self.destination)

    def is_answered_by(self, reply: str) -> bool:
        """Whether the reply has one of the `says` snippets, in any letter case and punctuation."""
        return any(_plain(snippet) in _plain(reply) for snippet in self.says or ())


class Dialogue(Logged):
    format: Annotated[int, Field(ge=1)] = LOG_FORMAT
    id: Annotated[str, BeforeValidator(str)] = ""
    turns: list[LoggedTurn]
    note: Any = None

    @property
    def user_turns(self) -> list[LoggedTurn]:
        return [turn for turn in self.turns if turn.role == "user"]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def labels_for(destination: str) -> tuple[str, str]:
    """The labels that name a destination, case-folded. One without a pack matches that name in any pack."""
    return destination.casefold(), destination.partition("/")[2].casefold()


def read_dialogues(path: Path) -> list[Dialogue]:
    return list(stream_dialogues(path))


def stream_dialogues(path: Path) -> Iterator[Dialogue]:
    for line, value in read_json_lines(path):
        stated = str(value.get("format", ""))
        if stated.isdecimal() and float(stated) > LOG_FORMAT:
            raise FileError(path, f"has format {stated}, from a newer Threadline. Upgrade this one.", line)
        if "turns" not in map(str.lower, value) and "text" in value:
            form = '{"turns": [{"role": "user", "text": "..."}]}'
            raise FileError(path, f"is one message, and not a dialogue. Write each line as {form}.", line)
        try:
            yield Dialogue.model_validate({"id": f"line {line}"} | value)
        except ValidationError as error:
            place, problem = explain(error)
            where = f"turn {place[1] + 1}: " if len(place) > 1 and isinstance(place[1], int) else ""
            raise FileError(path, where + problem, line) from error
