"""One run of a handler: on a thread of its own, within a time limit, and as one transaction."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from engine.storage.transactions import Transaction

T = TypeVar("T")
MOST_HUNG = 64  # threads that outlived their limit. Past this, handlers are refused until some end.

CURRENT: ContextVar["Work | None"] = ContextVar("work", default=None)
_hung: set["Work"] = set()


class Work:
    def __init__(self, rehearsal: bool) -> None:
        self.rehearsal = rehearsal
        self.transaction: Transaction | None = None  # begun by the first write
        self.abandoned = False
        self._ending = threading.Lock()  # Either the commit or the time limit comes first, never both.

    def perform(self, job: Callable[[], T], seconds: float) -> T:
        """Raises what the job raises, or TimeoutError. What the job has not committed is discarded."""
        if len(_hung) >= MOST_HUNG:
            raise TimeoutError("too many earlier calls still hang")
        result: Future[T] = Future()
        thread = threading.Thread(target=self._do, args=(job, result), name="threadline-handler", daemon=True)
        thread.start()
        thread.join(seconds)
        if not result.done():
            self._abandon()
            if not result.done():
                raise TimeoutError(f"no reply in {seconds:g} seconds")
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
