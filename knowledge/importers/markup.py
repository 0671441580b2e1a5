"""HTML and Markdown as a reply shows them: text, lists and [links](url)."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

from threadline.knowledge.importers.headings import (
    BOLD,
    BOLD_OFF,
    BOLD_ON,
    LINE_BREAK,
    NO_BOLD,
    ORNAMENTS,
    PANEL,
    is_question,
    split_at_bold,
)
from threadline.knowledge.importers.table_text import table_lines

HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "summary": PANEL}
BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form
    header hr li main nav ol p pre section table tbody tfoot thead tr ul""".split()  # noqa: SIM905
) | frozenset(HEADINGS)
UNSEEN = frozenset(("script", "style", "head", "title", "template", "noscript", "svg", "iframe", "select", "-comment"))
INLINE = "a|abbr|b|big|br|button|cite|code|em|font|html|i|img|kbd|mark|s|small|span|strong|sub|sup|td|th|tt|u|wbr|o:p"
TAG = re.compile(rf"</?(?:{INLINE}|{'|'.join(sorted(BLOCKS | UNSEEN))})(?:\s[^<>]*)?/?>", re.IGNORECASE)
LINKABLE = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)
HOLDS_HEADING = ", ".join([*HEADINGS, "[role=heading]"])
HOLDS_BLOCK = ", ".join([*sorted(BLOCKS), "[role=heading]"])
BOLD_STYLE = re.compile(r"font-weight: *(bold|[6-9]00)")
DEFINITION_WORDS = 15  # A term with a longer definition is a heading.
PHONE_DIGITS = 6
ANCHOR_LEVELS = 3
MOST_SPANNED = 30  # rows or columns, by one cell

# What people type in plain text and Markdown would eat: <your name>, *123#, 2*3, \\server, a_b_ in an address.
NOT_MARKUP = re.compile(
    rf"(?!{TAG.pattern})<(?![!]|\w+://|[^\s<>]+@)|(?<![^\s(\"'])[*#]+\d\S*#|(?<!\*)\*(?=\d)|\\\\(?=\w)"
    r"|(?<=https://)[^\s<>*]+|(?<=http://)[^\s<>*]+",
    re.IGNORECASE,
)
HIDE = str.maketrans("<*#\\_", "\ue001\ue002\ue003\ue004\ue005")
SHOW = {hidden: shown for shown, hidden in HIDE.items()}


@dataclass(frozen=True)
class Block:
    text: str
    level: int = 0  # of a heading
    id: str | None = None  # that its author gave the section
    anchor: str | None = None  # what follows # in a link to it
    table: bool = False


def reply_text(text: str) -> str:
    """An answer that may be plain text, Markdown, HTML or a mix."""
    if not TAG.search(text) and TAG.search(html.unescape(text)):
        text = html.unescape(text)
    text = TAG.sub(lambda tag: tag[0].replace('\\"', '"'), text)
    return "\n".join(block.text for block in blocks(from_markdown(text, typed=True)))


def from_markdown(text: str, typed: bool = False) -> LexborNode | None:
    """In `typed` text, as of a cell, each line break is meant and indentation is not code."""
    return LexborHTMLParser(_markdown(typed).render(NOT_MARKUP.sub(lambda m: m[0].translate(HIDE), text))).body


def blocks(root: LexborNode | None, base: str = "", document: bool = False) -> list[Block]:
    """The paragraphs, lists and headings under a node. Links are resolved against `base`."""
    found = _Walk(base, document).children(root) if root else ()
    return [replace(block, text=block.text.translate(SHOW)) for block in found if block.text]


def link(label: str, url: str) -> str:
    """Only an address that works from a chat stays a link."""
    if not LINKABLE.match(url):
        return label
    bare = re.sub(r"^(mailto|tel):", "", url)
    url = url.replace(" ", "%20").replace("(", "%28").replace(")", "%29")
    if url.startswith("tel:") and sum(map(str.isdigit, label)) >= PHONE_DIGITS:
        return label
    if label.strip("/") in ("", bare.strip("/")) or not url.lower().startswith("http"):
        return bare if label.strip("/") in ("", bare.strip("/")) else f"{label} ({bare})"
    return f"[{re.sub(r'[][]', '', label)}]({url})"


@cache
def _markdown(typed: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"breaks": typed}).enable("table")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # `link` decides.
    parser.normalizeLink = parser.normalizeLinkText = lambda url: url  # type: ignore[method-assign,assignment]
    return parser.disable(["code", "reference"]) if typed else parser


class _Walk:
    """Turns nodes into blocks. In a `document`, bold lines and questions are headings too."""

    def __init__(self, base: str, document: bool) -> None:
        self.base, self.document = base, document

    def children(self, node: LexborNode) -> Iterator[Block]:
        run = ""
        for child in node.iter(include_text=True):
            if child.tag in UNSEEN:
                continue
            if _is_block(child):
                yield from self._run(run, node)
                yield from self.block(child)
                run = ""
            else:
                run += self._inline(child)
        yield from self._run(run, node)

    def block(self, node: LexborNode) -> Iterator[Block]:
        if level := heading_level(node):
            yield self._heading(node, level)
        elif node.tag in ("ul", "ol"):
            yield from self._list(node)
        elif node.tag == "table":
            yield from self._table(node)
        elif node.tag == "dl":
            yield from self._definitions(node)
        elif node.tag == "pre":
            yield Block(node.text().strip())
        elif node.tag == "details":  # Its own headings stand beneath its summary, whatever their tags.
            inner = [block for block in self.children(node) if block.text]
            yield from inner[:1]
            yield from (replace(b, level=b.level + PANEL) if 0 < b.level <= PANEL else b for b in inner[1:])
        else:
            yield from self.children(node)

    def _run(self, run: str, parent: LexborNode) -> Iterator[Block]:
        if not self.document:
            yield Block(_tidy(run))
            return
        for text, is_heading in split_at_bold(run):
            if is_heading:
                yield Block(text, BOLD, anchor=_anchor(parent))
            else:
                yield Block(_tidy(text))

    def _heading(self, node: LexborNode, level: int) -> Block:
        text = " ".join(node.text(separator=" " if node.css_first("br, div, p") else "").split())
        parent = node.parent
        opens = parent and parent.tag in ("section", "article", "details") and next(parent.iter()) == node
        return Block(text.strip(ORNAMENTS), level, node.id or (parent.id if parent and opens else None), _anchor(node))

    def _list(self, node: LexborNode) -> Iterator[Block]:
        items = [(item.tag, [b for b in self.block(item) if b.text]) for item in node.iter() if item.tag not in UNSEEN]
        if any(_opens_section(parts) for _, parts in items):
            yield from (part for _, parts in items for part in parts)
            return
        start = node.attributes.get("start") or ""
        lines = []
        for number, (tag, parts) in enumerate(items, int(start) if start.isdecimal() else 1):
            text = "\n".join(part.text for part in parts)
            if tag in ("ul", "ol"):
                lines.append(text)
            elif text or node.tag == "ol":
                lines.append((f"{number}. " if node.tag == "ol" else "- ") + text.replace("\n", "\n  "))
        yield Block("\n".join(lines))

    def _definitions(self, node: LexborNode) -> Iterator[Block]:
        """A term with a long definition, or a question, is a heading. Short ones make a list."""
        entries: list[tuple[Block, list[Block]]] = []
        for child in (item for outer in node.iter() for item in (outer.iter() if outer.tag == "div" else [outer])):
            if child.tag == "dt":
                entries.append((self._heading(child, PANEL), []))
            elif entries:
                entries[-1][1].extend(block for block in self.block(child) if block.text)
            else:
                yield from self.block(child)
        lines: list[str] = []
        for term, parts in entries:
            said = " ".join(part.text for part in parts)
            if self.document and (is_question(term.text) or len(said.split()) > DEFINITION_WORDS):
                yield from (Block("\n".join(lines)), term, *parts)
                lines = []
            else:
                lines.append("- " + ": ".join(filter(None, (term.text.rstrip(":"), said))))
        yield Block("\n".join(lines))

    def _table(self, table: LexborNode) -> Iterator[Block]:
        yield from (Block(_tidy(part.text())) for part in table.iter() if part.tag == "caption")
        nodes = [
            row for part in table.iter() for row in ([part] if part.tag == "tr" else part.iter()) if row.tag == "tr"
        ]
        rows = [[(cell, [b for b in self.children(cell) if b.text]) for cell in row.iter()] for row in nodes]
        filled = [cells for row in rows if (cells := [parts for _, parts in row if parts])]
        if self.document and 2 * sum(len(row) == 2 and is_question(row[0][0].text) for row in filled) > len(filled):
            for first, *rest in filled:
                if is_question(first[0].text):
                    yield from (replace(first[0], level=PANEL), *first[1:], *chain(*rest))
        elif _lays_out(table, filled):
            for main, *beside in filled:
                yield from chain(main, *(_as_sidebar(parts) if not main[0].level else parts for parts in beside))
        elif filled:
            top = next(row for row in rows if any(parts for _, parts in row))
            marked = all(cell.tag == "th" or parts[0].level for cell, parts in top if parts)
            yield Block("\n".join(table_lines(_grid(rows), marked)), table=True)

    def _inline(self, node: LexborNode) -> str:
        if node.tag == "-text":
            return node.text_content or ""
        if node.tag == "br":
            return LINE_BREAK
        if node.tag in UNSEEN:
            return ""
        if node.tag == "img":
            url = address(node.attributes.get("src"), self.base)
            shown = LINKABLE.match(url) and not self.document  # A page's pictures are mostly ornament.
            return f" {link(node.attributes.get('alt') or 'Image', url)} " if shown else ""
        text = "".join(self._inline(child) for child in node.iter(include_text=True))
        if node.tag == "a":
            return self._link(node, text)
        if node.tag in ("b", "strong") or BOLD_STYLE.search(node.attributes.get("style") or ""):
            return f"{BOLD_ON}{text.translate(NO_BOLD)}{BOLD_OFF}"
        return f" {text} " if node.tag in BLOCKS else text

    def _link(self, node: LexborNode, text: str) -> str:
        href = node.attributes.get("href") or ""
        plain = text.translate(NO_BOLD)
        if self.document and not plain.strip():
            return plain
        if self.document and (not href or href.startswith("#")) and is_question(plain.strip()):
            return text  # It opens the answer below it.
        label = node.text() if node.css_first("img") else plain.replace(LINE_BREAK, " ")
        linked = link(" ".join(label.split()), address(href, self.base))
        return " " * plain[:1].isspace() + linked + " " * plain[-1:].isspace()


def heading_level(node: LexborNode) -> int:
    """By its tag or its ARIA role; 0 for any other node."""
    if node.tag in HEADINGS:
        return HEADINGS[node.tag]
    if not node.is_element_node or node.attributes.get("role") != "heading":
        return 0
    stated = node.attributes.get("aria-level") or ""
    return int(stated) if stated in tuple("1234567") else 2


def address(url: str | None, base: str) -> str:
    """A link's full address, or nothing for one that is malformed."""
    try:
        return urljoin(base, url.strip().translate(SHOW)) if url else ""
    except ValueError:
        return ""


def _is_block(node: LexborNode) -> bool:
    if not node.is_element_node:
        return False
    if node.tag in BLOCKS or heading_level(node):
        return True
    return node.css_first(HOLDS_HEADING if node.tag == "a" else HOLDS_BLOCK) is not None


def _anchor(node: LexborNode) -> str | None:
    """What a link can point at: an id on the node, inside it, just before it, or on what it opens."""
    inner = node.css_first("[id], a[name]")
    if node.tag not in ("body", "main") and inner:
        return inner.id or inner.attributes.get("name")
    for _ in range(ANCHOR_LEVELS):
        before = node.prev
        while before and not before.is_element_node and not (before.text_content or "").strip():
            before = before.prev
        if before or not node.parent or node.parent.tag in ("body", "main"):
            empty = before and before.is_element_node and not before.text().strip()
            return before.id or before.attributes.get("name") if before and empty else None
        node = node.parent
        if node.id:
            return node.id
    return None


def _opens_section(parts: list[Block]) -> bool:
    """Whether a list's item is a section. A step that starts with a bold line is not."""
    headings = [part for part in parts[:-1] if part.level]
    return any(heading.level != BOLD or is_question(heading.text) for heading in headings)


def _lays_out(table: LexborNode, filled: list[list[list[Block]]]) -> bool:
    """Whether the table only arranges a page, so that its cells are read one after another."""
    if table.attributes.get("role") == "presentation" or table.css_first("td table"):
        return True
    if table.css_first("th") and not table.css_first("th table, th ul, td h1, td h2, td h3"):
        return False
    if table.css_first("h1, h2, h3, h4"):
        return True
    return 2 * sum(len(row) > 1 for row in filled) < max(len(filled), 3 if _is_long(filled) else 1)


def _as_sidebar(parts: list[Block]) -> list[Block]:
    """A box beside the text does not head the text that goes on below it."""
    return [replace(part, level=0) if part.level == BOLD else part for part in parts]


def _is_long(filled: list[list[list[Block]]]) -> bool:
    return any(len(parts) > 1 for row in filled for parts in row)


def _grid(rows: list[list[tuple[LexborNode, list[Block]]]]) -> list[list[str]]:
    """A merged cell stands in each place that it covers."""
    places: list[dict[int, str]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell, parts in row:
            while left in places[top]:
                left += 1
            text = " ".join(" ".join(part.text for part in parts).split())
            width = _span(cell, "colspan") if left < MOST_SPANNED else 1
            for covered in places[top : top + _span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(left, left + width), text))
    return [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in places]


def _span(cell: LexborNode, attribute: str) -> int:
    stated = (cell.attributes.get(attribute) or "")[:4]
    return min(max(int(stated), 1), MOST_SPANNED) if stated.isdecimal() else 1


def _tidy(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.translate(NO_BOLD).split(LINE_BREAK))))
