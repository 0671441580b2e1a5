"""Choose the reader for a document."""

import re
from pathlib import Path

from threadline.engine.files import decode
from threadline.knowledge.importers.documents.document import Document
from threadline.knowledge.importers.documents.markdown import read_markdown
from threadline.knowledge.importers.documents.page import read_page
from threadline.knowledge.importers.documents.pdf import read_pdf
from threadline.knowledge.importers.documents.plain_text import plain_blocks
from threadline.knowledge.importers.documents.word import read_word
from threadline.knowledge.importers.draft import DEAD_LINK, DEAD_LINKS

MARKDOWN, HTML, WORD = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml"), (".docx", ".doc")
SUFFIXES = (*MARKDOWN, *HTML, *WORD, ".pdf", ".txt", ".text")


def read_document(content: bytes, suffix: str, name: Path | str, url: str = "") -> Document:
    """`suffix` gives its kind, `name` is for errors, and `url` is where a visitor can open it."""
    if suffix == ".pdf" or suffix in WORD:
        document = read_pdf(content, name) if suffix == ".pdf" else read_word(content, name)
    else:
        text = re.sub(r"\r\n?", "\n", decode(content, name)).removeprefix("\ufeff")
        if suffix in HTML:
            document = read_page(text, url)
        else:
            document = read_markdown(text) if suffix in MARKDOWN else Document(plain_blocks(text))
        document.leave_out(DEAD_LINKS, 0 if document.url else len(DEAD_LINK.findall(text)))
    document.url = document.url or url
    return document
