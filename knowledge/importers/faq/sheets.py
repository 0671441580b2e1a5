"""Read the questions and answers of an FAQ table, sheet by sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise
from pathlib import Path

from threadline.engine.errors import FileError
from threadline.engine.language.english.words import in_words, words
from threadline.knowledge.importers.draft import DraftPack, counted, distinct, shortened, title_of
from threadline.knowledge.importers.faq import qna_maker
from threadline.knowledge.importers.faq.columns import FILLER, ColumnsError, Flags, Layout, cell, find_layout
from threadline.knowledge.importers.faq.pairs import Pair
from threadline.knowledge.importers.markup import TAG, reply_text
from threadline.knowledge.importers.source import FILE_MB
from threadline.knowledge.tables import Row, read_rows

MOST_ROWS = 50_000
REMARK_LENGTH = 200
DITTO = re.compile(r"[\"\u201d\u3003^]+|''|\W*(ditto|same|(same |see )?(as )?above)\W*", re.IGNORECASE)
NUMBERING = re.compile(r"^(?:Q ?\d*[:.)]|\d{1,3}[.)])\s+")


def read_sheets(path: Path, name: str, flags: Flags, pack: DraftPack) -> list[Pair]:
    rows = list(islice(read_rows(path, FILE_MB), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise FileError(path, f"has more than the limit of {MOST_ROWS:,} rows. Split it into separate bots.")
    if not rows:
        raise FileError(path, "is empty. It needs a column of questions and a column of answers.")
    sheets = {sheet: list(own) for sheet, own in groupby(rows, lambda row: row.sheet)}
    pairs: list[Pair] = []
    problems = {}
    for sheet, own in sheets.items():
        place = f"{name} [{sheet}]" if len(sheets) > 1 else name
        try:
            pairs += [] if qna_maker.read_side_sheet(own, place, pack) else read_sheet(own, place, flags, pack)
        except ColumnsError as error:
            problems[place] = str(error)
    if problems and not pairs:
        raise FileError(path, next(iter(problems.values())))
    pack.note("Sheets that were not read", *(f"{place} {problem}" for place, problem in problems.items()))
    return pairs


def read_sheet(rows: Sequence[Row], place: str, flags: Flags, pack: DraftPack) -> list[Pair]:
    layout = find_layout(rows, flags)
    body = [row for row in rows[layout.first :] if row.cells != layout.header]
    exported = qna_maker.find_extras(layout.header)
    where = f"questions in {layout.label(layout.question)} and answers in {layout.label(layout.answer)}"
    pack.read.append(
        f"{place} as {'a QnA Maker export' if exported else 'an FAQ table'}: {counted(len(body), 'row')}, {where}"
    )
    above = rows[: max(layout.first - 1, 0)]
    pack.note("Rows above the header", *(f"{place}:{row.line} {shortened(' '.join(row.cells))}" for row in above))
    used = {layout.question, layout.answer, layout.category, *layout.wordings, *exported.values()}
    further = sorted({i for row in body for i, text in enumerate(row.cells) if text and i not in used})
    if further:
        reason = "Further columns, whose short values are kept as comments"
        pack.note(reason, f"{place} {in_words([layout.label(i) for i in further])}")
    pairs = []
    for row in _sound(body, layout, place, pack):
        remarks = (
            f"{cell(layout.header, i) or layout.label(i)}: {text}"
            for i in further
            if 0 < len(text := cell(row.cells, i)) < REMARK_LENGTH
        )
        answer = re.sub(r"^A[:)]\s+", "", cell(row.cells, layout.answer))
        category = cell(row.cells, layout.category)
        category = category if re.search(r"[^\W\d]", category) and not FILLER.fullmatch(category) else ""
        pair = Pair(f"{place}:{row.line}", _questions(row, layout), answer, remarks=tuple(remarks), category=category)
        pairs.append(qna_maker.with_extras(pair, row, exported, place, pack) if exported else pair)
    return list(_joined(pairs, pack))


def _sound(body: Sequence[Row], layout: Layout, place: str, pack: DraftPack) -> Iterator[Row]:
    for row in body:
        # An answer with a separator and no quotes spills over, and only its start would be given.
        spilt = not row.sheet and 0 < len(layout.header) < len(row.cells)
        problem = row.problem or ("has more cells than the header. Put quotes round its texts." if spilt else "")
        if problem:
            pack.note("Rows that could not be read", f"{place}:{row.line} '{shortened(row.cells[0], 60)}' {problem}")
        else:
            yield row


def _questions(row: Row, layout: Layout) -> tuple[str, ...]:
    main = cell(row.cells, layout.question)
    main = reply_text(main) if TAG.search(main) or re.search(r"\*\*|&#?\w+;", main) else main
    found = re.split(r"(?<=\?)\s*[\n/;]\s*|\s*\|\s*", main)
    found += (text for column in layout.wordings for text in re.split(r"[\n|;]|(?<=\?),? ", cell(row.cells, column)))
    worded = (title_of(text) if re.fullmatch(r"\w+_\w+", text) else NUMBERING.sub("", text.strip()) for text in found)
    return distinct(text for text in worded if words(text) and not FILLER.fullmatch(text))


def _joined(pairs: Sequence[Pair], pack: DraftPack) -> Iterator[Pair]:
    """Where most rows have no answer, each is a further wording of the entry above it."""
    nones = 2 * sum(pair.answer.lower() in ("none", "0") for pair in pairs) >= len(pairs) > 3
    bare = [bool(FILLER.fullmatch(p.answer)) or (nones and p.answer.lower() in ("none", "0")) for p in pairs]
    alternating = len(pairs) > 2 and all(first != second for first, second in pairwise(bare)) and bare[-1]
    lists_wordings = 2 * sum(bare) > len(pairs) or alternating
    entry: Pair | None = None
    wordings: list[str] = []
    for pair, unanswered in zip(pairs, bare, strict=True):
        ditto = DITTO.fullmatch(pair.answer)
        if not pair.questions:
            pack.note("Answers with no question", *([] if unanswered else [f"{pair.origin} {shortened(pair.answer)}"]))
        elif not unanswered and not ditto:
            yield from [replace(entry, questions=distinct(wordings))] if entry else ()
            entry, wordings = pair, list(pair.questions)
        elif entry and (ditto or (lists_wordings and not _is_heading(pair.questions[0]))):
            wordings += pair.questions
        else:
            pack.note("Questions with no answer", f"{pair.origin} {shortened(pair.questions[0], 200)}")
    if entry:
        yield replace(entry, questions=distinct(wordings))


def _is_heading(text: str) -> bool:
    return text.endswith(":") or (text.isupper() and not text.endswith("?"))
