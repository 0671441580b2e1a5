"""Train in another process, which leaves a server's worker its interpreter and its memory."""

import json
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Self

from threadline.engine.errors import ThreadlineError

log = logging.getLogger("threadline.progress")

TRAINING_SECONDS = 3600.0
PROGRESS, FAILED, DONE = "progress: ", "failed: ", "done."  # how the child's lines begin
# The child imports from where this process does, so that both run the same code.
PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from threadline.training.trainer_process import main; main()"


class Trainer:
    """Starts its process when that is first needed, and ends it on leaving. For one thread at a time."""

    def __init__(self, seconds: float = TRAINING_SECONDS) -> None:
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.kill()
            with suppress(OSError), self._process:  # Closes the pipes, and waits.
                self._process = None

    def start(self) -> subprocess.Popen[bytes]:
        """Called early, it lets the process import what it needs while the packs are read."""
        if not self._process:
            command = [sys.executable, "-P", "-c", PROGRAM, *map(os.fspath, sys.path)]
            pipe = subprocess.PIPE
            try:
                self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)
            except OSError as error:
                raise ThreadlineError(f"The training could not be started: {error.strerror}.") from error
        return self._process

    def train(self, fit: Callable[[], object], path: Path) -> None:
        """Save what `fit` returns. It has to be a module's function, or a `partial` of one."""
        process = self.start()
        deadline, started = threading.Timer(self._seconds, process.kill), time.monotonic()
        deadline.daemon = True
        deadline.start()
        try:
            last_words = _converse(process, pickle.dumps((fit, path)))
        finally:
            deadline.cancel()
        if last_words is None:
            return
        if time.monotonic() - started >= self._seconds:
            raise ThreadlineError(f"The training was stopped after {self._seconds:.0f} s. Make the pack smaller.")
        raise ThreadlineError(f"The training ended early ({last_words or 'killed'}). Is there enough free memory?")


def _converse(process: subprocess.Popen[bytes], job: bytes) -> str | None:
    """Hand over a job and pass on its progress. If the process ends first, returns the last that it printed."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError):  # It has ended, and its output says why.
        process.stdin.write(b"%d\n%b" % (len(job), job))
        process.stdin.flush()
    last_words = ""
    for line in (line.decode(errors="replace").rstrip() for line in process.stdout):
        if line == DONE:
            return None
        if line.startswith(FAILED):
            raise ThreadlineError(json.loads(line.removeprefix(FAILED)))
        if line.startswith(PROGRESS):
            log.info("%s", line.removeprefix(PROGRESS))
        elif line:
            last_words = line
    return last_words
