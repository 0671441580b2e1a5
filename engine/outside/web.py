"""One HTTP request, within a deadline and a size, of which nothing reaches a log."""

import logging
import os
import time
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx

from threadline.engine.files import MEGABYTE
from threadline.engine.outside.faults import CHECK_ADDRESS, Fate, OutsideError, network_fault

LIMIT_MB = 10

# httpx logs every address at INFO. Ours hold a patron's search, a card number or a webhook's token.
_quiet = ContextVar("quiet", default=False)
logging.getLogger("httpx").addFilter(lambda record: not _quiet.get())


@dataclass(frozen=True)
class Fetched:
    status: int
    content: bytes


def fetch(name: str, method: str, url: httpx.URL | str, deadline: float, **options: Any) -> Fetched:
    """`name` stands for the server in errors, `deadline` is on the monotonic clock, and the options are httpx's."""
    seconds = deadline - time.monotonic()
    if seconds <= 0:
        raise OutsideError(f"{name} was too slow to leave time for another request.", fate="unsent")
    token = _quiet.set(True)
    try:
        with _client(os.environ.get("SSL_CERT_FILE")).stream(method, url, timeout=seconds, **options) as response:
            return Fetched(response.status_code, _content(name, response, deadline))
    except httpx.RemoteProtocolError:
        raise OutsideError(f"{name} closed the connection, or did not answer in HTTP.", CHECK_ADDRESS) from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise network_fault(name, error, _fate(error)) from None
    finally:
        _quiet.reset(token)


def _content(name: str, response: httpx.Response, deadline: float) -> bytes:
    content = bytearray()
    for block in response.iter_bytes():
        content += block
        if time.monotonic() > deadline:  # httpx times each read, not the whole.
            raise TimeoutError
        if len(content) > LIMIT_MB * MEGABYTE:
            raise OutsideError(f"{name} sent more than {LIMIT_MB} MB.")
    return bytes(content)


def _fate(error: Exception) -> Fate:
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.PoolTimeout | httpx.InvalidURL):
        return "unsent"
    return "pending" if isinstance(error, httpx.TimeoutException | TimeoutError) else "ended"


@cache
def _client(certificates: str | None) -> httpx.Client:
    """One for each value of SSL_CERT_FILE, which httpx reads as it starts. All users share it, so it has no cookies."""
    return httpx.Client(cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])))
