"""Open a PDF, and take each page through the steps from words to blocks."""

import io
import logging
import re
import time
import zlib
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import MEGABYTE
from threadline.engine.language.english.words import clean
from threadline.knowledge.importers.documents.document import PICTURES, Document
from threadline.knowledge.importers.documents.pdf.layout import in_reading_order
from threadline.knowledge.importers.documents.pdf.lines import Line, Row, Table, Word, joined, rows_of, words_of
from threadline.knowledge.importers.documents.pdf.margins import running_lines
from threadline.knowledge.importers.documents.pdf.paragraphs import to_blocks

MOST_PAGES = 500
MOST_SECONDS = 300
PAGE_MB, PAGE_TEXT_MB = 10, 0.5
MOST_RULES = 2000  # lines drawn on a page; more make a drawing, in which no table is looked for
CELL_WORDS = 150  # A box that holds more is a frame round the text.

logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It warns of faults that it reads past.


def read_pdf(content: bytes, name: Path | str) -> Document:
    """Headings, lists, columns and tables in reading order, without running headers and page numbers."""
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError

    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            return _read(pdf, name)
    except FileError:
        raise
    except Exception as error:  # A damaged file raises all kinds.
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)):
            raise FileError(name, "is locked with a password. Save a copy without one.") from error
        raise FileError(name, "is not a PDF that can be read. Save or export it again.") from error


def _read(pdf: Any, name: Path | str) -> Document:
    if len(pdf.pages) > MOST_PAGES:
        raise FileError(name, f"has more than the limit of {MOST_PAGES} pages. Split it into smaller files.")
    deadline = time.monotonic() + MOST_SECONDS
    pages: list[tuple[list[Row], float]] = []
    tables: list[list[Table]] = []
    pictures = links = 0
    for page in pdf.pages:
        if time.monotonic() > deadline:
            raise FileError(name, f"takes more than the limit of {MOST_SECONDS} s to read. Split it.")
        _check_size(page, name)
        ruled, words = _ruled_tables(page, words_of(page))
        pages.append((rows_of(words, page.page_number), float(page.height)))
        tables.append(ruled)
        pictures, links = pictures + len(page.images), links + bool(page.page_obj.annots)
        page.close()
    running = running_lines(pages)
    kept = [[own for row in rows if (own := [line for line in row if line not in running])] for rows, _ in pages]
    items = [item for rows, ruled in zip(kept, tables, strict=True) for item in _in_order(rows, ruled)]
    title = pdf.metadata.get("Title")
    document = Document(to_blocks(items), clean(title) if isinstance(title, str) else "")
    if not any(re.search(r"[^\W\d]{3}", block.text) for block in document.blocks):
        raise FileError(name, "has no text, and is probably a scan. Run text recognition (OCR) on it first.")
    empty = [str(number) for number, own in enumerate(zip(kept, tables, strict=True), 1) if not any(own)]
    document.leave_out("Pages of a PDF with no text, which may be scans", ", ".join(empty))
    document.leave_out("Running headers, footers and page numbers", len(running))
    document.leave_out(PICTURES, pictures)
    document.leave_out("Pages of a PDF with links or form fields, of which only the printed words are kept", links)
    return document


def _check_size(page: Any, name: Path | str) -> None:
    """Before it is read, since each character then takes a thousand times its room in the file."""
    from pdfminer.pdftypes import resolve1

    content = b""
    for stream in map(resolve1, page.page_obj.contents):
        packed = stream.get_rawdata() or b""
        try:
            content += zlib.decompressobj().decompress(packed, PAGE_MB * MEGABYTE + 1)
        except zlib.error:  # It is stored in another way.
            content += packed
        texts = (part.partition(b"ET")[0] for part in content.split(b"BT")[1:])
        if len(content) > PAGE_MB * MEGABYTE or sum(map(len, texts)) > PAGE_TEXT_MB * MEGABYTE:
            limit = f"{PAGE_MB} MB unpacked, or {PAGE_TEXT_MB} MB of text"
            raise FileError(name, f"has a page past the limit of {limit}. Leave out page {page.page_number}.")


def _ruled_tables(page: Any, words: list[Word]) -> tuple[list[Table], list[Word]]:
    """The tables that are drawn with lines, and the words outside them."""
    tables = []
    for found in page.find_tables() if len(page.edges) <= MOST_RULES else ():
        inside = _within(words, found.bbox)
        cells = [[_within(inside, box) if box else None for box in row.cells] for row in found.rows]
        full_rows = sum(sum(map(bool, row)) > 1 for row in cells)
        if full_rows < 2 or any(len(cell or ()) > CELL_WORDS for row in cells for cell in row):
            continue
        top = next(row for row in cells if any(row))
        marked = all(word.bold for cell in top for word in cell or ())
        tables.append(Table(_grid(cells, page.page_number), marked, page.page_number, found.bbox[1]))
        taken = {word for row in cells for cell in row for word in cell or ()}
        words = [word for word in words if word not in taken]
    return tables, words


def _grid(cells: list[list[list[Word] | None]], page: int) -> list[list[str]]:
    """Shading makes rows and columns that hold nothing, and a first cell that is merged downwards is None."""
    texts = [[" ".join(joined(row).text for row in rows_of(cell or (), page)) for cell in row] for row in cells]
    for index in range(1, len(texts)):
        if cells[index][0] is None and any(texts[index]):
            texts[index][0] = texts[index - 1][0]
    columns: list[list[str]] = []
    for column in zip(*(row for row in texts if any(row)), strict=True):
        if columns and not any(before and cell for before, cell in zip(columns[-1], column, strict=True)):
            columns[-1] = [before or cell for before, cell in zip(columns[-1], column, strict=True)]
        else:
            columns.append(list(column))
    return [list(row) for row in zip(*columns, strict=True)]


def _within(words: list[Word], box: tuple[float, float, float, float]) -> list[Word]:
    left, top, right, bottom = box
    return [w for w in words if left <= (w.left + w.right) / 2 < right and top <= (w.top + w.bottom) / 2 < bottom]


def _in_order(rows: list[Row], ruled: list[Table]) -> list[Line | Table]:
    """A ruled table goes after the line that is nearest above it."""
    items = list(in_reading_order(rows))
    for table in sorted(ruled, key=lambda table: table.top):
        tops = [item.top if isinstance(item, Table) else item.main.top for item in items]
        above = max(((top, index) for index, top in enumerate(tops) if top < table.top), default=(0, -1))
        items.insert(above[1] + 1, table)
    return items
