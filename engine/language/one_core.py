"""Keep NumPy to one core while a turn is taken.

A turn's matrices are too small to share out. OpenBLAS's other threads would spin between products, on the cores that
the encoder and other turns need.
"""

import threading
from contextlib import ContextDecorator, ExitStack
from functools import cache

from threadpoolctl import ThreadpoolController


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


class OneCore(ContextDecorator):
    """The limit holds for the whole process, so the first turn to begin sets it, and the last to end lifts it."""

    def __init__(self) -> None:
        self._lock, self._turns, self._limit = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._turns:
                self._limit.enter_context(_libraries().limit(limits=1))
            self._turns += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._turns -= 1
            if not self._turns:
                self._limit.close()


ONE_CORE = OneCore()
