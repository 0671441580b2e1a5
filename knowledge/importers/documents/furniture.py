"""Take away what surrounds a page's content: navigation, cookie notices and footers."""

import re
from collections import Counter
from collections.abc import Sequence

from selectolax.lexbor import LexborNode

from threadline.knowledge.importers.documents.document import Document
from threadline.knowledge.importers.headings import is_question
from threadline.knowledge.importers.markup import Block

FURNITURE = "Navigation, cookie notices and footers"
REPEATED = "Text at the top or foot of most pages"
ALWAYS = "nav, [role=navigation], [role=banner], [role=contentinfo], [role=search], dialog, .headerlink"
AROUND = ("header", "footer", "aside")
NAMED = re.compile(
    r"(?:^|\s)(?:(?:site|page|global|main)[-_]?)?(?:footer|masthead|breadcrumbs?|skip[-_]?(?:link|nav|to)\S*)(?:\s|$)"
)
LINKS = re.compile(r"nav|menu|sidebar|breadcrumb|social|share|pagination|pager|toc\b|related|header|footer")
COOKIES = re.compile(r"cookie|consent|gdpr|onetrust|\bcc-(?:window|banner)")
NOTICE = re.compile(r"banner|notice|consent|bar|popup|modal|dialog|message|law|warning|notif|alert|onetrust|window")
TO_TOP = re.compile(
    r"\W*((back|return|go) to (the )?top( of (the )?page)?|top|skip to .{1,30}|(expand|collapse) all)\W*"
)
MENU_LINKS = 6
NOTICE_WORDS = 200
REPEATED_FROM = 3  # pages


def strip_furniture(body: LexborNode) -> int:
    """Remove it in place. Returns how many words went."""
    always = {node.mem_id for node in body.css(ALWAYS)}
    whole, removed = _size(body), 0
    waiting = [(child, False) for child in body.iter()]
    while waiting:
        node, in_content = waiting.pop()
        if not node.is_element_node:
            continue
        if (node.mem_id in always or _is_furniture(node, in_content, whole)) and not node.css_first("main"):
            title = node.css_first("h1") if node.tag == "header" and not node.css_first("h1 a, nav") else None
            if title:
                node.insert_before(title)
            removed += _size(node) - (_size(title) if title else 0)
            node.decompose()
        else:
            inside = in_content or node.tag in ("main", "article", "section", "details")
            waiting += ((child, inside or node.attributes.get("role") == "main") for child in node.iter())
    return removed


def strip_repeated(documents: Sequence[Document]) -> None:
    """Remove from the start and end of each page what most pages have there, however it is marked up."""
    uses = Counter(text for document in documents for text in {block.text for block in document.blocks})
    enough = max(REPEATED_FROM, 0.6 * len(documents))
    for document in documents:
        own = [index for index, block in enumerate(document.blocks) if uses[block.text] < enough]
        if not own or (document.blocks[own[-1]].level and own[-1] == own[0]):
            continue
        start, end = own[0], _end_of_content(document.blocks, own[-1])
        while start and document.blocks[start - 1].level and not document.blocks[start].level:
            start -= 1  # Pages may share a heading.
        gone = document.blocks[:start] + document.blocks[end:]
        document.leave_out(REPEATED, sum(len(block.text.split()) for block in gone))
        document.blocks = document.blocks[start:end]


def _end_of_content(blocks: list[Block], last_own: int) -> int:
    """A heading of the page's own keeps the text beneath it, even where other pages say the same."""
    return last_own + (2 if blocks[last_own].level else 1)


def _is_furniture(node: LexborNode, in_content: bool, whole: int) -> bool:
    names = f"{node.id or ''} {node.attributes.get('class') or ''}".lower()
    if node.tag in AROUND and not in_content:
        return not (node.tag == "header" and _labels_a_panel(node))
    if node.tag in ("a", "button"):
        return bool(TO_TOP.fullmatch(node.text().strip().lower()) or NAMED.search(names))
    if node.tag in ("ul", "ol", "dl") and (_is_contents(node) or (not in_content and _is_menu(node))):
        return True
    if COOKIES.search(names) or node.attributes.get("role") in ("dialog", "alertdialog"):
        return _is_notice(node, names)
    if NAMED.search(names):
        return 2 * _size(node) < whole or (not in_content and not node.css_first("h1, h2"))
    return bool(LINKS.search(names)) and not _labels_a_panel(node) and _is_links(node)


def _is_notice(node: LexborNode, names: str) -> bool:
    """A privacy page's own section on cookies is content."""
    asks = NOTICE.search(names) or node.css_first("button, [role=button], a[href='#']") or not node.css_first("h2, h3")
    named_so = "cookie" in node.text().lower() and node.tag not in ("h1", "h2", "h3", "h4", "details", "dt", "dd")
    return bool(asks) and named_so and (_size(node) <= NOTICE_WORDS or bool(NOTICE.search(names)))


def _labels_a_panel(node: LexborNode) -> bool:
    names = node.attributes.get("class") or ""
    return is_question(" ".join(node.text().split())) or bool(re.search("accordion|card|panel|faq", names))


def _is_links(node: LexborNode) -> bool:
    links = node.css("a[href]")
    return len(links) > 1 and sum(map(_size, links)) > 0.7 * _size(node) and not node.css_first("h1")


def _is_contents(node: LexborNode) -> bool:
    """A list of links to the sections below."""
    links = [link for link in node.css("a[href*='#']") if "/" not in (link.attributes["href"] or "")]
    return len(links) > 1 and sum(map(_size, links)) >= 0.8 * _size(node) and not node.css_first("dd p")


def _is_menu(node: LexborNode) -> bool:
    """Many short links to the site's own pages, and nothing else."""
    links = [link for link in node.css("a[href]") if not re.search(r"//|\.pdf|\.doc", link.attributes["href"] or "")]
    return len(links) >= MENU_LINKS and 0.8 * _size(node) <= sum(map(_size, links)) <= 2.5 * len(links)


def _size(node: LexborNode) -> int:
    return len(node.text(separator=" ").split())
