"""How often, and on how many sockets, callers may talk. Used from the event loop only."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.settings import Settings


class Rate:
    """A token bucket for each caller, which holds one minute's allowance."""

    def __init__(self, per_minute: int) -> None:
        self._size = per_minute
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # tokens and when, oldest first

    def allows(self, caller: str, now: float) -> bool:
        while self._buckets and next(iter(self._buckets.values()))[1] < now - 60:  # Full again, so the same as new.
            self._buckets.popitem(last=False)
        tokens, then = self._buckets.pop(caller, (self._size, now))
        tokens = min(self._size, tokens + (now - then) * self._size / 60)
        self._buckets[caller] = (tokens - 1 if tokens >= 1 else tokens), now
        return tokens >= 1


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sessions, self._addresses = Rate(settings.session_rate), Rate(settings.address_rate)
        self._sockets: Counter[str] = Counter()
        self._open = 0

    def spend(self, session: str | None, address: str) -> None:
        if not self._settings.rate_limit:
            return
        now = time.monotonic()
        # The session comes first, so that one flood does not use up the allowance of a whole campus.
        if session and not self._sessions.allows(session, now):
            raise RefusedError("rate_limited", "You are sending messages too quickly. Please wait a moment.")
        if not self._addresses.allows(address, now):
            raise RefusedError("rate_limited", "Too many messages are coming from your network. Please wait a moment.")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._open >= self._settings.max_connections:
            raise RefusedError("unavailable", "The chat has too many connections just now. Please try again shortly.")
        if self._sockets[address] >= self._settings.address_connections:
            raise RefusedError(
                "unavailable", "Your network has too many connections to the chat. Please try again shortly."
            )
        self._open += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
