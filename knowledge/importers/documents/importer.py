"""Documents: each section becomes a destination."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from threadline.engine.language.english.words import clean
from threadline.knowledge.importers.documents.document import Document
from threadline.knowledge.importers.documents.furniture import strip_repeated
from threadline.knowledge.importers.documents.sections import Section, sections
from threadline.knowledge.importers.draft import Draft, DraftPack, counted, shortened, title_of
from threadline.knowledge.importers.headings import is_question, opens_entry
from threadline.knowledge.pack import MOST_DESTINATIONS
from threadline.knowledge.writer import literal, slug

OUTER_LENGTH = 40
TITLE_PARTS = re.compile(r" +(?:[|\u2013\u2014·»-]|::) +")
MADE_UP_TITLE = re.compile(r"^(untitled|microsoft (word|powerpoint)|document\d*$)|\.\w{3,4}$", re.IGNORECASE)
SAYS_NOTHING = re.compile(r"(faqs?|frequently asked questions|questions( and answers)?|q ?& ?a)( \(faqs?\))?", re.I)
LEAD_IN = re.compile(r"[^\W\d]+(?:[ ,]+[^\W\d]+){0,4}[.:!]?")
MADE_UP_ID = re.compile(r"\d")  # such as heading-3, which changes when a section is added


def add_documents(documents: Mapping[str, Document], pack: DraftPack, alike: Sequence[Document] = ()) -> None:
    """`documents` are by their file's name or their address. Those `alike` only help to tell what most pages repeat."""
    strip_repeated([*documents.values(), *alike])
    seen: dict[tuple[str, ...], str] = {}
    taken = []
    for origin, document in documents.items():
        if len(pack.drafts) > MOST_DESTINATIONS:
            break  # The import will be refused.
        for reason, amount in document.left_out.items():
            pack.note(reason, f"{origin} ({amount})")
        content = (document.title, *(block.text for block in document.blocks))
        if seen.setdefault(content, origin) != origin:
            pack.note("Copies of another document", f"{origin} (as {seen[content]})")
        elif count := _add_sections(origin, document, pack):
            taken.append(count)
        else:
            pack.note("Documents with no text to answer from", origin)
            pack.unread.add(origin)
    if taken:
        pack.read.append(f"{counted(sum(taken), 'section')} of {counted(len(taken), 'document')}")


def stated_name(stated: str | None, title: str, origin: str, pack: DraftPack) -> str:
    """The id that the source gives a section if it is free, and otherwise a name made from it or the title."""
    stated = clean(stated or "")
    if stated and stated not in pack.drafts:
        return stated
    name = slug(stated or title, pack.drafts)
    if stated:
        pack.note("Ids that were already taken", f"{origin} '{stated}' is now '{name}'")
    return name


def _add_sections(origin: str, document: Document, pack: DraftPack) -> int:
    title, fetched = _title(origin, document), origin == document.url
    uses: Counter[str] = Counter()
    found = sections(document.blocks, title)[: MOST_DESTINATIONS + 1]
    is_faq = sum(is_question(section.headings[-1]) for section in found) > 1
    for section in found:
        heading = section.headings[-1]
        if not section.text:
            reason = "Questions with no answer" if is_question(heading) else "Headings with no text"
            pack.note(reason, f"{origin} {shortened(heading)}")
            continue
        if is_faq and section.headings == (title,) and LEAD_IN.fullmatch(section.text):
            pack.note("Short lines above an FAQ's questions", f"{origin} {shortened(section.text)}")
            continue
        uses[heading] += 1
        above = [name for name in (title, *section.headings[:-1]) if not SAYS_NOTHING.fullmatch(name)]
        headings = tuple(dict.fromkeys((*above, heading)))
        asked = opens_entry(heading) and not section.part
        stated = None if fetched or MADE_UP_ID.search(section.id or "") else section.id
        wording = heading if asked or not fetched else " ".join(headings[-2:])
        draft = Draft(
            name=stated_name(stated, wording, origin, pack),
            title=_short_path(headings),
            text=literal(section.text),
            origin=origin,
            examples=(heading,) if asked else (),
            source=_citation(title, document.url, section),
            key=f"{origin}#{heading}#{uses[heading]}",
            document=origin,
            category=" / ".join(headings[:-1]),
        )
        pack.add(draft)
    return uses.total()


def _short_path(headings: tuple[str, ...]) -> str:
    """The document, and the last two headings. It is shown as a choice, so its end must not be crowded out."""
    *above, last = headings
    outer = dict.fromkeys(shortened(heading, OUTER_LENGTH) for heading in (*above[:1], *above[-1:]))
    return " / ".join([*outer, last])


def _title(origin: str, document: Document) -> str:
    """Its one top heading, else the title that it states less the site's name, else its file's name in words."""
    tops = [part.text for part in document.blocks if part.level == 1]
    stated = "" if MADE_UP_TITLE.search(document.title) else TITLE_PARTS.split(document.title)[0]
    opens = document.blocks and document.blocks[0].level == 1 and not is_question(tops[0])
    title = tops[0] if len(tops) == 1 or (opens and not stated and document.blocks[1].level) else stated
    return shortened(title) or title_of(PurePosixPath(unquote(origin.partition("?")[0])).stem)


def _citation(title: str, url: str, section: Section) -> str:
    """Such as "Rules / Laptops (https://example.org/rules#laptops)". A file's name is no use to a visitor."""
    heading = section.headings[-1]
    named = heading != title and not is_question(heading) and not section.text.startswith(heading.rstrip("."))
    label = f"{title} / {shortened(heading, 60)}" if named else title
    if not url:
        return label
    if section.anchor:
        fragment = "#" + quote(section.anchor, safe="=")
    elif heading != title and not url.lower().endswith((".docx", ".pdf")):
        # Browsers scroll to these words.
        fragment = "#:~:text=" + quote(" ".join(heading.rstrip(".").split()[:6]), safe="").replace("-", "%2D")
    else:
        fragment = ""
    return f"{label} ({url.partition('#')[0].replace(' ', '%20')}{fragment})"
