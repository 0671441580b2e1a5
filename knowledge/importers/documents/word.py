"""Read a Word file."""

import io
import re
import zipfile
from collections import Counter
from pathlib import Path
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from threadline.engine.errors import FileError
from threadline.engine.files import MEGABYTE
from threadline.knowledge.importers.documents.document import PICTURES, Document
from threadline.knowledge.importers.markup import blocks

TEXT_MB = 30  # of its XML, unpacked
STYLES = "p[style-name='Title'] => h1:fresh"
CONTENTS = re.compile(r"toc\b|table of figures|contents \d", re.IGNORECASE)
HEADING = re.compile(r"head|title|question", re.IGNORECASE)
LARGER = 1.15
USUAL_SIZE = 11  # points
REMEDY = "Save it again as .docx, with no password."


def read_word(content: bytes, name: Path | str) -> Document:
    """Its headers and footers are not read."""
    import mammoth

    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError(name, f"is locked with a password, or is an old Word file. {REMEDY}")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
        if sum(size for part, size in sizes.items() if "/media/" not in part) > TEXT_MB * MEGABYTE:
            raise FileError(name, f"unpacks to more than {TEXT_MB} MB of text. Split it into smaller files.")
        converted = mammoth.convert_to_html(
            io.BytesIO(content), style_map=STYLES, convert_image=lambda image: [], transform_document=_marked
        )
    except FileError:
        raise
    except Exception as error:  # mammoth has no exception of its own for a damaged file.
        raise FileError(name, f"is not a Word file that can be read. {REMEDY}") from error
    page = LexborHTMLParser(converted.value)
    for mark in page.css("a[href^='#footnote-'], a[href^='#endnote-']"):
        mark.decompose()
    document = Document(blocks(page.body, document=True))
    document.leave_out(PICTURES, sum("/media/" in part for part in sizes))
    margins = sum(bool(re.search(r"/(header|footer)\d*\.xml$", part)) for part in sizes)
    document.leave_out("Running headers, footers and page numbers", margins)
    return document


def _marked(document: Any) -> Any:
    """Without its table of contents, and with bold for what stands out by size or by a style of the author's own."""
    from mammoth import documents, transforms

    def runs(element: Any) -> list[Any]:
        return transforms.get_descendants_of_type(element, documents.Run)

    def length(run: Any) -> int:
        return sum(len(text.value.strip()) for text in transforms.get_descendants_of_type(run, documents.Text))

    sizes: Counter[float] = Counter()
    for run in runs(document):
        sizes[run.font_size or USUAL_SIZE] += length(run)
    usual = max(sizes, key=sizes.__getitem__, default=USUAL_SIZE)

    def mark(paragraph: Any) -> Any:
        style = paragraph.style_name or ""
        if CONTENTS.match(style):
            return paragraph.copy(children=[])
        large = all((run.font_size or 0) >= LARGER * usual for run in runs(paragraph) if length(run))
        if large or HEADING.search(style):
            return transforms.run(lambda run: run.copy(is_bold=True))(paragraph)
        return paragraph

    return transforms.paragraph(mark)(document)
