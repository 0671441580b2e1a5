"""Whether this process's other threads are computing or only waiting. Used from the event loop."""

import threading
import time
from contextlib import suppress
from pathlib import Path

IDLE_SHARE = 0.1  # of one core
THREADS = Path("/proc/self/task")


def computed() -> float:
    """Processor time of all threads but this one, which is busy in a rush whether or not they are."""
    return time.process_time() - time.thread_time()


def is_idle(computed_before: float, seconds: float) -> bool:
    """Over the last `seconds`. The clock alone would not tell: on a slow machine every thread would seem to wait."""
    return computed() - computed_before < IDLE_SHARE * seconds and not _any_wants_a_core()


def _any_wants_a_core() -> bool:
    """On a crowded machine a thread may get no time although it has work. Only Linux tells."""
    with suppress(OSError):
        for thread in set(THREADS.iterdir()) - {THREADS / str(threading.get_native_id())}:
            with suppress(OSError):  # It has ended.
                if (thread / "stat").read_bytes().rpartition(b") ")[2].startswith(b"R"):
                    return True
    return False
