"""A table as lines of text, each of which can be quoted alone."""

import re
from collections.abc import Sequence

Grid = Sequence[Sequence[str]]

HEADER_WORDS = 8  # in one cell
VALUE = re.compile(r"[$£€¥] ?\d|\d ?(?:[$£€%]|[ap]\.?m\b)|\d[:.]\d\d|(?:\w{4}| \w{3})[.!]$", re.IGNORECASE)


def table_lines(grid: Grid, marked: bool) -> list[str]:
    """Each row as a list item that names its columns. `marked` is whether the first row is set apart as a header."""
    rows = [row for row in grid if any(row)]
    lines = []
    while (
        len(rows) > 2 and len(rows[1]) > 1 and len(set(filter(None, rows[0]))) == 1 < len(set(rows[1])) and rows[0][0]
    ):
        lines.append(rows.pop(0)[0])  # a title across the table
    header = rows[0] if has_header(rows, marked) else ()
    return lines + [_line(row, header) for row in rows if list(row) != list(header)]


def has_header(rows: Grid, marked: bool) -> bool:
    """Markdown makes every first row a header, and Word none, so what the row says counts too."""
    if len(rows) < 2:
        return False
    first, second = rows[0], rows[1]
    like_second = [bool(VALUE.search(top) and VALUE.search(below)) for top, below in zip(first, second, strict=False)]
    if any(like_second):
        return False
    if marked:
        return True
    if any(len(cell.split()) > HEADER_WORDS or VALUE.search(cell) or cell.endswith(":") for cell in first):
        return False
    if len(first) > 2:
        return all(first[1:])
    numbered = [bool(re.search(r"\d", row[-1])) for row in rows]
    return len(first) == 2 and not numbered[0] and 2 * sum(numbered[1:]) > len(numbered[1:])


def _line(row: Sequence[str], header: Sequence[str]) -> str:
    cells = list(dict.fromkeys(filter(None, row)))
    if len(header) == len(row) and (len(cells) > 1 or len(row) == 1):
        named = dict.fromkeys((name.rstrip(":"), cell) for name, cell in zip(header, row, strict=True) if cell)
        return "- " + "; ".join(f"{name}: {cell}" if name else cell for name, cell in named)
    if len(cells) == 1:
        return f"- {cells[0]}"
    label, *rest = filter(None, row)
    return f"- {label.rstrip(':')}: {'; '.join(rest)}"
