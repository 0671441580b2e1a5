"""One run of a handler: on a thread of its own, within a time limit, and as one transaction."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from threadline.engine.storage.handler_threads import HandlerThreads

if TYPE_CHECKING:
    from threadline.engine.storage.transactions import Transaction

T = TypeVar("T")
MOST_HUNG = 64  # threads that outlived their limit. Past this, handlers are refused until some end.
ENDING_SECONDS = 0.75  # of a handler's time, kept back so that it can say what happened

CURRENT: ContextVar["Work | None"] = ContextVar("work", default=None)
_hung: set["Work"] = set()
_threads = HandlerThreads()


class Work:
    def __init__(self, rehearsal: bool) -> None:
        self.rehearsal = rehearsal
        self.transaction: Transaction | None = None  # begun by the first write
        self.abandoned = False
        self.deadline = math.inf  # on the monotonic clock
        self.kept: dict[object, Any] = {}
        self.closing = ExitStack()
        self._ending = threading.Lock()  # Either the commit or the time limit comes first, never both.

    def perform(self, job: Callable[[], T], seconds: float) -> T:
        """Raises what the job raises, or TimeoutError. What the job has not committed is discarded."""
        if len(_hung) >= MOST_HUNG:
            raise TimeoutError("too many earlier calls still hang")
        self.deadline = time.monotonic() + seconds
        result: Future[T] = Future()
        ended = threading.Event()
        _threads.start(partial(self._do, job, result), ended.set)
        ended.wait(seconds)
        if not result.done():
            self._abandon()
            if not result.done():
                raise TimeoutError(f"no reply in {seconds:g} seconds")
            _hung.discard(self)  # It may have ended just before it was counted.
        return result.result()

    def commit(self) -> None:
        with self._ending:
            if self.abandoned:
                raise TimeoutError
            if self.transaction and not self.rehearsal:
                self.transaction.commit()
        self.discard()

    def discard(self) -> None:
        transaction, self.transaction = self.transaction, None
        if transaction:
            transaction.close()

    def _do(self, job: Callable[[], T], result: "Future[T]") -> None:
        CURRENT.set(self)
        try:
            try:
                with self.closing:
                    value = job()
            finally:
                self.discard()
            result.set_result(value)
        except BaseException as error:
            result.set_exception(error)
        _hung.discard(self)

    def _abandon(self) -> None:
        _hung.add(self)
        self.abandoned = True
        # A commit under way is given a moment. If it is slower, the action's record settles it on the next try.
        if self._ending.acquire(timeout=0.5):
            self._ending.release()
            if transaction := self.transaction:
                threading.Thread(target=transaction.release, daemon=True).start()


def seconds_left() -> float:
    """How long the handler that is running may still wait for an outside system."""
    work = CURRENT.get()
    return work.deadline - time.monotonic() - ENDING_SECONDS if work else math.inf


@contextmanager
def no_longer_than(seconds: float) -> Iterator[None]:
    """Leave outside systems only this long within the block, for what a reply can do without."""
    work = CURRENT.get()
    assert work, "only a handler has a run"
    whole = work.deadline
    work.deadline = min(whole, time.monotonic() + seconds + ENDING_SECONDS)
    try:
        yield
    finally:
        work.deadline = whole


def kept_for_the_run(key: object, opening: Callable[[], AbstractContextManager[T]]) -> T:
    """Something such as a connection, opened on first use and closed when the handler's run ends."""
    work = CURRENT.get()
    assert work, "only a handler has a run"
    if key not in work.kept:
        work.kept[key] = work.closing.enter_context(opening())
    return work.kept[key]


@contextmanager
def apart_from_the_run() -> Iterator[None]:
    """Within it, a write is committed at once, and so outlasts a run that fails. The run must have written nothing."""
    work = CURRENT.get()
    assert not (work and (work.transaction or work.rehearsal))
    token = CURRENT.set(None)
    try:
        yield
    finally:
        CURRENT.reset(token)
