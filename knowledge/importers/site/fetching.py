"""Fetch from one host: gently, within limits, and as its robots.txt allows."""

import time
import zlib
from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

import httpx
from protego import Protego

from threadline.engine.files import MEGABYTE
from threadline.knowledge.importers.markup import address
from threadline.knowledge.importers.site.addresses import Scope, normalised
from threadline.knowledge.importers.source import FILE_MB

ROBOT = "Threadline"
PAGE_MB = 5
SILENCE_SECONDS = 20
REQUEST_SECONDS = 60
PAUSE_SECONDS = 0.2  # between requests to another machine, at least
LONGEST_PAUSE = 60
MOST_REDIRECTS = 5
BUSY = (429, 503)
DOCUMENT_TYPES = {
    "application/pdf": ".pdf",
    "application/msword": ".doc",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
}


class FetchError(Exception):
    """An address could not be read this time. The message completes a sentence about it."""


class MissingError(FetchError):
    """The site says that there is no such page."""


class RefusedError(FetchError):
    """The address is not for this import to read."""


@dataclass(frozen=True)
class Fetched:
    url: str  # after any redirects
    content: bytes | None  # None where it is as it was
    kind: str  # its media type
    validators: dict[str, str]  # the headers with which to ask whether it has changed


class Fetcher:
    """One request at a time, with a rest after each that is as long as the request took."""

    def __init__(self, scope: Scope) -> None:
        local = urlsplit(scope.start).hostname in ("localhost", "127.0.0.1", "::1")
        headers = {"User-Agent": f"{ROBOT} (imports a site's own pages for its chatbot)", "Accept-Encoding": "gzip"}
        self._client = httpx.Client(headers=headers, timeout=SILENCE_SECONDS, trust_env=not local)
        self._scope, self._pause, self._ready = scope, 0 if local else PAUSE_SECONDS, 0.0
        self._robots = Protego.parse("")
        self.received = 0  # bytes

    def close(self) -> None:
        self._client.close()

    def read_robots(self) -> list[str]:
        """Obey robots.txt from now on, and return the sitemaps that it names. One that fails forbids everything."""
        try:
            content = self.get(urljoin(self._scope.start, "/robots.txt")).content or b""
        except (MissingError, RefusedError):
            return []
        self._robots = Protego.parse(content.decode("utf-8-sig", "replace"))
        self._pause = max(self._pause, min(self._robots.crawl_delay(ROBOT) or 0, LONGEST_PAUSE))
        return list(self._robots.sitemaps)

    def get(self, url: str, validators: dict[str, str] | None = None) -> Fetched:
        """Follow redirects, each of which must stay on the host and be allowed."""
        for _ in range(MOST_REDIRECTS + 1):
            if not self._scope.on_host(url):
                raise RefusedError(f"leads to another host: {url or 'an address that cannot be read'}")
            if not self._robots.can_fetch(url, ROBOT):
                raise RefusedError("is closed to robots by the site's robots.txt")
            response, content = self._request(url, validators or {})
            if response.status_code in BUSY:
                asked = response.headers.get("retry-after", "")[:6]
                self._ready = time.monotonic() + min(int(asked) if asked.isdecimal() else 1, LONGEST_PAUSE)
                response, content = self._request(url, validators or {})
            if not response.has_redirect_location:
                return _fetched(url, response, content)
            url = normalised(address(response.headers["location"], url))
        raise FetchError(f"redirects more than {MOST_REDIRECTS} times")

    def _request(self, url: str, headers: dict[str, str]) -> tuple[httpx.Response, bytes]:
        time.sleep(max(self._ready - time.monotonic(), 0))
        started = time.monotonic()
        try:
            with self._client.stream("GET", url, headers=headers) as response:
                return response, self._body(response, started) if response.is_success else b""
        except httpx.TimeoutException as error:
            raise FetchError(f"gave no answer in {SILENCE_SECONDS} s") from error
        except (httpx.HTTPError, httpx.InvalidURL, zlib.error, UnicodeError) as error:
            raise FetchError(f"cannot be reached ({str(error) or type(error).__name__})") from error
        finally:
            now = time.monotonic()
            self._ready = now + max(self._pause, min(now - started, 5))

    def _body(self, response: httpx.Response, started: float) -> bytes:
        kind = _kind(response)
        if kind.startswith(("image/", "video/", "audio/")):
            return b""
        limit_mb = PAGE_MB if kind == "text/html" else FILE_MB
        stated = response.headers.get("content-length", "")[:15]
        if stated.isdecimal() and int(stated) > limit_mb * MEGABYTE:
            raise _too_large(limit_mb)
        content = bytearray()
        for chunk in response.iter_raw():
            content += chunk
            self.received += len(chunk)
            if len(content) > limit_mb * MEGABYTE:
                raise _too_large(limit_mb)
            if time.monotonic() - started > REQUEST_SECONDS:
                raise FetchError(f"takes more than the limit of {REQUEST_SECONDS} s to arrive")
        return _unpacked(bytes(content), limit_mb)


def _unpacked(content: bytes, limit_mb: int) -> bytes:
    """Unpacked here, since httpx sets no limit. A sitemap may be packed twice: as a file, and for the journey."""
    for _ in range(2):
        if content.startswith(b"\x1f\x8b"):
            content = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(content, limit_mb * MEGABYTE + 1)
        if len(content) > limit_mb * MEGABYTE:
            raise _too_large(limit_mb)
    return content


def _too_large(limit_mb: int) -> FetchError:
    return FetchError(f"is larger than the limit of {limit_mb} MB")


def _kind(response: httpx.Response) -> str:
    return response.headers.get("content-type", "").partition(";")[0].strip().lower()


def _fetched(url: str, response: httpx.Response, content: bytes) -> Fetched:
    status, headers = response.status_code, response.headers
    if status == httpx.codes.NOT_MODIFIED:
        return Fetched(url, None, "", {})
    if not response.is_success:
        problem = f"answers {status} {httpx.codes.get_reason_phrase(status)}".strip()
        if status in (404, 410) or (url.endswith("/robots.txt") and response.is_client_error and status not in BUSY):
            raise MissingError(problem)
        raise FetchError(problem)
    validators = {"If-None-Match": headers.get("etag", "")}
    if headers.get("last-modified") != headers.get("date"):  # Otherwise it could change again within that second.
        validators["If-Modified-Since"] = headers.get("last-modified", "")
    return Fetched(url, content, _kind(response), {name: v for name, v in validators.items() if v and v.isascii()})
