"""What the workers of one server count together, in shared memory of a fixed size."""

import mmap
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform != "win32":
    import fcntl

ROWS, WAYS = 8192, 8  # A name may stand in any of the places of one row.


class Table:
    """A number for each name, and 0 for the rest. In a full row a new name takes the place of the smallest number."""

    def __init__(self, rows: int = ROWS) -> None:
        self._rows = rows
        self._memory = mmap.mmap(-1, 16 * rows * WAYS)  # Forked children share it, and the key of `hash` too.
        halves = memoryview(self._memory)
        self._names, self._numbers = halves[: len(halves) // 2].cast("q"), halves[len(halves) // 2 :].cast("d")

    def __getitem__(self, name: str) -> float:
        digest, row = self._row(name)
        return next((self._numbers[place] for place in row if self._names[place] == digest), 0.0)

    def __setitem__(self, name: str, number: float) -> None:
        digest, row = self._row(name)
        place = next((place for place in row if self._names[place] == digest), None)
        if place is None:
            place = min(row, key=self._numbers.__getitem__)
        self._numbers[place], self._names[place] = number, digest

    def clear(self) -> None:
        self._memory[:] = bytes(len(self._memory))

    def _row(self, name: str) -> tuple[int, range]:
        digest = hash(name)
        first = digest % self._rows * WAYS
        return digest, range(first, first + WAYS)


class Tally:
    """Made before the workers are forked. Times are on the monotonic clock, which all processes have in common."""

    inherited: "Tally | None" = None  # in a forked worker

    def __init__(self, workers: int = 1) -> None:
        self.sessions, self.addresses = Table(), Table()  # when each one's allowance is whole again
        self.answered, self.refused = Table(), Table()  # when each session last was
        self.sockets = [Table() for _ in range(workers)]  # apart, so that those of a dead worker can be struck off
        self.own_sockets = self.sockets[0]
        self._lock = tempfile.TemporaryFile() if workers > 1 else None  # noqa: SIM115

    def adopt(self, worker: int) -> None:
        """Count as this worker from now on. The sockets of the one that it replaces have closed."""
        self.own_sockets = self.sockets[worker]
        self.own_sockets.clear()
        Tally.inherited = self

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The lock is a file's, because that is freed when its holder is killed."""
        if sys.platform == "win32" or not self._lock:
            yield
            return
        fcntl.lockf(self._lock, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.lockf(self._lock, fcntl.LOCK_UN)
