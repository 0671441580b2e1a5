"""Read a table as people save it: text with any usual separator, or an Excel workbook."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import MEGABYTE, decode, read_bytes

SUFFIXES = (".csv", ".tsv", ".xlsx")
SEPARATORS = "\t,;|"  # The first wins a tie.
HEADER_WITHIN = 30  # rows that are not empty
MOST_COLUMNS = 1000
UNPACKED_TIMES = 10  # A workbook may unpack to this many times the limit on its size.
MERGED_RANGE = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')

Columns = Mapping[str, Sequence[str]]  # our name for a column -> the headers that mean it, best first


@dataclass(frozen=True)
class Row:
    line: int  # where the row starts, from 1
    cells: tuple[str, ...]  # stripped, with no empty ones at the end
    sheet: str = ""
    problem: str = ""  # why the cells cannot be trusted; the caller skips the row or stops


@dataclass(frozen=True)
class Entry:
    """A row under a header. `entry["title"]` is empty where the table has no such column."""

    line: int
    values: Mapping[str, str]
    sheet: str = ""
    problem: str = ""

    def __getitem__(self, column: str) -> str:
        return self.values.get(column, "")


def read_rows(path: Path, limit_mb: int) -> Iterator[Row]:
    """Every row that is not empty, of every visible sheet."""
    content = read_bytes(path, limit_mb)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError(path, "is an old or password-protected Excel file. Save it as .xlsx or CSV, with no password.")
    if content.startswith(b"PK\x03\x04"):
        return _workbook_rows(content, path, limit_mb)
    return text_rows(decode(content, path))


def read_table(path: Path, columns: Columns, required: Collection[str], limit_mb: int) -> Iterator[Entry]:
    """The rows under the header of each sheet that has the required columns."""
    found = False
    for _, rows in groupby(read_rows(path, limit_mb), lambda row: row.sheet):
        entries = under_header(rows, columns, required)
        if entries is not None:
            found = True
            yield from entries
    if not found:
        wanted = " and ".join(f"one headed {' or '.join(map(repr, columns[name][:3]))}" for name in required)
        raise FileError(
            path, f"has no header row in its first {HEADER_WITHIN} rows. Among its columns it needs {wanted}."
        )


def under_header(rows: Iterable[Row], columns: Columns, required: Collection[str]) -> Iterator[Entry] | None:
    """The rows below the one that best reads as a header, or None where none has the required columns."""
    rest = iter(rows)
    top = list(islice(rest, HEADER_WITHIN))
    places = [find_columns(row.cells, columns) for row in top]
    headers = [index for index, place in enumerate(places) if place and all(name in place for name in required)]
    if not headers:
        return None
    index = max(headers, key=lambda index: len(places[index]))
    header = top[index].cells
    # Exports that were pasted together repeat their header.
    return (_entry(row, places[index], len(header)) for row in chain(top[index + 1 :], rest) if row.cells != header)


def find_columns(header: Sequence[str], columns: Columns) -> dict[str, int]:
    """Where each column stands. Letter case, spaces and punctuation in a header do not count."""
    squeezed = [_squeeze(cell) for cell in header]
    places = {}
    for name, spellings in columns.items():
        present = [spelling for spelling in map(_squeeze, spellings) if spelling in squeezed]
        if present:
            places[name] = squeezed.index(present[0])
    return places


def text_rows(text: str) -> Iterator[Row]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).readlines()
    if lines and (declared := re.fullmatch(r'"?sep=([^"\n ])"?\W*', lines[0], re.IGNORECASE)):
        return _split(["", *lines[1:]], declared[1])
    return _split(lines, max(SEPARATORS, key=lambda separator: _regularity(lines, separator)))


def _squeeze(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())


def _entry(row: Row, places: Mapping[str, int], width: int) -> Entry:
    values = {name: row.cells[place] if place < len(row.cells) else "" for name, place in places.items()}
    spilt = not row.sheet and len(row.cells) > width
    overflow = f"has {len(row.cells)} cells under {width} headers. Put quotes round a cell that holds the separator."
    return Entry(row.line, values, row.sheet, row.problem or (overflow if spilt else ""))


def _regularity(lines: list[str], separator: str) -> tuple[int, int]:
    """How many of the first rows this separator splits cleanly, and how many of those to one width."""
    rows = islice(_split(lines, separator), 2 * HEADER_WITHIN)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1 and not row.problem)
    return widths.total(), max(widths.values(), default=0)


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        first = start
        try:
            for cells in reader:
                yield from _row(start + 1, cells)
                start = first + reader.line_num
        except csv.Error:
            # One stray quote must not swallow the rows below it.
            yield from _lone_line(start + 1, lines[start], separator)
            start += 1


def _lone_line(number: int, line: str, separator: str) -> Iterator[Row]:
    if len(line) > csv.field_size_limit():
        return _row(number, [line[:80]], problem=f"has a cell of over {csv.field_size_limit():,} characters.")
    if separator == "\t":  # Many programs write tab-separated text with no quoting at all.
        return _row(number, line.split(separator))
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return _row(number, cells, problem="has a quote that is not closed." if line.count('"') % 2 else "")


def _row(line: int, cells: Iterable[str], sheet: str = "", problem: str = "") -> Iterator[Row]:
    stripped = [cell.strip() for cell in cells]
    while stripped and not stripped[-1]:
        stripped.pop()
    if stripped:
        yield Row(line, tuple(stripped), sheet, problem)


def _workbook_rows(content: bytes, path: Path, limit_mb: int) -> Iterator[Row]:
    import openpyxl

    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if sum(member.file_size for member in archive.infolist()) > UNPACKED_TIMES * limit_mb * MEGABYTE:
            raise FileError(path, f"unpacks to more than {UNPACKED_TIMES * limit_mb} MB. Split it into smaller files.")
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which are not read
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                yield from _sheet_rows(sheet, archive.read(sheet._worksheet_path))
    except FileError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file.
        raise FileError(path, "is not a workbook that can be read. Save it again as .xlsx or CSV.") from error


def _sheet_rows(sheet: Any, xml: bytes) -> Iterator[Row]:
    """A cell merged downwards stands in each of its rows; one merged across stands in its first column."""
    from openpyxl.utils import range_boundaries

    # Only openpyxl's streaming mode is fit for large sheets, and that mode does not report merged cells.
    merges: dict[int, list[tuple[int, int]]] = {}
    for reference in MERGED_RANGE.findall(xml):
        left, top, _, bottom = range_boundaries(reference.decode())
        merges.setdefault(top, []).append((left - 1, bottom))
    carried: dict[int, tuple[str, int]] = {}
    sheet.reset_dimensions()  # Some programs write the wrong ones.
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = dict(enumerate(map(_cell_text, values[:MOST_COLUMNS])))
        carried |= {column: (cells.get(column, ""), bottom) for column, bottom in merges.get(line, ())}
        if any(cells.values()):
            cells |= {column: text for column, (text, bottom) in carried.items() if line <= bottom}
            yield from _row(line, (cells.get(column, "") for column in range(max(cells) + 1)), sheet.title)


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return "" if value is None else str(value).replace("_x000D_", "")  # Excel's carriage return
