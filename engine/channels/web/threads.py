"""Run blocking work off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from threadline.engine.channels.web.refusals import RefusedError

T = TypeVar("T")

THREADS = 256
COMPUTING = 2
LOOK_SECONDS = 0.02
MOST_LOOKS = 10
IDLE_SHARE = 0.25  # of one core
TURN_SECONDS = 30.0


class Threads:
    """Only a few jobs compute at once, because more would spend their time passing the interpreter's lock around.

    A job that waits on a handler or the database, or runs very long, gives up its place and carries on beside them.
    """

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, "turn")
        self._places = asyncio.Semaphore(COMPUTING)

    async def run(self, job: Callable[[], T], seconds: float | None = None) -> T:
        limit = asyncio.timeout(seconds or TURN_SECONDS)
        try:
            async with limit:
                async with self._places:
                    future = asyncio.get_running_loop().run_in_executor(self._pool, job)
                    await _while_computing(future)
                return await future
        except TimeoutError:
            if not limit.expired():
                raise
            raise RefusedError("unavailable", "That is taking too long. Please try again in a moment.") from None


async def _while_computing(job: asyncio.Future[T]) -> None:
    """Time alone would not tell: on a slow or busy machine every job would seem to be waiting."""
    for _ in range(MOST_LOOKS):
        used = time.process_time()
        await asyncio.wait([job], timeout=LOOK_SECONDS)
        if job.done() or time.process_time() - used < IDLE_SHARE * LOOK_SECONDS:
            return
