"""Cut a document into sections, each of which can answer a question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from threadline.engine.language.english.words import sentences, words
from threadline.knowledge.importers.draft import shortened
from threadline.knowledge.importers.headings import (
    ANSWER_LABEL,
    BOLD,
    PANEL,
    QUESTION_LABEL,
    is_question,
    opens_entry,
    unnumbered,
)
from threadline.knowledge.importers.markup import Block

PARAGRAPH_WORDS = 12  # Where there are no headings, a shorter paragraph joins the next.
SECTION_WORDS = 120  # A longer section is cut into parts, and a longer table into its rows.
ANSWER_WORDS = 300  # The answer to a question stays whole up to this length.
MOST_ROWS = 300  # of a table that is cut into rows
PLAIN_QUESTIONS = 3  # From so many, questions that do not stand out are headings too.
QUESTION = BOLD + 1  # the level of a question that is only bold, or plain
BARE_NUMBER = re.compile(r"\d{1,2}(\.\d{1,2})*\.")  # of a question, in a cell of its own
ITEM = re.compile(r"- |\d+\. ")


@dataclass(frozen=True)
class Section:
    headings: tuple[str, ...]
    text: str  # empty for a heading with nothing beneath it
    id: str | None = None
    anchor: str | None = None
    part: int = 0  # of a section that was cut


def sections(parts: Sequence[Block], title: str) -> list[Section]:
    """The text under each heading or, where there are none below the title, each paragraph."""
    parts = _settled(_with_plain_questions(parts))
    if any(part.level and (index or part.text != title) for index, part in enumerate(parts)):
        return list(_headed(parts, title))
    return list(_paragraphs(parts, title))


def _with_plain_questions(parts: Sequence[Block]) -> list[Block]:
    """A style sheet may be all that sets an FAQ's questions apart. A question among an answer's prose is not one."""
    lines = [line for part in parts for line in _labelled_lines(part) if not BARE_NUMBER.fullmatch(line.text)]
    asking = [
        index
        for index, (part, below) in enumerate(pairwise(lines))
        if not (part.level or below.level) and is_question(part.text) and not is_question(below.text)
        if len(sentences(unnumbered(part.text))) <= 2 and not (index and is_question(lines[index - 1].text))
    ]
    marked = sum(bool(part.level) and is_question(part.text) for part in lines)
    many = len(asking) >= PLAIN_QUESTIONS and len(asking) > marked
    for index in asking:
        if many or QUESTION_LABEL.match(lines[index].text):
            lines[index] = replace(lines[index], level=BOLD)
    return lines


def _labelled_lines(part: Block) -> list[Block]:
    """A paragraph that opens with a question on a line of its own is two blocks."""
    first, _, rest = part.text.partition("\n")
    if not part.level and rest and is_question(first) and not ITEM.match(first):
        return [replace(part, text=first), replace(part, text=rest)]
    return [part]


def _settled(parts: list[Block]) -> list[Block]:
    """A bold line within an answer is part of it, and one above a question is that question's category."""
    settled: list[Block] = []
    in_answer = False
    for part, below in zip(parts, [*parts[1:], Block("", 1)], strict=False):
        level = part.level
        if level and opens_entry(part.text):
            level, in_answer = QUESTION if level == BOLD else level, True
        elif level == BOLD and below.level and opens_entry(below.text):
            level, in_answer = BOLD if below.level == BOLD else below.level - 1 or 1, False
        elif level == BOLD and (in_answer or below.level):
            level = 0
        elif level:
            in_answer = False
        settled.append(replace(part, level=level))
    return settled


def _headed(parts: Sequence[Block], title: str) -> Iterator[Section]:
    path: list[Block] = []
    body: list[Block] = []
    for part in (*parts, Block("", 1)):
        if not part.level:
            body.append(part)
            continue
        headings = tuple(unnumbered(heading.text).rstrip(":") for heading in path) or (title,)
        if words(" ".join(block.text for block in body)):
            yield from _cut(Section(headings, "", *((path[-1].id, path[-1].anchor) if path else ())), body)
        elif path and not _is_above(path[-1], part) and headings[-1] != title:
            states_a_fact = re.search(r"\d", headings[-1]) and not opens_entry(headings[-1])
            yield Section(headings[:-1] or (title,), headings[-1]) if states_a_fact else Section(headings, "")
        path, body = [*(heading for heading in path if _is_above(heading, part)), part], []


def _is_above(heading: Block, below: Block) -> bool:
    """The questions of an FAQ are side by side, even where they are marked up in different ways."""
    siblings = below.level >= PANEL and opens_entry(below.text) and opens_entry(heading.text)
    return heading.level < below.level and not siblings


def _cut(section: Section, body: list[Block]) -> Iterator[Section]:
    """The section whole if it is short, and otherwise in parts that end where its paragraphs do."""
    asked = opens_entry(section.headings[-1])
    if asked:
        body = [replace(body[0], text=ANSWER_LABEL.sub("", body[0].text)), *body[1:]]
    if sum(_length(block.text) for block in body) <= (ANSWER_WORDS if asked else SECTION_WORDS):
        groups = [body]
    else:
        groups = _groups([block for block in body if not _is_long_table(block)])
        yield from (row for block in body if _is_long_table(block) for row in _rows(section, block))
    for number, group in enumerate(groups):
        text = "\n".join(block.text for block in group if block.text)
        anchor = group[0].anchor or section.anchor
        yield replace(section, text=text, id=None if number else section.id, anchor=anchor, part=number)


def _groups(body: list[Block]) -> list[list[Block]]:
    """A list stays whole, and with the sentence that opens it."""
    groups: list[list[Block]] = []
    for block in body:
        so_far = sum(_length(earlier.text) for earlier in groups[-1]) if groups else 0
        belongs = groups and _goes_on(groups[-1][-1].text, block.text) and so_far < ANSWER_WORDS
        if groups and (belongs or so_far < PARAGRAPH_WORDS or so_far + _length(block.text) <= SECTION_WORDS):
            groups[-1].append(block)
        else:
            groups.append([block])
    if len(groups) > 1 and sum(_length(block.text) for block in groups[-1]) < 2 * PARAGRAPH_WORDS:
        groups[-2:] = [groups[-2] + groups[-1]]
    return groups


def _goes_on(text: str, more: str) -> bool:
    return bool(ITEM.match(more)) or text.endswith(":") or more[:1].islower()


def _is_long_table(block: Block) -> bool:
    return block.table and _length(block.text) > SECTION_WORDS


def _rows(section: Section, table: Block) -> Iterator[Section]:
    lines = table.text.split("\n")
    step = -(-len(lines) // MOST_ROWS)
    for start in range(0, len(lines), step):
        text = "\n".join(lines[start : start + step]) if step > 1 else lines[start].removeprefix("- ")
        label = shortened(lines[start].removeprefix("- ").partition("; ")[0], 60)
        yield Section((*section.headings, label), text, anchor=table.anchor or section.anchor)


def _paragraphs(parts: Sequence[Block], title: str) -> Iterator[Section]:
    found: list[Block] = []
    for part in parts:
        if part.level or not words(part.text):
            continue
        last = found[-1].text if found else ""
        if _is_long_table(part):
            yield from _rows(Section((title,), ""), part)
        elif found and (ITEM.match(part.text) or last.endswith(":") or _length(last) < PARAGRAPH_WORDS):
            found[-1] = replace(found[-1], text=f"{last}\n{part.text}")
        else:
            found.append(part)
    if len(found) == 1:
        yield Section((title,), found[0].text, parts[0].id, parts[0].anchor)
    else:
        yield from (Section((title, shortened(p.text, 50)), p.text, anchor=p.anchor, part=1) for p in found)


def _length(text: str) -> int:
    return len(text.split())
