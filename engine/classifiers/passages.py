"""Cut an answer into the parts that can be matched alone, and quote some of them."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from threadline.engine.arrays import Array

PASSAGE_WORDS = 8  # A shorter sentence joins the next, as it would say little alone.
MOST_PASSAGES = 60  # of one answer
ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s")
SENTENCE = re.compile(r"\S.*?(?:(?<=[.?!])(?=\s+[^a-z\s])|$)")


class Span(NamedTuple):
    start: int
    end: int
    words: int
    listed: bool  # It ends in an item of a list.


@lru_cache(1024)
def spans(text: str) -> tuple[Span, ...]:
    """Where each passage lies. An item of a list is never cut."""
    found: list[Span] = []
    for line in re.finditer(r"[^\n]*\S", text):
        listed = bool(ITEM.match(line[0]))
        for part in [line] if listed else SENTENCE.finditer(text, *line.span()):
            start, words = part.start(), len(part[0].split())
            if found and found[-1].words < PASSAGE_WORDS and (listed or not found[-1].listed):
                before = found.pop()
                start, words = before.start, before.words + words
            found.append(Span(start, part.end(), words, listed))
    return tuple(found)


def passages(text: str) -> list[str]:
    return [text[span.start : span.end] for span in spans(text)]


def excerpt(text: str, merits: Array, most_words: int) -> str:
    """The best passages that fit, in their own order. `merits` has one value a passage."""
    parts, words = spans(text), 0
    chosen: list[Span] = []
    if not len(merits):
        return text
    for i in (-merits).argsort().tolist():
        if not chosen or words + parts[i].words <= most_words:
            chosen.append(parts[i])
            words += parts[i].words
    return " ".join(text[span.start : span.end] for span in sorted(chosen))


def quote(text: str, merits: Array, most_words: int, floor: float = -math.inf) -> str:
    """The best passage, widened to each next best above `floor` that fits. A list is given whole, with its opening."""
    parts = spans(text)
    blocks = _blocks(text, parts)
    worth = [float(merits[first : last + 1].max(initial=-math.inf)) for first, last in blocks]
    best, *others = sorted(range(len(blocks)), key=lambda block: -worth[block])
    first, last = blocks[best]
    for block in others:
        start, end = min(first, blocks[block][0]), max(last, blocks[block][1])
        if worth[block] >= floor and sum(span.words for span in parts[start : end + 1]) <= most_words:
            first, last = start, end
    return text[parts[first].start : parts[last].end]


def _blocks(text: str, parts: tuple[Span, ...]) -> list[tuple[int, int]]:
    """The first and last passage of each stretch that must be quoted together."""
    blocks: list[tuple[int, int]] = []
    for i, span in enumerate(parts):
        joins = i and (ITEM.match(text, span.start) or text[parts[i - 1].end - 1] == ":")
        blocks.append((blocks.pop()[0] if joins else i, i))
    return blocks
