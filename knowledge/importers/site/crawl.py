"""Walk a site from an address, through its sitemap and its links."""

import hashlib
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from urllib.parse import urlsplit

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from threadline.engine.errors import FileError
from threadline.engine.files import MEGABYTE, decode
from threadline.knowledge.importers.documents.document import Document
from threadline.knowledge.importers.documents.importer import add_documents
from threadline.knowledge.importers.documents.page import asks_not_to_be_indexed
from threadline.knowledge.importers.documents.reading import read_document
from threadline.knowledge.importers.draft import DraftPack, counted
from threadline.knowledge.importers.site.addresses import DOCUMENTS, Scope, identity, normalised, suffix_of
from threadline.knowledge.importers.site.fetching import (
    DOCUMENT_TYPES,
    Fetched,
    Fetcher,
    FetchError,
    MissingError,
    RefusedError,
)
from threadline.knowledge.importers.site.page_cache import Page, cached_pages, keep_pages
from threadline.knowledge.importers.site.sitemaps import listed_addresses
from threadline.knowledge.sources import MOST_PAGES

SITE_MB = 500
SITE_MINUTES = 60
MOST_FAILURES = 10  # in a row, after which the site is left alone
OTHER_DOCUMENTS = (".xls", ".xlsx", ".ppt", ".pptx", ".csv", ".odt", ".rtf")
TYPES = {**DOCUMENT_TYPES, "text/html": ".html", "application/xhtml+xml": ".html", "text/markdown": ".md"}


def import_site(
    address: str, pack: DraftPack, most_pages: int = MOST_PAGES, tell: Callable[[int, int], object] | None = None
) -> None:
    """Add the sections of the pages beneath an address, and of the documents that they link to."""
    scope = Scope.of(address)
    columns = TextColumn("Reading"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with closing(Fetcher(scope)) as fetcher, Progress(*columns, console=Console(stderr=True)) as progress:
        crawl = Crawl(scope, fetcher, pack)
        crawl.begin()
        task = progress.add_task("", total=1)
        while crawl.waiting and not crawl.stops(most_pages):
            total = min(crawl.visits + len(crawl.waiting), most_pages)
            progress.update(task, completed=crawl.visits, total=total)
            if tell:
                tell(crawl.visits, total)
            crawl.visit(crawl.waiting.popleft())
        progress.update(task, completed=crawl.visits, total=crawl.visits)
    absent = {url: page for url, page in crawl.cached.items() if url in pack.unread}
    keep_pages(scope.start, absent | crawl.pages)
    documents = crawl.documents()
    pack.read.append(f"{counted(len(documents), 'page')} beneath {scope.start}")
    add_documents(documents, pack, alike=[page.document for page in absent.values()])
    if not pack.drafts:
        causes = [f"{reason}: {items[0]}" for reason, items in pack.notes.items()][-1:]
        remedy = "If scripts draw its pages, save them from a browser and import the folder."
        raise FileError(address, f"has no text to answer from{''.join(f' ({cause})' for cause in causes)}. {remedy}")


class Crawl:
    """The addresses that wait to be read, and the pages that have been."""

    def __init__(self, scope: Scope, fetcher: Fetcher, pack: DraftPack) -> None:
        self.scope, self.fetcher, self.pack = scope, fetcher, pack
        self.waiting: deque[str] = deque()
        self.pages: dict[str, Page] = {}
        self.visits = 1
        self._known, self.cached = {identity(scope.start)}, cached_pages(scope.start)
        self._deadline, self._failures = time.monotonic() + 60 * SITE_MINUTES, 0

    def begin(self) -> None:
        """Read robots.txt, the first page and the sitemaps. An address with no page of its own may have some below."""
        start = self.scope.start
        try:
            sitemaps = self.fetcher.read_robots()
        except FetchError as error:
            raise FileError(start, f"is down: its robots.txt {error}. Check the address, or try later.") from error
        absent = None
        try:
            page = self._read(start)
            if urlsplit(page.document.url).path.strip("/"):  # Many sites send a page that is gone to their front page.
                self.scope.widen(page.document.url)
            elif any(self.scope.paths):
                raise MissingError("leads to the site's front page")
            self._take(start, page)
        except MissingError as error:
            absent = error
        except FetchError as error:
            raise FileError(start, f"{error}. Check the address, or try later.") from error
        failed: list[str] = []
        if suffix_of(start) not in DOCUMENTS:
            for url in listed_addresses(self.fetcher, self.scope, sitemaps, failed):
                self._add(url)
        self.pack.note("Sitemaps that could not be read", *failed)
        self.pack.complete = not failed
        if absent and not self.waiting:
            raise FileError(start, f"{absent}. Check the address.")

    def stops(self, most_pages: int) -> bool:
        """Whether a limit has been reached, which the report then says."""
        reached = {
            f"the limit of {most_pages:,} pages (see --max-pages)": self.visits >= most_pages,
            f"the limit of {SITE_MB} MB": self.fetcher.received > SITE_MB * MEGABYTE,
            f"the limit of {SITE_MINUTES} minutes": time.monotonic() > self._deadline,
            f"{MOST_FAILURES} failures in a row": self._failures >= MOST_FAILURES,
        }
        cause = next((cause for cause, is_reached in reached.items() if is_reached), None)
        if cause:
            self.pack.note(f"Pages that were not read, after {cause}", *self.waiting)
            self.pack.complete = False
        return bool(cause)

    def visit(self, url: str) -> None:
        self.visits += 1
        try:
            page = self._read(url)
        except MissingError as error:
            self.pack.note("Links that lead nowhere", f"{url} {error}")
            self.pack.missing.add(url)
        except RefusedError as error:
            self.pack.note("Pages that were passed over", f"{url} {error}")
        except FetchError as error:
            self.pack.note("Pages that could not be read", f"{url} {error}")
            self.pack.unread.add(url)
            self.pack.complete = False
            self._failures = 0 if str(error).startswith(("answers 40", "is larger")) else self._failures + 1
        except FileError as error:
            self.pack.note("Files that could not be read", f"{url} {error.problem}")
            self.pack.unread.add(url)
        else:
            self._failures = 0
            if self.scope.has_page(page.document.url) or not page.document.links:
                self._take(url, page)
            else:
                self.pack.note("Pages that were passed over", f"{url} leads out, to {page.document.url}")

    def documents(self) -> dict[str, Document]:
        """By their address, in an order that does not depend on how they were found."""
        found = {page.document.url: page.document for page in self.pages.values() if page.indexed}
        return {url: found[url] for url in sorted(found, key=lambda url: ("?" in url, url))}

    def _read(self, url: str) -> Page:
        cached = self.cached.get(url)
        fetched = self.fetcher.get(url, cached.validators if cached else None)
        if cached and fetched.url != cached.document.url:
            cached, fetched = None, self.fetcher.get(url)
        if cached and fetched.content is None:
            return cached
        content = fetched.content or b""
        digest = hashlib.sha256(content).hexdigest()
        if cached and cached.digest == digest:
            return replace(cached, validators=fetched.validators)
        suffix = _suffix(fetched)
        document = read_document(content, suffix, url, fetched.url)
        document.links = list(dict.fromkeys(filter(None, map(normalised, dict.fromkeys(document.links)))))
        indexed = suffix != ".html" or not asks_not_to_be_indexed(decode(content, url))
        return Page(document, digest, fetched.validators, indexed)

    def _take(self, url: str, page: Page) -> None:
        self.pages[url] = page
        self._known.add(identity(page.document.url))
        if not page.indexed:
            self.pack.note("Pages that were passed over", f"{url} asks not to be indexed")
        for link in page.document.links:
            self._follow(link)

    def _follow(self, link: str) -> None:
        if self.scope.on_host(link) and identity(link) in self._known:
            return
        suffix = suffix_of(link)
        if self.scope.has_page(link) or (suffix in DOCUMENTS and self.scope.on_host(link)):
            self._add(link)
        elif suffix in DOCUMENTS + OTHER_DOCUMENTS:
            self.pack.note("Linked files that are on another host, or of another kind", link)

    def _add(self, url: str) -> None:
        if identity(url) not in self._known:
            self._known.add(identity(url))
            self.waiting.append(url)


def _suffix(fetched: Fetched) -> str:
    """Its kind, by what the server says. Servers often say only that a document is bytes."""
    named = suffix_of(fetched.url)
    if fetched.kind in TYPES:
        return TYPES[fetched.kind]
    if named in (*DOCUMENTS, ".txt", ".md"):
        return named
    if (fetched.content or b"").startswith(b"%PDF"):
        return ".pdf"
    if not fetched.kind:
        return ".html"
    raise RefusedError(f"is not a page, a PDF or a Word file ({fetched.kind})")
