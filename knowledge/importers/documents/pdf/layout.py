"""Put a page's lines in reading order: columns one after the other, and tables row by row."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from statistics import median
from typing import NamedTuple

from threadline.knowledge.importers.documents.pdf.lines import BULLET, Line, Row, Table, joined

CELL_WORDS = 3.5  # A column whose lines are longer is prose.
COLUMN_LINES = 4
CUTS_TRIED = 12
GUTTER = 5  # points
MOST_CUTS = 40  # within one another


class Cut(NamedTuple):
    """A strip of white between rows `start` and `end`, whose right edge is at `x`."""

    strength: int
    start: int
    end: int
    x: float


def in_reading_order(rows: list[Row], depth: int = 0) -> Iterator[Line | Table]:
    """Each line comes with the right margin of its column."""
    rows = [row for row in rows if row]
    cuts = sorted(_cuts(rows), reverse=True) if depth < MOST_CUTS else []
    if not cuts:
        rights = sorted(row[-1].right for row in rows)
        margin = rights[-1 - len(rights) // 8] if rights else 0  # An address or two may run past it.
        yield from (replace(joined(row), margin=margin) for row in rows)
        return
    drawn = max(filter(None, (_drawn_as_columns(rows, cut) for cut in cuts[:CUTS_TRIED])), default=None)
    cut = drawn or cuts[0]
    start, end = cut.start, cut.end
    if not drawn and _is_table(rows[start:end], cut.x):
        start, end = _trimmed(rows, cut)
        middle: list[Line | Table] = [_table(rows[start:end])]
    else:
        left = [[line for line in row if line.left < cut.x] for row in rows[start:end]]
        right = [[line for line in row if line.left >= cut.x] for row in rows[start:end]]
        middle = [*in_reading_order(left, depth + 1), *in_reading_order(right, depth + 1)]
    yield from in_reading_order(rows[:start], depth + 1)
    yield from middle
    yield from in_reading_order(rows[end:], depth + 1)


def _cuts(rows: list[Row]) -> Iterator[Cut]:
    for x in {int(line.left) - 1 for row in rows for line in row}:
        crossed = [any(line.left < x and line.right > x - GUTTER for line in row) for row in rows]
        for blocked, run in groupby(range(len(rows)), crossed.__getitem__):
            indexes = [] if blocked else list(run)
            left, right = sum(rows[i][0].left < x for i in indexes), sum(rows[i][-1].left >= x for i in indexes)
            beside = [i for i in indexes if rows[i][-1].left >= x]
            if min(left, right) >= 2 and any(rows[i][0].left < x for i in range(beside[0], beside[-1] + 1)):
                yield Cut(min(left, right), indexes[0], indexes[-1] + 1, x)


def _drawn_as_columns(rows: list[Row], cut: Cut) -> Cut | None:
    """The rows, if any, whose left side the file draws before their right, as it does columns and not tables."""
    orders = [[word.order for line in row for word in line.words] for row in rows[cut.start : cut.end]]
    latest = list(accumulate(map(max, orders), max))
    earliest = list(accumulate(map(min, reversed(orders)), min))[::-1]
    breaks = [cut.start + i for i in range(1, len(orders)) if latest[i - 1] < earliest[i]]
    for start, end in pairwise([cut.start, *breaks, cut.end]):
        lines = sorted((line for row in rows[start:end] for line in row), key=lambda line: line.words[0].order)
        sides = [list(side) for _, side in groupby(lines, lambda line: line.left < cut.x)]
        is_prose = all(median(len(line.text.split()) for line in side) > CELL_WORDS for side in sides)
        if len(sides) == 2 and min(map(len, sides)) >= COLUMN_LINES and is_prose:
            return Cut(min(map(len, sides)), start, end, cut.x)
    return None


def _is_table(rows: list[Row], x: float) -> bool:
    """Whether the two sides belong together row by row, rather than being columns of prose or of a list."""
    left = [joined(own) for row in rows if (own := [line for line in row if line.left < x])]
    right = [[line for line in row if line.left >= x] for row in rows if row[-1].left >= x]
    paired = [row for row in rows if row[0].left < x <= row[-1].left]
    if len(paired) < 2 or 2 * sum(bool(BULLET.fullmatch(row[0].words[0].text)) for row in right) > len(right):
        return False
    left_words = median(len(line.text.split()) for row in paired for line in row if line.left < x)
    right_words = median(len(line.text.split()) for row in paired for line in row if line.left >= x)
    aligned = len(paired) >= 0.75 * min(len(left), len(right))
    valued = 2 * sum(any(map(str.isdigit, row[-1].text)) for row in paired) > len(paired)
    running = sum(line.text[0].islower() for line in left) > 0.3 * len(left)  # sentences that go on from line to line
    return aligned and not running and (min(left_words, right_words) <= CELL_WORDS or (valued and right_words <= 6))


def _trimmed(rows: list[Row], cut: Cut) -> tuple[int, int]:
    """Without the short lines above and below the table, which the same strip of white passes."""
    beside = [i for i in range(cut.start, cut.end) if rows[i][-1].left >= cut.x]
    return next(i for i in beside if len(rows[i]) > 1), beside[-1] + 1


def _table(rows: list[Row]) -> Table:
    edges: list[float] = []  # where each column starts
    right = -1e9
    widest = max(map(len, rows))
    for line in sorted((line for row in rows if len(row) == widest for line in row), key=lambda line: line.left):
        if line.left > right:
            edges.append((line.left + right) / 2)
        right = max(right, line.right)
    grid: list[list[str]] = []
    carried = [""] * len(edges)  # the first line of a cell that is centred on its row
    for index, row in enumerate(rows):
        cells, carried = carried, [""] * len(edges)
        for line in row:
            column = max(bisect_right(edges, (line.left + min(line.right, line.left + 20)) / 2) - 1, 0)
            cells[column] = f"{cells[column]} {line.text}".strip()
        drop = rows[index + 1][0].main.top - row[0].main.top if index + 1 < len(rows) else 1e9
        if not cells[0] and drop < 0.9 * row[0].main.size:
            carried = cells
        elif grid and (not cells[0] or (cells[0][0].islower() and not all(cells))):  # Its cells run over a line.
            grid[-1] = [f"{above} {cell}".strip() for above, cell in zip(grid[-1], cells, strict=True)]
        else:
            grid.append(cells)
    first = rows[0][0]
    return Table(grid, all(line.bold for line in rows[0]), first.page, first.main.top)
