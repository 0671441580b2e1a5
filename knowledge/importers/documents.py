"""Documents: each section becomes a destination."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from engine.errors import FileError
from engine.files import read_text
from engine.language.english.words import clean, words
from knowledge.importers.draft import Draft, DraftPack, shortened, title_of
from knowledge.importers.markup import LINKABLE, TAG, Block, blocks, from_markdown, reply_text
from knowledge.importers.plain_text import plain_blocks
from knowledge.importers.source import FILE_MB, Source
from knowledge.json_lines import read_json_lines
from knowledge.writer import literal, slug

MARKDOWN, HTML, JSON_LINES = (".md", ".markdown", ".mdx"), (".html", ".htm", ".xhtml"), (".jsonl", ".ndjson")
SUFFIXES = (*MARKDOWN, *HTML, *JSON_LINES, ".txt", ".text")
FRONT_MATTER = re.compile(r"\A---\n(.*?)\n(?:---|\.\.\.)\n", re.DOTALL)
STATED_ID = re.compile(r"\s*\{:? *#([^\s{}]+) *\}$")
FURNITURE = (
    "nav, body > header, body > footer, body > aside, [role=navigation], [role=banner], [role=contentinfo], "
    "[role=search], #footer, .breadcrumb, .breadcrumbs, .headerlink, .skip-link"
)
PARAGRAPH_WORDS = 12  # Where there are no headings, a shorter paragraph joins the next.


@dataclass(frozen=True)
class Section:
    headings: tuple[str, ...]
    text: str
    id: str | None = None


def import_document(source: Source, path: Path, pack: DraftPack) -> None:
    before = len(pack.drafts)
    if path.suffix.lower() in JSON_LINES:
        for line, record in list(read_json_lines(path)):  # A broken line stops the file before any of it is taken.
            _add_record(record, source.name(path, line), path, pack)
    else:
        _add_sections(source.name(path), path, pack)
    if len(pack.drafts) == before:
        remedy = ' Each line needs "text", and may have "id" and "title".' if path.suffix.lower() in JSON_LINES else ""
        raise FileError(path, f"has no text to answer from.{remedy}")


def _add_record(record: dict[str, Any], origin: str, path: Path, pack: DraftPack) -> None:
    values = {key.lower(): str(value).strip() for key, value in record.items() if isinstance(value, str | int | float)}
    text = values.get("text") or values.get("content") or values.get("body") or ""
    text = reply_text(text) if TAG.search(text) or "](" in text or "**" in text else text
    if not words(text):
        pack.note("Sections with no text", f"{origin} {shortened(json.dumps(record, ensure_ascii=False), 60)}")
        return
    title = clean(values.get("title", ""))
    document = values.get("document") or values.get("source") or title or path.name
    cited = f"{document} ({values['url']})" if LINKABLE.match(values.get("url", "")) else document
    name = _name(values.get("id") or values.get("_id"), title or shortened(text, 40), origin, pack)
    pack.add(Draft(name, title or shortened(text, 60), literal(text), origin, source=clean(cited)))


def _add_sections(origin: str, path: Path, pack: DraftPack) -> None:
    text = re.sub(r"\r\n?", "\n", read_text(path, FILE_MB)).removeprefix("\ufeff")
    title, url, parts = _read(path, text)
    pack.note_dead_links(origin, "" if url else text)
    tops = [part.text for part in parts if part.level == 1]
    title = clean(tops[0] if len(tops) == 1 else title) or title_of(path.stem)
    headed = any(part.level for part in parts[1:])
    for section in _sections(parts, title) if headed else _paragraphs(parts, title):
        name = _name(section.id, section.headings[-1], origin, pack)
        cited = f"{title} ({url or path.name})"
        pack.add(Draft(name, " / ".join(section.headings), literal(section.text), origin, source=cited))


def _name(stated: str | None, title: str, origin: str, pack: DraftPack) -> str:
    stated = clean(stated or "")
    if stated and stated not in pack.drafts:
        return stated
    name = slug(stated or title, pack.drafts)
    if stated:
        pack.note("Ids that were already taken", f"{origin} '{stated}' is now '{name}'")
    return name


def _read(path: Path, text: str) -> tuple[str, str, list[Block]]:
    """The title and address that a document states, and its content."""
    if path.suffix.lower() in HTML:
        return _read_page(LexborHTMLParser(text))
    if path.suffix.lower() not in MARKDOWN:
        return "", "", plain_blocks(text)
    front = FRONT_MATTER.match(text)
    title = re.search(r"^title:[ \"']*(.+?)[ \"']*$", front[1], re.MULTILINE) if front else None
    parts = blocks(from_markdown(text[front.end() if front else 0 :]))
    return title[1] if title else "", "", [_with_stated_id(part) for part in parts]


def _read_page(page: LexborHTMLParser) -> tuple[str, str, list[Block]]:
    title, canonical = page.css_first("title"), page.css_first("link[rel=canonical], base[href]")
    url = (canonical.attributes.get("href") or "") if canonical else ""
    url = url if LINKABLE.match(url) else ""
    while furniture := page.css_first(FURNITURE):  # one at a time, as they may hold each other
        furniture.decompose()
    return title.text() if title else "", url, blocks(page.css_first("main, [role=main]") or page.body, url)


def _with_stated_id(part: Block) -> Block:
    stated = STATED_ID.search(part.text) if part.level else None
    return Block(part.text[: stated.start()], part.level, stated[1]) if stated else part


def _sections(parts: Sequence[Block], title: str) -> Iterator[Section]:
    path: list[Block] = []
    texts: list[str] = []
    for part in (*parts, Block("", 1)):
        if not part.level:
            texts.append(part.text)
            continue
        if words(" ".join(texts)):
            yield Section(tuple(h.text for h in path) or (title,), "\n".join(texts), path[-1].id if path else None)
        path, texts = [*(heading for heading in path if heading.level < part.level), part], []


def _paragraphs(parts: Sequence[Block], title: str) -> Iterator[Section]:
    """A document with no headings below its title has a section for each paragraph."""
    texts: list[str] = []
    for part in parts:
        if part.level or not words(part.text):
            continue
        continues = re.match(r"- |\d+\. ", part.text)
        if texts and (continues or texts[-1].endswith(":") or len(words(texts[-1])) < PARAGRAPH_WORDS):
            texts[-1] += "\n" + part.text
        else:
            texts.append(part.text)
    if len(texts) == 1:
        yield Section((title,), texts[0], parts[0].id)
    else:
        yield from (Section((title, shortened(text, 50)), text) for text in texts)
