"""Join a PDF's lines into headings, paragraphs and lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from threadline.knowledge.importers.documents.pdf.lines import (
    BULLET,
    JOINED_BULLET,
    NUMBER,
    RAISED,
    Line,
    Table,
    usual_size,
)
from threadline.knowledge.importers.headings import BOLD, HEADING_WORDS, could_head, is_question
from threadline.knowledge.importers.markup import Block
from threadline.knowledge.importers.table_text import has_header, table_lines

LARGER = 1.12  # than the usual type, for a heading
LOOSER = 1.22  # than the usual spacing of lines, between paragraphs
ENDED = re.compile(r"[.?!:][\"')\u201d\u2019]*$")
UNFINISHED = re.compile(r" (a|an|the|of|for|to|and|in|on|with|your)$")
CONTENTS = re.compile(r"(\. ?){5,} *\d+$")
# After these, a hyphen at the end of a line is likelier the writer's than the typesetter's.
COMPOUNDING = ("self", "non", "e", "full", "part", "long", "short", "high", "well", "half", "first", "third", "cross")
LOOK_BACK = 6  # paragraphs, such as footnotes and captions, that may interrupt another


def to_blocks(items: Sequence[Line | Table]) -> list[Block]:
    """`items` are in reading order."""
    lines = [item for item in items if isinstance(item, Line)]
    usual, vocabulary = usual_size(lines), {word for line in lines for word in re.findall(r"[\w-]+", line.text.lower())}
    groups = _grouped(items, _spacings(lines))
    large = {group[0].main.size for group in groups if isinstance(group, list) and _is_large(group, usual)}
    levels = {size: min(level, 6) for level, size in enumerate(sorted(large, reverse=True), 1)}
    all_bold = 2 * sum(line.bold for line in lines) > len(lines) > 20
    blocks: list[Block] = []
    notes: list[Block] = []
    for group in groups:
        if isinstance(group, Table):
            blocks.append(Block("\n".join(table_lines(group.rows, group.marked)), 0, None, f"page={group.page}", True))
            continue
        first, text = group[0], _text(group, vocabulary)
        level, anchor = 0, f"page={first.page}"
        if _is_large(group, usual):
            level = levels[first.main.size]
        elif ((first.bold and not all_bold) or (text.isupper() and len(group) == 1)) and not _is_bullet(first):
            level = BOLD if could_head(text) and first.main.size >= 0.9 * usual else 0
        elif question := _bold_question(group):
            blocks.append(Block(question, BOLD, anchor=anchor))
            text = text[len(question) :].strip()
        if _is_footnote(first, usual):
            notes.append(Block(text, anchor=anchor))
        elif not CONTENTS.search(text):
            blocks.append(Block(text, level, anchor=anchor))
    return [block for block in (*blocks, *([Block("Footnotes", 2), *notes] if notes else ())) if block.text]


def _is_footnote(line: Line, usual: float) -> bool:
    number = line.words[0]
    return number.text.isdecimal() and number.size < RAISED * usual and line.main.size > number.size


def _grouped(items: Sequence[Line | Table], spacings: dict[float, float]) -> list[list[Line] | Table]:
    groups: list[list[Line] | Table] = []
    for item in items:
        last = groups[-1] if groups else None
        if isinstance(item, Table):
            if isinstance(last, Table) and _goes_on(last, item):
                last.rows.extend(item.rows)
            else:
                groups.append(item)
        elif isinstance(last, list) and _continues(last, item, spacings):
            last.append(item)
        elif interrupted := _interrupted(groups, item):
            interrupted.append(item)
            groups.append(groups.pop(groups.index(interrupted, max(len(groups) - LOOK_BACK, 0))))
        else:
            groups.append([item])
    return groups


def _goes_on(above: Table, below: Table) -> bool:
    """Whether a table is the rest of the one on the page before, and so has its header."""
    own_header = below.marked and has_header(below.rows, True) and below.rows[0] != above.rows[0]
    return below.page > above.page and len(above.rows[0]) == len(below.rows[0]) and not own_header


def _continues(group: list[Line], line: Line, spacings: dict[float, float]) -> bool:
    last = group[-1]
    size, lower = last.main.size, line.text[0].islower() or bool(UNFINISHED.search(last.text))
    if _is_bullet(line) or _is_footnote(line, size) or abs(line.main.size - size) > 0.6 or CONTENTS.search(last.text):
        return False
    if NUMBER.fullmatch(line.words[0].text) and (ENDED.search(last.text) or NUMBER.fullmatch(group[0].words[0].text)):
        return False
    drop = line.main.top - last.main.top
    if line.page != last.page or drop < 0:  # the top of the next column
        return line.bold == last.bold and not ENDED.search(last.text) and (lower or _is_full(last, line))
    if drop > LOOSER * spacings.get(size, 1.3 * size):
        return lower and not ENDED.search(last.text) and drop < 2.5 * size and (line.bold or _is_full(last, line))
    if line.bold != last.bold:
        return lower and _is_full(last, line)
    if line.bold:
        return not last.text.endswith("?") and (lower or _is_full(last, line) or line.text.endswith("?"))
    unindented = _is_bullet(group[0]) and len(group) > 1 and line.left < last.left - 2
    return (lower or _is_full(last, line)) and not (unindented and ENDED.search(last.text))


def _interrupted(groups: list[list[Line] | Table], line: Line) -> list[Line] | None:
    """The paragraph on the page before that a line finishes, past any footnotes."""
    if not line.text[0].islower() or _is_bullet(line):
        return None
    for group in reversed(groups[-LOOK_BACK:]):
        if isinstance(group, list) and group[-1].main.size == line.main.size:
            return group if group[-1].page < line.page and not ENDED.search(group[-1].text) else None
    return None


def _is_full(line: Line, below: Line) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    needed = below.words[0].right - below.words[0].left + 2 * line.main.size
    wide = line.right - line.left > 12 * line.main.size
    return line.right + needed > line.margin - 0.05 * (line.margin - line.left) and wide


def _spacings(lines: list[Line]) -> dict[float, float]:
    """For each size of type, the usual distance between the lines of a paragraph."""
    drops: dict[float, Counter[float]] = defaultdict(Counter)
    for above, below in pairwise(lines):
        size, drop = above.main.size, round(below.main.top - above.main.top)
        if below.main.size == size and 0.8 * size < drop < 2.6 * size and below.text[0].islower():
            drops[size][drop] += 1
    return {size: counts.most_common(1)[0][0] for size, counts in drops.items()}


def _is_large(group: list[Line], usual: float) -> bool:
    text = " ".join(line.text for line in group)
    short = is_question(text) or (len(text.split()) <= 2 * HEADING_WORDS and text[-1] not in ".,;")
    return (
        group[0].main.size >= LARGER * usual and short and not _is_bullet(group[0]) and bool(re.search(r"\w\w", text))
    )


def _is_bullet(line: Line) -> bool:
    first = line.words[0].text
    return bool((BULLET.fullmatch(first) and len(line.words) > 1) or JOINED_BULLET.match(first))


def _bold_question(group: list[Line]) -> str:
    """The question in bold that opens a paragraph, if there is one."""
    words = group[0].words
    count = next((index for index, word in enumerate(words) if not word.bold), 0)
    question = Line(words[:count], group[0].page).text if count else ""
    return question if question.endswith("?") and is_question(question) and not _is_bullet(group[0]) else ""


def _text(group: list[Line], vocabulary: set[str]) -> str:
    text = group[0].text
    if _is_bullet(group[0]):
        marker = BULLET.match(text)
        text = "- " + text[marker.end() if marker else 1 :].strip()
    for line in group[1:]:
        broken = re.search(r"(\w+)[-\u00ad]$", text[-40:])
        if not broken:
            text += " " + line.text
            continue
        start, rest = broken[1].lower(), re.split(r"\W", line.text)[0]
        compound = f"{start}-{rest}" in vocabulary or not rest.islower() or not start.isalpha()
        one_word = start + rest in vocabulary or not (compound or start in COMPOUNDING)
        text = (text[:-1] if one_word else text) + line.text
    return re.sub(r"\(cid:\d+\)|[\ue000-\uf8ff\u00ad]", "", text).strip()
