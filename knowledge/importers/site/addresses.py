"""Which addresses belong to what is imported."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import urlsplit, urlunsplit

import httpx

from threadline.engine.errors import FileError

DOCUMENTS = (".pdf", ".docx", ".doc")
PAGES = (".html", ".htm", ".xhtml", ".php", ".asp", ".aspx", ".jsp", ".cfm", ".shtml")
NOT_PAGES = re.compile(
    r"\.(jpe?g|png|gif|svg|webp|ico|css|js|json|xml|rss|ics|zip|gz|mp[34]|mov|avi|woff2?|exe|dmg|xlsx?|pptx?|csv)$"
)
TRACKING = re.compile(r"(utm_\w+|fbclid|gclid|mc_[ce]id|phpsessid|jsessionid)=", re.IGNORECASE)
INDEX = re.compile(r"(?<=/)(index|default)\.\w+$", re.IGNORECASE)
LONGEST = 2000  # characters


def normalised(url: str) -> str:
    """Without its fragment and tracking parameters. Empty for what is not a web address."""
    try:
        parts = urlsplit(str(httpx.URL(url))) if len(url) <= LONGEST else urlsplit("")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.netloc
    except (ValueError, httpx.InvalidURL):
        return ""
    query = "&".join(pair for pair in parts.query.split("&") if pair and not TRACKING.match(pair))
    return urlunsplit((parts.scheme, parts.netloc, parts.path or "/", query, "")) if usable else ""


def identity(url: str) -> str:
    """The same for the addresses that servers give one page under."""
    parts = urlsplit(url)
    return f"{INDEX.sub('', parts.path).rstrip('/')}?{parts.query}"


def suffix_of(url: str) -> str:
    return PurePosixPath(urlsplit(url).path).suffix.lower()


@dataclass
class Scope:
    """One host, and on it the pages beneath some paths and any document."""

    start: str
    paths: list[str]

    @classmethod
    def of(cls, address: str) -> "Scope":
        start = normalised(address)
        if not start:
            remedy = "Write it like https://library.example.edu/help, with no name or password in it."
            raise FileError(re.sub(r"//[^/]*@", "//", address[:200]), f"is not an address that can be read. {remedy}")
        scope = cls(start, [])
        scope.widen(start)
        return scope

    def widen(self, url: str) -> None:
        """Take in what is beneath this address too."""
        path = INDEX.sub("", urlsplit(url).path)
        self.paths.append((path.removesuffix(suffix_of(url)) if suffix_of(url) in PAGES else path).rstrip("/"))

    def on_host(self, url: str) -> bool:
        """The same name and port. Between the usual ports, http and https count as one."""
        return bool(url) and urlsplit(url).netloc == urlsplit(self.start).netloc

    def has_page(self, url: str) -> bool:
        path = urlsplit(url).path
        stem = path.removesuffix(suffix_of(url)) if suffix_of(url) in PAGES else path
        beneath = any(stem == own or path.startswith(f"{own}/") for own in self.paths)
        return self.on_host(url) and beneath and not NOT_PAGES.search(path.lower())
