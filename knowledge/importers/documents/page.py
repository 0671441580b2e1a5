"""Read a web page: its content, with the questions of an FAQ as headings however they are marked up."""

import html
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from threadline.engine.language.english.words import clean, words
from threadline.knowledge.importers.documents.document import PICTURES, Document
from threadline.knowledge.importers.documents.furniture import FURNITURE, strip_furniture
from threadline.knowledge.importers.headings import HEADING_WORDS, ORNAMENTS, PANEL, is_question, unnumbered
from threadline.knowledge.importers.markup import HOLDS_HEADING, LINKABLE, Block, address, blocks, heading_level
from threadline.knowledge.importers.shapes import mappings, text, texts

LABELS = (
    "[aria-expanded], [aria-controls], [data-toggle=collapse], [data-bs-toggle=collapse], [itemprop=name], button, "
    "label[for], [class*=question i], [class*=accordion i], [class*=faq i], [class*=toggle i], [class*=collaps i], "
    "[class*=panel-title], [class*=card-header], [class*=tab-title]"
)
LABEL_CLASS = re.compile(
    r"question(?!s)|(accordion|faq|toggle|collaps\w*|panel|card|tab)\S*?[-_]*(title|head|button|trigger|toggle|label|q\b)"
    r"|(^|\s)(accordion|collapsible)(\s|$)",
    re.IGNORECASE,
)
ICONS = (
    "svg, i[aria-hidden=true], span[aria-hidden=true], .material-icons, .material-symbols-outlined, "
    "a.anchor, a.header-anchor"
)
EMBEDDED = "Frames, videos and forms"
CONTROL = re.compile(r"\W*((show|read|see|view) (more|less|all)|more|menu|close|search|submit|print|share)\W*", re.I)


def read_page(markup: str, url: str = "") -> Document:
    """`url` is where it was fetched from. A saved page may state its own."""
    page = LexborHTMLParser(markup)
    url = url or _stated(page, "link[rel=canonical]", "href") or _stated(page, "meta[property='og:url']", "content")
    base = address(_attribute(page, "base[href]", "href"), url) or url
    title = page.css_first("head title")
    document = Document([], clean(title.text()) if title else "", url or (base if LINKABLE.match(base) else ""))
    robots = _attribute(page, "meta[name=robots i]", "content").lower() if url else ""
    if "nofollow" not in robots:
        document.links = [address(link.attributes.get("href"), base) for link in page.css("a[href], area[href]")]
    stated = [
        pair for script in page.css("script[type='application/ld+json']") for pair in _stated_pairs(script.text())
    ]
    page.strip_tags(["script", "style", "noscript", "template"])
    if page.body:
        content = _content(page.body, document)
        _mark_labels(content)
        document.blocks = blocks(content, base, document=True)
    document.blocks = _with_stated(document.blocks, stated, base)
    return document


def asks_not_to_be_indexed(markup: str) -> bool:
    """Whether the page tells robots to leave its content alone."""
    return "noindex" in markup.lower() and "noindex" in (
        _attribute(LexborHTMLParser(markup), "meta[name=robots i]", "content").lower()
    )


def _content(body: LexborNode, document: Document) -> LexborNode:
    removed = strip_furniture(body)
    content, whole = body, len(body.text(separator=" ").split())
    main = body.css_first("main, [role=main]")
    if main and 4 * (own := len(main.text(separator=" ").split())) >= whole:  # Some pages close it too early.
        content, removed = main, removed + whole - own
    document.leave_out(FURNITURE, removed)
    document.leave_out(PICTURES, len(content.css("img")))
    document.leave_out(EMBEDDED, len(content.css("iframe, video, audio, object, embed, select, textarea")))
    while icon := content.css_first(ICONS):  # one at a time, as they may hold each other
        icon.decompose()
    return content


def _mark_labels(content: LexborNode) -> None:
    """Make a heading of what opens each panel of an accordion."""
    for node in content.css(LABELS):
        if _is_label(node) and not _in_heading(node):
            node.attrs["role"], node.attrs["aria-level"] = "heading", str(PANEL)
    for button in reversed(content.css("button")):
        if not _in_heading(button) and not button.css_first(HOLDS_HEADING):
            button.decompose()


def _is_label(node: LexborNode) -> bool:
    label = " ".join(node.text(separator=" ").split()).strip(ORNAMENTS)
    parts = [part for part in node.css("p, li, h1, h2, h3, h4, h5, h6, summary, dt, dd") if words(part.text())]
    if not words(label) or CONTROL.fullmatch(label) or len(parts) > 1 or node.css_first(HOLDS_HEADING):
        return False
    attributes = node.attributes
    named = LABEL_CLASS.search(attributes.get("class") or "")
    if is_question(label):
        holds_answer = node.css_first("[class*=answer i], [class*=content i], [class*=body i]")
        return not holds_answer and bool(named or node.tag in ("button", "a", "label") or "itemprop" in attributes)
    opens = {"aria-expanded", "data-toggle", "data-bs-toggle"} & attributes.keys() and node.tag != "div"
    stands_alone = node.tag == "button" or not node.css_first("button, div, p")
    return bool((named and stands_alone) or opens) and len(label.split()) <= 2 * HEADING_WORDS


def _in_heading(node: LexborNode | None) -> bool:
    while node and not heading_level(node):
        node = node.parent
    return node is not None


def _stated_pairs(script: str) -> Iterator[tuple[str, str]]:
    """The questions and answers of schema.org's FAQPage and QAPage, wherever they stand in the JSON-LD."""
    try:
        waiting: list[Any] = [json.loads(script, strict=False)]
    except ValueError:
        return
    for value in waiting:
        if isinstance(value, dict) and "Question" in texts(value.get("@type")):
            answers = [text(answer.get("text")) for answer in mappings(value.get("acceptedAnswer"))]
            yield clean(html.unescape(text(value.get("name") or value.get("text")))), "<p>".join(answers)
        elif isinstance(value, dict | list):
            waiting.extend(value.values() if isinstance(value, dict) else value)


def _with_stated(parts: list[Block], stated: list[tuple[str, str]], base: str) -> list[Block]:
    """What the page shows comes first. JSON-LD tells which lines are questions, and adds those that a script draws."""
    answers = {_plain(question): (question, answer) for question, answer in stated if question and answer}
    marked = [Block(p.text, PANEL) if not p.level and _plain(p.text) in answers else p for p in parts]
    shown = {_plain(p.text) for p, below in pairwise(marked) if p.level and not below.level}
    marked = [part for part in marked if _plain(part.text) in shown or _plain(part.text) not in answers]
    for key, (question, answer) in answers.items():
        if key not in shown:
            written = LexborHTMLParser(html.unescape(answer) if "&lt;" in answer else answer).body
            marked += [Block(question, 2), *(Block(part.text) for part in blocks(written, base))]
    return marked


def _plain(question: str) -> str:
    return " ".join(words(clean(unnumbered(question))))


def _attribute(page: LexborHTMLParser, selector: str, name: str) -> str:
    node = page.css_first(selector)
    return (node.attributes.get(name) or "") if node else ""


def _stated(page: LexborHTMLParser, selector: str, name: str) -> str:
    url = _attribute(page, selector, name).strip()
    return url if url.lower().startswith(("http://", "https://")) else ""
