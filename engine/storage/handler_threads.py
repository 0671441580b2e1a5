"""The threads that handlers and claims run on. They are used again, and one that hangs does not hold up an exit."""

import os
import threading
from collections.abc import Callable
from contextvars import Context
from queue import SimpleQueue

MOST_IDLE = 4
BUSY, IDLE = "threadline-handler", "threadline-idle"

Job = Callable[[], None]


class HandlerThreads:
    """No job waits for another. There is a thread for each turn under way, each hung job, and a few to spare."""

    def __init__(self) -> None:
        self._start_afresh()
        if hasattr(os, "register_at_fork"):  # A server's worker inherits no thread.
            os.register_at_fork(after_in_child=self._start_afresh)

    def _start_afresh(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[SimpleQueue[tuple[Job, Job]]] = []

    def start(self, job: Job, ended: Job) -> None:
        """Neither may raise. `ended` is called once the thread is free, so that the caller's next job finds it."""
        with self._lock:
            inbox = self._idle.pop() if self._idle else None
        if inbox is None:
            inbox = SimpleQueue()
            threading.Thread(target=self._serve, args=(inbox,), name=BUSY, daemon=True).start()
        inbox.put((job, ended))

    def _serve(self, inbox: SimpleQueue[tuple[Job, Job]]) -> None:
        while self._run(inbox, *inbox.get()):
            pass

    def _run(self, inbox: SimpleQueue[tuple[Job, Job]], job: Job, ended: Job) -> bool:
        """Whether the thread stays for another job."""
        thread = threading.current_thread()
        thread.name = BUSY
        Context().run(job)  # One visitor's context variables must not reach the next.
        thread.name = IDLE
        with self._lock:
            if stays := len(self._idle) < MOST_IDLE:
                self._idle.append(inbox)
        ended()
        return stays
