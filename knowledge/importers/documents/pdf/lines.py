"""The words of a PDF's page, put together into lines."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

BOLD_FONT = re.compile(r"bold|black|heavy|demi|semib|[-,]bd\b|cmbx", re.IGNORECASE)
BULLET = re.compile(r"[•·▪■□◦○●‣∙✓✔➢►▶❖☐*o\u2013\ue000-\uf8ff-]|\(cid:\d+\)")
JOINED_BULLET = re.compile(r"^[•▪■◦●‣➢\ue000-\uf8ff](?=.)")
NUMBER = re.compile(r"\(?(\d{1,2}|[a-z])[.)]|[QA]\d*[:.]")
GAP = 0.9  # of the type size: a wider gap may part two columns
APART = 30  # characters drawn between two words, from which a narrower gap parts them too
RAISED = 0.8  # A number smaller than this beside its line marks a footnote.


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    right: float
    top: float
    bottom: float
    size: float
    bold: bool
    order: int  # in which the file draws it


@dataclass(frozen=True)
class Line:
    """Words side by side, with no wide gap."""

    words: tuple[Word, ...]
    page: int
    margin: float = 0  # where its column ends on the right

    @cached_property
    def text(self) -> str:
        text, right = "", 0.0
        for word in self.words:
            text += (" " if word.left - right > 0.1 * word.size else "") + word.text
            right = word.right
        return text.strip()

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @cached_property
    def main(self) -> Word:
        """Its longest word, which gives the line its size and height."""
        return max(self.words, key=lambda word: len(word.text))

    @cached_property
    def bold(self) -> bool:
        return all(word.bold for word in self.words if re.search(r"[^\W\d]{2}", word.text)) and self.main.bold


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]
    marked: bool  # Its first row is bold.
    page: int
    top: float


Row = list[Line]  # the lines at one height, from left to right


def words_of(page: Any) -> list[Word]:
    """The upright words on a page of pdfplumber's. Text that is printed twice, for a shadow, counts once."""
    from pdfplumber.utils.text import extract_words

    visible = (c for c in page.chars if c["upright"] and page.bbox[0] <= c["x0"] <= page.bbox[2] and c["size"] > 1)
    characters = {(c["text"], round(c["x0"]), round(c["top"])): c for c in visible}
    numbered = [character | {"order": order} for order, character in enumerate(characters.values())]
    found = extract_words(numbered, x_tolerance_ratio=0.13, extra_attrs=["fontname", "size"], return_chars=True)
    return [
        Word(
            _spelt(word["text"], str(word["fontname"])),
            left=word["x0"],
            right=word["x1"],
            top=word["top"],
            bottom=word["bottom"],
            size=round(word["size"] * 2) / 2,
            bold=bool(BOLD_FONT.search(str(word["fontname"]))),
            order=word["chars"][0]["order"],
        )
        for word in found
    ]


def _spelt(text: str, font: str) -> str:
    if len(text) == 1 and re.search(
        "dings|dingbat", font, re.IGNORECASE
    ):  # Wingdings and Dingbats give letters for their bullets.
        return "•"
    return unicodedata.normalize("NFC", text.replace("\0", " "))


def rows_of(words: Sequence[Word], page: int) -> list[Row]:
    """From top to bottom."""
    bands: list[list[Word]] = []
    for word in sorted(_without_marks(words), key=lambda word: word.top + word.bottom):
        first = bands[-1][0] if bands else None
        apart = (word.top + word.bottom - first.top - first.bottom) / 2 if first else 0
        if first and apart < 0.45 * max(word.size, first.size):
            bands[-1].append(word)
        else:
            bands.append([word])
    return [_lines(band, page) for band in bands]


def joined(row: Sequence[Line]) -> Line:
    return replace(row[0], words=tuple(word for line in row for word in line.words))


def usual_size(lines: Iterable[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.main.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=10)


def _lines(band: list[Word], page: int) -> Row:
    runs: list[list[Word]] = []
    words = sorted(band, key=lambda word: word.left)
    gaps = [0.0, *(word.left - last.right for last, word in pairwise(words)), 0.0]
    for index, word in enumerate(words):
        last, gap = runs[-1][-1] if runs else None, gaps[index]
        stretched = gap < 3 * word.size and min(abs(gap - gaps[index - 1]), abs(gap - gaps[index + 1])) < 0.03 * gap
        gap = 0 if stretched and not word.text[0].isdigit() else gap  # The spaces of a justified line are all alike.
        drawn_apart = last and abs(word.order - last.order) > len(last.text) + APART and gaps[index] > 0.6 * last.size
        if last and (
            (gap < GAP * max(word.size, last.size) and not drawn_apart)
            or (_is_marker(runs[-1]) and gap < 4 * word.size)
        ):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [Line(tuple(run), page) for run in runs]


def _without_marks(words: Sequence[Word]) -> list[Word]:
    """A footnote's mark is dropped, and the word before it takes its room."""
    kept = {word: word for word in words if word.text.strip()}
    largest = max((word.size for word in words), default=0)
    for mark in (word for word in words if word.size < RAISED * largest and re.fullmatch(r"[\d,]+", word.text)):
        if marked := next((word for word in kept if _marks_footnote(mark, word)), None):
            kept[marked] = replace(marked, right=max(mark.right - 0.2 * marked.size, marked.right))
            kept.pop(mark, None)
    return list(kept.values())


def _marks_footnote(word: Word, last: Word) -> bool:
    """After a word or a full stop. After a figure or a unit, as in m², it is a power."""
    if word.size >= RAISED * last.size or abs(word.left - last.right) > 0.4 * last.size:
        return False
    raised = last.top - 0.2 * last.size < word.bottom < last.bottom - 0.15 * last.size
    follows_prose = re.search(r"[^\W\d]{3}$|[.,;:)\"\u201d]$", last.text)
    return raised and bool(follows_prose)


def _is_marker(run: list[Word]) -> bool:
    return len(run) == 1 and bool(BULLET.fullmatch(run[0].text) or NUMBER.fullmatch(run[0].text))
