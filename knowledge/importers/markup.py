"""HTML and Markdown as a reply shows them: text, lists and [links](url)."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "summary": 7}
BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form
    header hr li main nav ol p pre section table tbody tfoot thead tr ul""".split()  # noqa: SIM905
) | frozenset(HEADINGS)
UNSEEN = frozenset(("script", "style", "head", "title", "template", "noscript", "svg", "iframe", "select", "-comment"))
INLINE = "a|abbr|b|big|br|button|cite|code|em|font|html|i|img|kbd|mark|s|small|span|strong|sub|sup|td|th|tt|u|wbr|o:p"
TAG = re.compile(rf"</?(?:{INLINE}|{'|'.join(sorted(BLOCKS | UNSEEN))})(?:\s[^<>]*)?/?>", re.IGNORECASE)
LINKABLE = re.compile(r"https?://|mailto:|tel:", re.IGNORECASE)
LINE_BREAK = "\ue000"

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
    id: str | None = None


def reply_text(text: str) -> str:
    """An answer that may be plain text, Markdown, HTML or a mix."""
    if not TAG.search(text) and TAG.search(html.unescape(text)):
        text = html.unescape(text)
    text = TAG.sub(lambda tag: tag[0].replace('\\"', '"'), text)
    return "\n".join(block.text for block in blocks(from_markdown(text, typed=True)))


def from_markdown(text: str, typed: bool = False) -> LexborNode | None:
    """In `typed` text, as of a cell, each line break is meant and indentation is not code."""
    return LexborHTMLParser(_markdown(typed).render(NOT_MARKUP.sub(lambda m: m[0].translate(HIDE), text))).body


def blocks(root: LexborNode | None, base: str = "") -> list[Block]:
    """The paragraphs, lists and headings under a node. Links are resolved against `base`."""
    return [Block(b.text.translate(SHOW), b.level, b.id) for b in _blocks(root, base) if b.text] if root else []


def link(label: str, url: str) -> str:
    """Only an address that works from a chat stays a link."""
    if not LINKABLE.match(url):
        return label
    bare = re.sub(r"^(mailto|tel):", "", url)
    url = url.replace(" ", "%20").replace("(", "%28").replace(")", "%29")
    if label.strip("/") in ("", bare.strip("/")) or not url.lower().startswith("http"):
        return bare if label.strip("/") in ("", bare.strip("/")) else f"{label} ({bare})"
    return f"[{re.sub(r'[][]', '', label)}]({url})"


@cache
def _markdown(typed: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"breaks": typed}).enable("table")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # `link` decides.
    parser.normalizeLink = parser.normalizeLinkText = lambda url: url  # type: ignore[method-assign,assignment]
    return parser.disable(["code", "reference"]) if typed else parser


def _blocks(node: LexborNode, base: str) -> Iterator[Block]:
    run = ""
    for child in node.iter(include_text=True):
        if child.tag in UNSEEN:
            continue
        if child.tag in BLOCKS or (child.tag != "a" and any(part.tag in BLOCKS for part in child.iter())):
            yield Block(_tidy(run))
            yield from _block(child, base)
            run = ""
        else:
            run += _inline(child, base)
    yield Block(_tidy(run))


def _block(node: LexborNode, base: str) -> Iterator[Block]:
    if node.tag in HEADINGS:
        yield Block(" ".join(node.text().split()).strip("¶ "), HEADINGS[node.tag], _anchor(node))
    elif node.tag in ("ul", "ol") and not node.css_first("h1, h2, h3, h4, h5, h6, summary"):
        yield Block("\n".join(_items(node, base)))
    elif node.tag == "table" and not node.css_first("h1, h2, h3, h4, td table"):  # Those only lay out a page.
        yield Block("\n".join(_rows(node, base)))
    elif node.tag == "pre":
        yield Block(node.text().strip())
    else:
        yield from _blocks(node, base)


def _anchor(heading: LexborNode) -> str | None:
    """Its own id, or that of the section that it opens."""
    parent = heading.parent
    opens = parent and parent.tag in ("section", "article", "details") and next(parent.iter()) == heading
    return heading.id or (parent.id if parent and opens else None)


def _items(node: LexborNode, base: str) -> Iterator[str]:
    start = node.attributes.get("start") or ""
    for number, item in enumerate(node.iter(), int(start) if start.isdecimal() else 1):
        text = "\n".join(block.text for block in _block(item, base) if block.text)
        if item.tag in ("ul", "ol"):
            yield text
        elif item.tag not in UNSEEN and (text or node.tag == "ol"):
            yield (f"{number}. " if node.tag == "ol" else "- ") + text.replace("\n", "\n  ")


def _rows(table: LexborNode, base: str) -> Iterator[str]:
    """Each row as a list item that names its columns, so that it can be quoted alone."""
    header: list[str] = []
    yield from (_tidy(caption.text()) for caption in table.css("caption"))
    rows = table.css("tr")
    for row in rows:
        cells = [" ".join(_tidy(_inline(cell, base)).split()) for cell in row.iter()]
        if row == rows[0] and len(rows) > 1 and all(cell.tag == "th" for cell in row.iter()):
            header = cells
        elif any(cells):
            names = header if len(header) == len(cells) else [""] * len(cells)
            yield "- " + "; ".join(f"{n}: {cell}" if n else cell for n, cell in zip(names, cells, strict=True) if cell)


def _inline(node: LexborNode, base: str) -> str:
    if node.tag == "-text":
        return node.text_content or ""
    if node.tag == "br":
        return LINE_BREAK
    if node.tag in UNSEEN:
        return ""
    if node.tag == "img":
        url = _address(node.attributes.get("src"), base)
        return f" {link(node.attributes.get('alt') or 'Image', url)} " if LINKABLE.match(url) else ""
    text = "".join(_inline(child, base) for child in node.iter(include_text=True))
    if node.tag == "a":
        label = node.text() if node.css_first("img") else text.replace(LINE_BREAK, " ")
        linked = link(" ".join(label.split()), _address(node.attributes.get("href"), base))
        return " " * text[:1].isspace() + linked + " " * text[-1:].isspace()
    return f" {text} " if node.tag in BLOCKS else text


def _address(url: str | None, base: str) -> str:
    try:
        return urljoin(base, url.strip().translate(SHOW)) if url else ""
    except ValueError:
        return ""


def _tidy(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split(LINE_BREAK))))
