"""Run blocking work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from engine.channels.web.refusals import RefusedError

T = TypeVar("T")

THREADS = 256
COMPUTING = 3
SLOW_SECONDS = 0.025
TURN_SECONDS = 30.0


class Threads:
    """Only a few jobs compute at once, because more would spend their time passing the interpreter's lock around.

    A job that runs long is waiting on a handler or the database. It gives up its place, and carries on beside them.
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
                    await asyncio.wait([future], timeout=SLOW_SECONDS)
                return await future
        except TimeoutError:
            if not limit.expired():
                raise
            raise RefusedError("unavailable", "That is taking too long. Please try again in a moment.") from None
