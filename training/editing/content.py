"""A pack's subjects and answers as staff see them, whichever files they come from."""

import hashlib
import os
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from threadline.engine.language.english.words import words
from threadline.knowledge.examples import EXAMPLES, FOLLOW_UPS, SEPARATOR, read_examples
from threadline.knowledge.facts import fill, resolve
from threadline.knowledge.loader import facts_of, shared_facts
from threadline.knowledge.overrides import OVERRIDES, OverridesFile, answers_of, opening_with
from threadline.knowledge.pack import BUILT_IN, COMMON, Pack, read_pack
from threadline.knowledge.places import pack_at
from threadline.knowledge.schema import AnswerEntry, DestinationFile
from threadline.knowledge.yaml_files import YamlFiles
from threadline.training.editing.typed import to_form

Origin = Literal["own", "imported", "inherited"]
KEPT_IN_MEMORY = 4


@dataclass(frozen=True)
class Taught:
    """One key of the pack's examples.yaml."""

    key: str
    position: int | None  # of its answer, if it names one
    follow_ups: bool
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    subject: str
    key: str  # It follows from the answer's words, so that it never names another when answers move.
    position: int
    title: str  # its subject's
    kind: str
    alone: bool  # Its subject has no other answer, so the subject's title and examples are its own.
    entry: AnswerEntry
    asked: tuple[str, ...]
    follow_ups: tuple[str, ...]

    @property
    def question(self) -> str:
        return self.title if self.alone else next(iter(self.asked), "")

    @property
    def version(self) -> str:
        return digest(self.question, self.entry.text, self.asked, self.follow_ups, self.alone)


@dataclass(frozen=True)
class Subject:
    name: str
    title: str
    origin: Origin
    path: Path
    entry: DestinationFile
    asked: tuple[str, ...]  # for the subject as a whole
    answers: tuple[Answer, ...]
    taught: tuple[Taught, ...]

    @property
    def version(self) -> str:
        return digest(self.title, self.asked, [answer.version for answer in self.answers])


@dataclass(frozen=True, eq=False)
class Content:
    pack: Pack
    base: Pack  # the one that it extends
    common: Pack
    overrides: OverridesFile
    subjects: dict[str, Subject]

    @property
    def folder(self) -> Path:
        return self.pack.folders[-1]

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for subject in self.subjects.values() for answer in subject.answers]

    @cached_property
    def fact_names(self) -> frozenset[str]:
        return frozenset({*self.pack.facts, *self.common.facts})

    @cached_property
    def filled(self) -> dict[str, str]:
        """The facts as answers say them."""
        return self._shared | resolve(self.pack.facts)

    def filled_at(self, place: str) -> dict[str, str]:
        return facts_of(pack_at(self.pack, place), self._shared)

    def find(self, subject: str, key: str) -> Answer | None:
        answers = self.subjects[subject].answers if subject in self.subjects else ()
        return next((answer for answer in answers if answer.key == key), None)

    def said(self, answer: Answer) -> str:
        """What a visitor reads. It is empty where the first sentence needs an empty fact."""
        return fill(answer.entry.text, self.filled, answer.entry.details)

    def in_form(self, answer: Answer) -> str:
        return to_form(answer.entry.text, {*self.fact_names, *answer.entry.details})

    @cached_property
    def _shared(self) -> dict[str, str]:
        return shared_facts([self.pack], self.common)


def read(folder: Path) -> Content:
    """It is read again only when a file has changed."""
    folder = folder.resolve()
    content = _read(folder, _state(folder))
    extended = tuple(map(_state, content.pack.folders[:-1]))
    return _read(folder, _state(folder), extended) if any(extended) else content


def digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]


def title_of(name: str, entry: DestinationFile | None) -> str:
    return " ".join(((entry and entry.title) or name.replace("-", " ").replace("_", " ").capitalize()).split())


def _state(folder: Path) -> str:
    if folder.parent == BUILT_IN:
        return ""
    state = hashlib.sha256()
    beneath = (f"{parent}/{name}" for parent, _, names in os.walk(folder / "destinations") for name in names)
    for path in sorted((*map(str, folder.glob("*.yaml")), *map(str, folder.glob("*.json")), *beneath)):
        status = os.stat(path)  # noqa: PTH116  (several times quicker, with thousands of files)
        state.update(ascii((path, status.st_ino, status.st_ctime_ns, status.st_size)).encode())
    return state.hexdigest()


@lru_cache(KEPT_IN_MEMORY)
def _read(folder: Path, *_states: object) -> Content:
    pack = read_pack(folder)
    base = read_pack(pack.folders[-2]) if len(pack.folders) > 1 else Pack()
    taught: dict[str, list[Taught]] = {}
    for key, texts in read_examples(folder / EXAMPLES).items():
        label, opening, kind = [key, "", ""] if key in pack.destinations else [*key.split(SEPARATOR), "", ""][:3]
        name = label if label in pack.destinations else label.removeprefix(f"{pack.name}/")
        if name in pack.destinations:
            found = opening_with(answers_of(pack.destinations[name][1]), words(opening)) if opening else []
            one = Taught(key, next(iter(found), None), kind.strip().lower() == FOLLOW_UPS, tuple(texts))
            taught.setdefault(name, []).append(one)
    subjects = (_subject(pack, name, tuple(taught.get(name, ()))) for name in pack.destinations)
    return Content(
        pack,
        base,
        read_pack(BUILT_IN / COMMON),
        YamlFiles({}).read(folder / OVERRIDES, OverridesFile),
        {subject.name: subject for subject in sorted(subjects, key=lambda subject: subject.title.casefold())},
    )


def _subject(pack: Pack, name: str, taught: tuple[Taught, ...]) -> Subject:
    def texts(written: list[str], position: int | None, follow_ups: bool = False) -> tuple[str, ...]:
        added = (
            text for one in taught if (one.position, one.follow_ups) == (position, follow_ups) for text in one.texts
        )
        return tuple(dict.fromkeys(" ".join(text.split()) for text in (*written, *added)))

    path, entry = pack.destinations[name]
    title, general, alone = title_of(name, entry), texts(entry.examples, None), len(answers_of(entry)) == 1
    answers, seen = list[Answer](), Counter[str]()
    alike = Counter(one.text for one in answers_of(entry))
    for position, (kind, one) in enumerate((kind, one) for kind, some in entry.answers.items() for one in some):
        # Answers with the same words are told apart by their first examples, and last by their order.
        seen[key := digest(kind, one.text, alike[one.text] > 1 and one.examples[:1])] += 1
        asked = tuple(dict.fromkeys((*(general if alone else ()), *texts(one.examples, position))))
        follow_ups = texts(one.follow_ups, position, follow_ups=True)
        answers.append(Answer(name, digest(key, seen[key]), position, title, kind, alone, one, asked, follow_ups))
    own = str(path).startswith(f"{pack.folders[-1]}{os.sep}destinations{os.sep}")
    origin: Origin = "inherited" if not own else "imported" if name in pack.imported else "own"
    return Subject(name, title, origin, path, entry, general, tuple(answers), taught)
