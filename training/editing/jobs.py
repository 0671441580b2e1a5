"""Slow work on a draft runs in a process of its own, and tells of itself in a file that every worker can read.

A pack has two queues, so that reading a large site holds up nobody's test chat. Each runs one job at a time.
"""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel

from threadline.engine.home import cache_folder, staged
from threadline.training.editing.drafts import Draft
from threadline.training.editing.files import PRIVATE, short_digest

Kind = Literal["learn", "preview", "sources"]

MINUTES: dict[Kind, int] = {"learn": 10, "preview": 10, "sources": 70}  # A site is read for up to 60.
KEPT_SECONDS = 3600
CUT_SHORT = "It was stopped, or took too long or too much memory. Nothing was changed."
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Status(BaseModel):
    state: Literal["running", "done", "failed"] = "running"
    words: str = "Starting"  # the step that it has reached, or why it failed
    share: float | None = None  # of that step
    draft: str = ""  # a digest of the files that it worked on
    result: Any = None


class Order(BaseModel):
    """Sent through a pipe, since the store's address may hold a password."""

    kind: Kind
    sources: list[str]
    store: str
    folder: Path
    member: str
    details: Any = None


@dataclass(frozen=True)
class Job:
    draft: Draft
    kind: Kind

    @property
    def path(self) -> Path:
        name = short_digest(f"{self.draft.own.folder} {self.draft.member}")
        folder = cache_folder() / "console"
        folder.mkdir(PRIVATE, exist_ok=True)
        return folder / f"{self.kind}-{name}.json"

    def status(self) -> Status | None:
        """None if it has not run lately."""
        status = self._read()
        if status and status.state == "running" and not is_held(self.path.with_suffix(".lock")):
            status = self._read()  # It may have finished just then.
            if status and status.state == "running":
                return Status(state="failed", words=CUT_SHORT, draft=status.draft)
        return status

    def status_for(self, digest: str) -> Status:
        """Of a run on the draft with this digest, which is started if need be."""
        status = self.status()
        if status and (status.state == "running" or status.draft == digest):
            return status
        return Status() if self.start(digest=digest) else Status(words="Waiting for another check to finish")

    def start(self, details: Any = None, digest: str = "", wait: float = 0) -> bool:
        """False if its queue is still taken after `wait` seconds."""
        own = self.draft.own
        queue = f"{'reading' if self.kind == 'sources' else 'learning'}-{own.key}.lock"
        locks = [FileLock(p, thread_local=False) for p in (self.path.with_name(queue), self.path.with_suffix(".lock"))]
        try:
            locks[0].acquire(timeout=wait)
            locks[1].acquire(timeout=5)
        except Timeout:
            locks[0].release()
            return False
        store = own.bot.database.engine.url.render_as_string(hide_password=False)
        sources = list(map(str, own.sources_with(own.folder)))
        order = Order(
            kind=self.kind, sources=sources, store=store, folder=own.folder, member=self.draft.member, details=details
        )
        self._stop_file.unlink(missing_ok=True)
        self.report(Status(draft=digest))
        threading.Thread(target=_supervise, args=(order, locks, self._stop_file), daemon=True).start()
        return True

    def report(self, status: Status) -> None:
        with staged(self.path) as scratch:
            scratch.write_text(status.model_dump_json(), "utf-8")

    def stop(self) -> None:
        """From any worker."""
        self._stop_file.touch()

    def forget(self) -> None:
        """Unless it is running."""
        if (status := self.status()) and status.state != "running":
            self.path.unlink(missing_ok=True)

    @property
    def _stop_file(self) -> Path:
        return self.path.with_suffix(".stop")

    def _read(self) -> Status | None:
        try:
            return Status.model_validate_json(self.path.read_bytes())
        except (OSError, ValueError):
            return None


def is_held(lock: Path) -> bool:
    """The system frees the locks of a process that was killed."""
    try:
        with FileLock(lock, timeout=0):
            return False
    except Timeout:
        return True


def sweep() -> None:
    """Results and test chats quote what people typed, so they do not stay. Nor do unused copies."""
    for pattern, seconds in (("console/*.json", KEPT_SECONDS), ("drafts/*", 24 * KEPT_SECONDS)):
        for path in cache_folder().glob(pattern):
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - seconds:
                    (shutil.rmtree if path.is_dir() else os.unlink)(path)


def _supervise(order: Order, locks: list[FileLock], stop_file: Path) -> None:
    """The child ends when its input closes, so it outlives neither its time nor this worker."""
    command = [sys.executable, "-P", "-m", "threadline.training.editing.worker"]
    try:
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, env=os.environ | ONE_THREAD
        ) as child:
            assert child.stdin
            child.stdin.write(order.model_dump_json().encode() + b"\n")
            child.stdin.flush()
            deadline = time.monotonic() + 60 * MINUTES[order.kind]
            while child.poll() is None and time.monotonic() < deadline and not stop_file.exists():
                time.sleep(0.1)
            child.kill()
    except BrokenPipeError:  # It died before it had read its order, and its status says so.
        pass
    finally:
        for lock in reversed(locks):
            lock.release()
