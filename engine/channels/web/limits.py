"""How often, and on how many sockets, callers may talk, over all workers. Used from the event loop only."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.settings import Settings
from threadline.engine.channels.web.tally import Table, Tally

ALL = "*"  # in place of an address
FULL_RETRY_SECONDS = 5
ROUNDING = 1e-6  # seconds


class Rate:
    """A token bucket for each caller, which holds one minute's allowance. It is kept as the time when it is full."""

    def __init__(self, per_minute: int, full_at: Table) -> None:
        self._interval, self._full_at = 60 / per_minute, full_at

    def spend(self, caller: str, now: float) -> int:
        """0 where a token was there to take, or else the seconds until there is one."""
        full_at = max(self._full_at[caller], now) + self._interval
        if (wait := full_at - now - 60 - ROUNDING) > 0:
            return math.ceil(wait)
        self._full_at[caller] = full_at
        return 0


class Limits:
    def __init__(self, settings: Settings, tally: Tally) -> None:
        self._settings, self._tally = settings, tally
        self._sessions = Rate(settings.session_rate, tally.sessions)
        self._addresses = Rate(settings.address_rate, tally.addresses)

    def spend(self, session: str | None, address: str) -> None:
        if not self._settings.rate_limit:
            return
        with self._tally.locked():
            now = time.monotonic()
            # The session comes first, so that one flood does not use up the allowance of a whole campus.
            if session and (wait := self._sessions.spend(session, now)):
                raise RefusedError("rate_limited", "You are sending messages too quickly. Please wait a moment.", wait)
            if wait := self._addresses.spend(address, now):
                message = "Too many messages are coming from your network. Please wait a moment."
                raise RefusedError("rate_limited", message, wait)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        with self._tally.locked():
            if self._open(ALL) >= self._settings.max_connections:
                message = "The chat has too many connections just now. Please try again shortly."
                raise RefusedError("unavailable", message, FULL_RETRY_SECONDS)
            if self._open(address) >= self._settings.address_connections:
                message = "Your network has too many connections to the chat. Please try again shortly."
                raise RefusedError("unavailable", message, FULL_RETRY_SECONDS)
            self._count(address, 1)
        try:
            yield
        finally:
            self._count(address, -1)

    def _open(self, address: str) -> float:
        return sum(sockets[address] for sockets in self._tally.sockets)

    def _count(self, address: str, change: int) -> None:
        own = self._tally.own_sockets
        for name in (ALL, address):
            own[name] = max(0, own[name] + change)
