"""Keep a slow system from taking every thread, and a rush of users from swamping the system."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from threadline import outside

MOST_AT_ONCE = 8  # in one process
WAIT_SECONDS = 1.0


class Gate:
    """Lets a few callers through at once. The others wait briefly, and are then turned away."""

    def __init__(self) -> None:
        self._places = threading.BoundedSemaphore(MOST_AT_ONCE)

    @contextmanager
    def entered(self, name: str) -> Iterator[None]:
        """Hold a place for the block. `name` is the system's, for the error."""
        if not self._places.acquire(timeout=WAIT_SECONDS):
            raise outside.OutsideError(f"{name} is still busy with {MOST_AT_ONCE} other requests.", fate="unsent")
        try:
            yield
        finally:
            self._places.release()
