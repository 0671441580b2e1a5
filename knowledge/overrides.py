"""A pack's overrides.yaml changes single answers of the destinations that it inherits, and leaves the rest inherited.

An inherited answer is named by its opening words. Where several have the very same words, the second has " (2)" added.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, model_validator

from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import ANY
from threadline.knowledge.schema import AnswerEntry, DestinationFile, Strict, Text, Texts
from threadline.knowledge.yaml_files import fault

OVERRIDES, OVERRIDES_FORMAT = "overrides.yaml", 1
OPENING_WORDS = 6  # at least, in a key that is written for an answer
NUMBERED = re.compile(r"(.*?)(?: ?\(([1-9]\d{0,3})\))?", re.DOTALL)
OR_EMPTY = BeforeValidator(lambda value: value or {})


class AnswerChange(Strict):
    text: Text | None = None
    question: Text | None = None  # an example that stands before the inherited ones
    examples: Texts = []  # noqa: RUF012
    follow_ups: Texts = []  # noqa: RUF012
    without: Texts = []  # noqa: RUF012

    @classmethod
    def _from_text(cls, text: Any) -> Any:
        return {"text": text or None}


class Override(Strict):
    title: Text | None = None
    examples: Texts = []  # noqa: RUF012
    without: Texts = []  # noqa: RUF012
    changed: Annotated[dict[str, AnswerChange], OR_EMPTY] = {}  # noqa: RUF012
    removed: Texts = []  # noqa: RUF012
    added: Annotated[list[AnswerEntry], BeforeValidator(lambda value: value or [])] = []  # noqa: RUF012


class OverridesFile(Strict):
    format: int = OVERRIDES_FORMAT
    destinations: Annotated[dict[str, Override], OR_EMPTY] = {}  # noqa: RUF012

    @model_validator(mode="before")
    @classmethod
    def _known_format(cls, value: Any) -> Any:
        stated = str(value.get("format", "")) if isinstance(value, dict) else ""
        if stated.isdecimal() and int(stated) > OVERRIDES_FORMAT:
            raise ValueError(f"has format {stated}, from a newer Threadline. Upgrade this one.")
        return value


class OwnWords(AnswerEntry):
    """An answer of an inherited destination, whose text stands in an overrides.yaml."""

    file: Path
    was: tuple[str, ...] = ()  # its inherited texts, by which it may still be named. An added one has none.


def answers_of(entry: DestinationFile) -> list[AnswerEntry]:
    return list(chain(*entry.answers.values()))


def opening_with(answers: Sequence[AnswerEntry], opening: Sequence[str]) -> list[int]:
    """The positions of those that open with these words, or once did. The shortest comes first."""
    found = []
    for position, answer in enumerate(answers):
        texts = map(words, (answer.text, *(answer.was if isinstance(answer, OwnWords) else ())))
        found += sorted((len(said), position) for said in texts if said[: len(opening)] == list(opening))[:1]
    return [position for _, position in sorted(found)]


def position_of(answers: Sequence[AnswerEntry], key: str) -> int | None:
    parts = NUMBERED.fullmatch(key)
    assert parts
    found, number = opening_with(answers, words(parts[1])), int(parts[2] or 1)
    return found[number - 1] if number <= len(found) else None


def opening_of(answers: Sequence[AnswerEntry], position: int) -> Sequence[str]:
    """As many opening words as tell an answer from the others."""
    said = words(answers[position].text)
    openings = (said[:length] for length in range(OPENING_WORDS, len(said)))
    return next((one for one in openings if len(opening_with(answers, one)) == 1), said)


def key_of(answers: Sequence[AnswerEntry], position: int) -> str:
    """The name of an answer in overrides.yaml."""
    opening = opening_of(answers, position)
    number = opening_with(answers, opening).index(position) + 1
    return " ".join([*opening, *[f"({number})"] * (number > 1 or not opening)])


def with_overrides(
    inherited: Mapping[str, tuple[Path, DestinationFile]], overrides: OverridesFile, file: Path
) -> dict[str, tuple[Path, DestinationFile]]:
    """What names no inherited answer is passed over, so that a change to the extended pack cannot stop this one."""
    own = overrides.destinations
    return {n: (path, _applied(entry, own[n], file) if n in own else entry) for n, (path, entry) in inherited.items()}


def unmatched(inherited: Mapping[str, tuple[Path, DestinationFile]], overrides: OverridesFile) -> list[tuple[str, ...]]:
    """Where in the file each override stands that has no effect."""
    found: list[tuple[str, ...]] = []
    for name, override in overrides.destinations.items():
        if name not in inherited:
            found.append(("destinations", name))
            continue
        answers = answers_of(inherited[name][1])
        for part, keys in (("changed", override.changed), ("removed", override.removed)):
            found += [("destinations", name, part, key) for key in keys if position_of(answers, key) is None]
    return found


def _applied(entry: DestinationFile, override: Override, file: Path) -> DestinationFile:
    inherited = answers_of(entry)
    kinds = [kind for kind, some in entry.answers.items() for _ in some]
    changes = {position_of(inherited, key): change for key, change in override.changed.items()}
    removed = {position_of(inherited, key) for key in override.removed}
    answers: dict[str, list[AnswerEntry]] = {}
    unanswered = list(entry.other_questions)
    for position, (kind, answer) in enumerate(zip(kinds, inherited, strict=True)):
        if position in removed:
            unanswered += answer.examples  # They must not fall to the answer beside it.
        else:
            answers.setdefault(kind, []).append(_changed(answer, changes.get(position), file))
    for answer in override.added:
        answers.setdefault(ANY, []).append(OwnWords(**dict(answer), file=file))
    if not answers:
        raise fault(file, ("destinations",), "every answer of a destination is removed. Name it under 'drop' instead.")
    examples = [text for text in entry.examples if text not in override.without] + override.examples
    asked = {text.casefold() for some in answers.values() for answer in some for text in answer.examples}
    others = [text for text in unanswered if text.casefold() not in asked]
    title = override.title or entry.title
    return entry.model_copy(
        update={"title": title, "examples": examples, "answers": answers, "other_questions": others}
    )


def _changed(answer: AnswerEntry, change: AnswerChange | None, file: Path) -> AnswerEntry:
    if change is None:
        return answer
    first = [change.question] if change.question else []
    examples = first + [text for text in answer.examples if text not in (*change.without, *first)] + change.examples
    follow_ups = [text for text in answer.follow_ups if text not in change.without] + change.follow_ups
    answer = answer.model_copy(update={"examples": examples, "follow_ups": follow_ups})
    if change.text is None:
        return answer
    was = (answer.text, *(answer.was if isinstance(answer, OwnWords) else ()))
    return OwnWords.model_validate(dict(answer) | {"text": change.text, "file": file, "was": was})
