"""Who is served next, and who is turned away. It has no threads and does no waiting: it is told the time."""

import math
from collections import Counter, deque
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal

from threadline.engine.channels.web.refusals import BusyError

Kind = Literal["turn", "errand"]  # An errand, such as a hello, costs a fraction of a turn.


class Standing(IntEnum):
    UNDER_WAY = 0
    NEW = 1
    HASTY = 2  # sends again sooner than a person could, or than it was told to


# A reply is due within 3 s. These leave room for the estimate's error.
PATIENCE_SECONDS = 2.3  # the longest expected wait that is let in
PROMISED_SECONDS = 2.5  # Nobody who was let in is overtaken beyond this.
LATEST_START_SECONDS = 2.8
# A full line swallows a burst. Where the rush lasts it would only keep everyone waiting, so it is then kept short.
RUSH_SECONDS = 1.0  # after a refusal
PATIENCE_IN_A_RUSH = {Standing.UNDER_WAY: PATIENCE_SECONDS, Standing.NEW: 0.6, Standing.HASTY: 1.0}
# A crowd is the callers of one address and one standing, when they ask for most of the server.
CROWD_SHARE, CROWD_SECONDS = 0.7, 1.0
CROWD_PATIENCE_IN_A_RUSH = 1.5
FIRST_PACE: dict[Kind, float] = {"turn": 0.015, "errand": 0.001}
LEARNING_RATE = 0.05
OUTLIER = 5  # times the pace. One slow job, such as the first to import something, says little of the next.
OWN_PACES = 3  # from the head of the line to the reply: a place must come free, and the time is then shared
SURELY = 0.75  # of an estimate


@dataclass(frozen=True)
class Caller:
    session: str = ""  # A session's jobs run in order, one at a time.
    address: str = ""
    standing: Standing = Standing.UNDER_WAY
    gone: Callable[[], bool] = lambda: False


@dataclass(frozen=True, eq=False)
class Ticket:
    caller: Caller
    kind: Kind
    arrived: float

    @property
    def group(self) -> tuple[str, Standing, Kind]:
        return self.caller.address, self.caller.standing, self.kind


class Line:
    """A newcomer passes those that it outranks, as far as that makes none of them late, or is refused there and then.

    A crowd ranks behind everyone else, so that no address can starve another. Otherwise standing decides.
    """

    def __init__(self) -> None:
        self._waiting: list[Ticket] = []
        self._recent: deque[Ticket] = deque()  # whether let in or not
        self._groups: Counter[tuple[str, Standing, Kind]] = Counter()  # of those
        self._kinds: Counter[Kind] = Counter()
        self._pace = dict(FIRST_PACE)
        self._refused_at = -math.inf

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def seconds(self) -> float:
        """How long it would take to serve all who wait."""
        return sum(count * self._pace[kind] for kind, count in self._kinds.items())

    def learn(self, kind: Kind, seconds: float) -> None:
        """A job has held up the line for this long."""
        pace = self._pace[kind]
        self._pace[kind] += LEARNING_RATE * (min(seconds, OUTLIER * pace) - pace)

    def join(self, ticket: Ticket, stalled: float = 0.0) -> None:
        """`stalled` is how long the line has stood still, and so how much longer it may be expected to."""
        self._count(ticket)
        if ticket.kind == "errand" and ticket.caller.standing == Standing.NEW:
            self._place_for(replace(ticket, kind="turn"), stalled)  # No use greeting one whose question has no room.
        self._waiting.insert(self._place_for(ticket, stalled), ticket)
        self._kinds[ticket.kind] += 1

    def first(self, busy: Container[str]) -> Ticket | None:
        """The next to be served, passing over the sessions that are `busy` with an earlier job."""
        return next((ticket for ticket in self._waiting if ticket.caller.session not in busy), None)

    def leave(self, ticket: Ticket) -> None:
        self._waiting.remove(ticket)
        self._kinds[ticket.kind] -= 1

    def hopeless(self, now: float) -> list[Ticket]:
        """Those whose client has gone, and those who will be late after all, because the line has slowed."""
        found, ahead = [], 0.0
        for ticket in self._waiting:
            if ticket.caller.gone() or now + SURELY * ahead > ticket.arrived + LATEST_START_SECONDS:
                found.append(ticket)
            else:
                ahead += self._pace[ticket.kind]
        return found

    def refusal(self, now: float) -> BusyError:
        self._refused_at = now
        return BusyError(max(1, math.ceil(self.seconds)))

    def _place_for(self, ticket: Ticket, stalled: float) -> int:
        now, rank, session = ticket.arrived, self._rank(ticket), ticket.caller.session
        place, ahead = len(self._waiting), stalled + self.seconds
        for other in reversed(self._waiting):
            would_be_late = now + ahead + self._pace[ticket.kind] > other.arrived + PROMISED_SECONDS
            if would_be_late or self._rank(other) <= rank or (session and other.caller.session == session):
                break
            place, ahead = place - 1, ahead - self._pace[other.kind]
        own = OWN_PACES * self._pace[ticket.kind] if place else 0  # The first is let in however slow the machine is.
        if ahead + own > self._patience(ticket):
            raise self.refusal(now)
        return place

    def _count(self, ticket: Ticket) -> None:
        self._recent.append(ticket)
        self._groups[ticket.group] += 1
        while self._recent[0].arrived < ticket.arrived - CROWD_SECONDS:
            old = self._recent.popleft().group
            self._groups[old] -= 1
            if not self._groups[old]:
                del self._groups[old]

    def _is_crowd(self, ticket: Ticket) -> bool:
        return self._groups[ticket.group] * self._pace[ticket.kind] > CROWD_SHARE * CROWD_SECONDS

    def _rank(self, ticket: Ticket) -> tuple[bool, Standing, bool]:
        return self._is_crowd(ticket), ticket.caller.standing, ticket.kind == "turn"

    def _patience(self, ticket: Ticket) -> float:
        if ticket.arrived - self._refused_at > RUSH_SECONDS:
            return PATIENCE_SECONDS
        patience = PATIENCE_IN_A_RUSH[ticket.caller.standing]
        return min(patience, CROWD_PATIENCE_IN_A_RUSH) if self._is_crowd(ticket) else patience
