"""The dialogue log format."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError, field_validator

from engine.classifiers.answer_type import ANSWER_TYPES
from engine.errors import FileError, suggest
from knowledge.json_lines import read_json_lines
from knowledge.schema import Strict, Texts
from knowledge.validation import explain

LOG_FORMAT = 1


class LoggedTurn(Strict):
    role: Annotated[Literal["user", "bot"], BeforeValidator(lambda role: str(role).strip().lower())]
    text: str
    destination: Texts = Field(default_factory=list)  # Any of them is accepted.
    answer_type: str | None = None
    shift: bool | None = None
    needs_context: bool | None = None
    note: Any = None  # the writer's own

    @field_validator("answer_type")
    @classmethod
    def _known_type(cls, name: str | None) -> str | None:
        if name and name.upper() not in ANSWER_TYPES:
            raise ValueError(f"unknown answer type '{name}'. {suggest(name, map(str.lower, ANSWER_TYPES))}")
        return name.upper() if name else None

    def accepts(self, destination: str) -> bool:
        """A label without a pack matches that name in any pack."""
        names = destination.casefold(), destination.partition("/")[2].casefold()
        return any(label.casefold() in names for label in self.destination)


class Dialogue(Strict):
    format: Literal[1] = 1
    id: Annotated[str, BeforeValidator(str)] = ""
    turns: list[LoggedTurn]
    note: Any = None

    @property
    def user_turns(self) -> list[LoggedTurn]:
        return [turn for turn in self.turns if turn.role == "user"]


def read_dialogues(path: Path) -> list[Dialogue]:
    dialogues = []
    for line, value in read_json_lines(path):
        if isinstance(value.get("format"), int) and value["format"] > LOG_FORMAT:
            raise FileError(path, f"has format {value['format']}, from a newer Threadline. Upgrade this one.", line)
        try:
            dialogues.append(Dialogue.model_validate({"id": f"line {line}"} | value))
        except ValidationError as error:
            place, problem = explain(error)
            where = f"turn {place[1] + 1}: " if len(place) > 1 and isinstance(place[1], int) else ""
            raise FileError(path, where + problem, line) from error
    return dialogues
