"""Run visitors' blocking work off the event loop, in the order that the line gives."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from threadline.engine.channels.web import processor
from threadline.engine.channels.web.line import LEARNING_RATE, Caller, Kind, Line, Ticket
from threadline.engine.channels.web.refusals import RefusedError

T = TypeVar("T")

COMPUTING = 2
LOOK_SECONDS = 0.02
LONG_HOLD_SECONDS, LONG_HOLD_TURNS = 0.5, 5  # A job has run very long once it is past both.
TURN_SECONDS = 30.0
ANYONE = Caller()


@dataclass(frozen=True)
class Job:
    work: Callable[[], Any]
    outcome: asyncio.Future[Any]


@dataclass
class Hold:
    """A job's hold on one of the places for computing."""

    since: float
    share: float = 0.0  # its part of the time since then, which is divided among all who compute


class Threads:
    """Only a few jobs compute at once, because more would spend their time passing the interpreter's lock around.

    A job that waits on a handler or the database, or runs very long, gives up its place and carries on beside them.
    That is looked for only while others wait, so a server that keeps up pays nothing for it.
    """

    def __init__(self, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.line = Line()
        self._most, self._clock = most, clock
        self._pool = ThreadPoolExecutor(most, "turn")
        self._waiting: dict[Ticket, Job] = {}
        self._computing: dict[Ticket, Hold] = {}
        self._busy: set[str] = set()  # sessions with a job running
        self._unfinished: Counter[str] = Counter()  # jobs of each session
        self._running = self._staff = 0
        self._started_at = self._shared_at = clock()
        self._usual_hold = 0.0  # of a turn that keeps its place to the end
        self._looking = False

    async def run(self, work: Callable[[], T], caller: Caller = ANYONE, kind: Kind = "errand") -> T:
        """Work that is refused as busy has not begun, and never will. Work that has begun runs to its end."""
        now = self._clock()
        ticket, job = Ticket(caller, kind, now), Job(work, asyncio.get_running_loop().create_future())
        self.line.join(ticket, stalled=now - self._started_at if self._running >= self._most else 0.0)
        self._waiting[ticket] = job
        self._unfinished[caller.session] += 1
        self._advance()
        limit = asyncio.timeout(TURN_SECONDS)
        try:
            async with limit:
                return await job.outcome
        except TimeoutError:
            if not limit.expired():
                raise
            raise RefusedError("unavailable", "That is taking too long. Please try again in a moment.") from None
        finally:
            if ticket in self._waiting:
                self._take(ticket)
            self._unfinished[caller.session] -= 1
            if not self._unfinished[caller.session]:
                del self._unfinished[caller.session]

    def is_serving(self, session: str) -> bool:
        return session in self._unfinished

    @contextmanager
    def staff_first(self) -> Iterator[None]:
        """Within it visitors have one place for computing, which leaves staff the other."""
        self._staff += 1
        try:
            yield
        finally:
            self._staff -= 1
            self._advance()

    def _advance(self) -> None:
        places = COMPUTING - bool(self._staff)
        while len(self._computing) < places and self._running < self._most and (ticket := self.line.first(self._busy)):
            if ticket.caller.gone():
                self._turn_away(ticket)
            else:
                self._start(ticket)
        if self._waiting and not self._looking:
            self._looking = True
            asyncio.get_running_loop().call_later(LOOK_SECONDS, self._look, self._clock(), processor.computed())

    def _start(self, ticket: Ticket) -> None:
        job, loop = self._take(ticket), asyncio.get_running_loop()
        self._started_at = self._share_out()
        self._computing[ticket] = Hold(self._started_at)
        self._running += 1
        if ticket.caller.session:
            self._busy.add(ticket.caller.session)
        try:
            future = loop.run_in_executor(self._pool, job.work)
        except RuntimeError as error:  # The system has no thread to give.
            future = loop.create_future()
            future.set_exception(error)
        future.add_done_callback(lambda done: self._finish(ticket, job, done))

    def _finish(self, ticket: Ticket, job: Job, done: asyncio.Future[Any]) -> None:
        self._running -= 1
        self._busy.discard(ticket.caller.session)
        if hold := self._computing.get(ticket):
            if ticket.kind == "turn":
                self._usual_hold += LEARNING_RATE * (self._clock() - hold.since - self._usual_hold)
            self._give_up_place(ticket)
        error = done.exception()
        if job.outcome.done():
            pass  # Its caller has stopped waiting.
        elif error:
            job.outcome.set_exception(error)
        else:
            job.outcome.set_result(done.result())
        self._advance()

    def _look(self, then: float, computed: float) -> None:
        self._looking, now = False, self._clock()
        is_idle = bool(self._computing) and processor.is_idle(computed, now - then)
        longest = max(LONG_HOLD_SECONDS, LONG_HOLD_TURNS * self._usual_hold)
        for ticket, hold in list(self._computing.items()):
            if (is_idle and hold.since <= then) or now - hold.since > longest:
                self._give_up_place(ticket)
        for ticket in self.line.hopeless(now):
            self._turn_away(ticket)
        self._advance()

    def _turn_away(self, ticket: Ticket) -> None:
        outcome = self._take(ticket).outcome
        if not outcome.done():
            left = RefusedError("timeout", "The connection closed before the message was read.")
            outcome.set_exception(left if ticket.caller.gone() else self.line.refusal(self._clock()))

    def _take(self, ticket: Ticket) -> Job:
        self.line.leave(ticket)
        return self._waiting.pop(ticket)

    def _give_up_place(self, ticket: Ticket) -> None:
        self._share_out()
        self.line.learn(ticket.kind, self._computing.pop(ticket).share)

    def _share_out(self) -> float:
        now = self._clock()
        for hold in self._computing.values():
            hold.share += (now - self._shared_at) / len(self._computing)
        self._shared_at = now
        return now
