"""The pack format: what each file may hold."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from threadline.engine.classifiers.answer_type import ANSWER_TYPES
from threadline.engine.errors import suggest
from threadline.engine.types.knowledge import ANY, CAUTIONS, Caution

PACK_FORMAT = 2
MOST_PLACES = 100


class UnknownKeyError(ValueError):
    def __init__(self, key: str, known: list[str]) -> None:
        super().__init__(f"unknown key '{key}'. {suggest(key, known)}")
        self.key = key


def _listed(value: Any) -> Any:
    """One value stands for a list of one, and an empty value or item for none."""
    return [item for item in (value if isinstance(value, list) else [value]) if item not in ("", None)]


def _mapped(value: Any) -> Any:
    return value or {}


def _by_type(value: Any) -> Any:
    if not isinstance(value, dict):
        return {ANY: value} if value else {}
    merged: dict[str, list[Any]] = {}
    for key, answers in value.items():
        if key.upper() not in (*ANSWER_TYPES, ANY):
            raise UnknownKeyError(key, [name.lower() for name in (*ANSWER_TYPES, ANY)])
        merged.setdefault(key.upper(), []).extend(_listed(answers))
    return merged


def _caution(value: Any) -> Any:
    level = str(value or "").strip().lower()
    if level and level not in CAUTIONS:
        raise ValueError(f"there is no caution '{level[:40]}'. Write low, normal or high.")
    return level or None


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], BeforeValidator(_listed)]
Facts = Annotated[dict[str, str], BeforeValidator(_mapped)]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return cls._from_text(value or "")
        for key in value:
            if key.lower() not in cls.model_fields:
                raise UnknownKeyError(key, list(cls.model_fields))
        return {key.lower(): item for key, item in value.items()}

    @classmethod
    def _from_text(cls, text: Any) -> Any:
        """What a bare value means in place of the mapping."""
        return text or {}


class ButtonEntry(Strict):
    title: Text
    payload: Text | None = None  # By default the title is sent.

    @classmethod
    def _from_text(cls, text: Any) -> Any:
        return {"title": text}


class DetailEntry(Strict):
    ask: Text
    kind: Literal["text", "number", "date", "time", "email", "phone", "yesno"] = "text"
    choices: Texts = []

    @classmethod
    def _from_text(cls, text: Any) -> Any:
        return {"ask": text}


class AnswerEntry(Strict):
    text: Text
    examples: Texts = []
    follow_ups: Texts = []
    buttons: Annotated[list[ButtonEntry], BeforeValidator(_listed)] = []
    handler: Text | None = None
    details: Annotated[dict[str, DetailEntry], BeforeValidator(_mapped)] = {}

    @classmethod
    def _from_text(cls, text: Any) -> Any:
        return {"text": text}


class DestinationFile(Strict):
    id: Text | None = None  # By default the file's name.
    title: Text | None = None
    examples: Texts = []
    other_questions: Texts = []  # on its subject, that none of its answers answers
    answers: Annotated[dict[str, Annotated[list[AnswerEntry], BeforeValidator(_listed)]], BeforeValidator(_by_type)]
    small_talk: bool = False
    follows: Texts = []
    source: Text | None = None
    place: Text | None = None  # the branch or department that it holds for

    @model_validator(mode="after")
    def _answered(self) -> "DestinationFile":
        if not any(self.answers.values()):
            raise ValueError("there is no answer. Write one under 'answers'.")
        return self


class PlaceEntry(Strict):
    name: Text
    also: Texts = []
    facts: Facts = {}
    settings: Annotated[dict[str, Any], BeforeValidator(_mapped)] = {}

    @classmethod
    def _from_text(cls, text: Any) -> Any:
        return {"name": text}


class PackFile(Strict):
    format: Annotated[int, Field(ge=1)] = PACK_FORMAT
    name: Text | None = None  # By default that of the pack it extends, or else the folder's.
    title: Text | None = None
    extends: Text | None = None
    drop: Texts = []
    demonstration: bool = False
    caution: Annotated[Caution | None, BeforeValidator(_caution)] = None  # By default as the pack it extends.
    suggestions: Texts = []
    synonyms: Annotated[dict[str, Texts], BeforeValidator(_mapped)] = {}
    settings: Annotated[dict[str, Any], BeforeValidator(_mapped)] = {}  # for its handlers
    places: Annotated[dict[str, PlaceEntry], BeforeValidator(_mapped), Field(max_length=MOST_PLACES)] = {}
    usual_place: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _known_format(cls, value: Any) -> Any:
        stated = str(value.get("format", "")) if isinstance(value, dict) else ""
        if stated.isdecimal() and int(stated) > PACK_FORMAT:
            raise ValueError(f"the pack has format {stated}, and this Threadline reads {PACK_FORMAT}. Upgrade it.")
        return value
