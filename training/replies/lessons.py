"""Read the reply lessons. Their format is described in training/lessons/replies/README.md."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from threadline.engine.language.english.words import clean
from threadline.engine.types.knowledge import ANY, Answer, Destination, Knowledge
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.pack import COMMON, DEFAULT_PACKS, locate, read_pack

FOLDER = Path(__file__).parent.parent / "lessons/replies"
LINE = re.compile(r"(?P<labels>[-x]|\d+[a-z]?(?:,\d+[a-z]?)*)(?P<leans>\+?) (?P<text>.+)")
ITEM = re.compile(r"- |\d+\. ")
LEFT_OUT_REGIME = "left_out"  # Its messages are a pack's own examples, which the reader never sees.
HELD_OUT = 4  # One file in so many is kept from the reader, so that the ranking is fitted on what it has not seen.


class Wanted(NamedTuple):
    destination: str
    position: int
    sentence: str  # that answers; empty where the whole answer does


class Message(NamedTuple):
    text: str
    leans: bool  # on the messages before it
    wanted: tuple[Wanted, ...]  # Any of them is right. None is, for a question that has no answer.
    unrelated: bool


@dataclass(frozen=True)
class Lesson:
    name: str
    knowledge: Knowledge
    dialogues: list[list[Message]]
    built_in: bool = False
    regime: str = "as_written"

    @property
    def held_out(self) -> bool:
        return self.regime == LEFT_OUT_REGIME or zlib.crc32(self.name.encode()) % HELD_OUT == 0


def read_lessons() -> list[Lesson]:
    lessons = [_organisation(path) for path in sorted(FOLDER.glob("organisations/*.txt"))]
    for pack in DEFAULT_PACKS:
        knowledge = join(read_packs([pack]))
        key = _key(FOLDER / f"{pack}.key", knowledge)
        for path in sorted(FOLDER.glob(f"{pack}/*.txt")):
            lessons.append(Lesson(path.stem, knowledge, _dialogues(path.read_text("utf-8"), key), built_in=True))
    return lessons


def _organisation(path: Path) -> Lesson:
    """The knowledge is what `threadline import` makes of an FAQ, or of a document."""
    content, dialogues = path.read_text("utf-8").split("\n====\n")
    title, *entries = re.split(r"\n(?=\d+ )", content)
    kind, name = title.removeprefix("# ").split(" | ")
    destinations, key = {}, {}
    for entry in entries:
        (number, heading), *lines = (line.split(" ", 1) for line in entry.splitlines())
        label, text = f"lesson/entry-{number}", ""
        for letter, sentence in lines:
            key[number + letter] = Wanted(label, 0, sentence)
            text += ("\n" if ITEM.match(sentence) or ITEM.match(text.rpartition("\n")[2]) else " ") + sentence
        examples, source = ((heading,), None) if kind == "faq" else ((), name)
        destinations[label] = Destination(label, heading, examples, (Answer(ANY, text.strip()),), source=source)
    knowledge = replace(_common(), destinations=destinations | dict(_common().destinations), title=name)
    return Lesson(path.stem, knowledge, _dialogues(dialogues, key))


@cache
def _common() -> Knowledge:
    """What every bot knows."""
    whole = join(read_packs([]))
    destinations = {label: d for label, d in whole.destinations.items() if d.pack == COMMON}
    vague = tuple(map(clean, read_pack(locate(COMMON)).vague))
    return Knowledge(destinations, contact=whole.contact, seldom_in_scope=whole.seldom_in_scope, vague=vague)


def _key(path: Path, knowledge: Knowledge) -> dict[str, Wanted]:
    """Each line has a label, a destination, and the opening words of one of its answers."""
    key = {}
    for line in path.read_text("utf-8").splitlines():
        number, label, opening = line.split(" ", 2)
        openings = [clean(answer.text)[: len(opening)] for answer in knowledge.destinations[label].answers]
        if opening not in openings:
            raise ValueError(f"{path.name}: no answer of {label} opens with '{opening}'. Mend line {number}.")
        key[number] = Wanted(label, openings.index(opening), "")
    return key


def _dialogues(text: str, key: Mapping[str, Wanted]) -> list[list[Message]]:
    return [[_message(line, key) for line in block.splitlines()] for block in text.strip().split("\n\n")]


def _message(line: str, key: Mapping[str, Wanted]) -> Message:
    if not (parts := LINE.fullmatch(line)):
        raise ValueError(f"Not a lesson's line: {line}")
    labels = parts["labels"]
    wanted = () if labels in "-x" else tuple(key[label] for label in labels.split(","))
    return Message(clean(parts["text"]), bool(parts["leans"]), wanted, labels == "x")
