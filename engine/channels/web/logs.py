"""The server's log: one JSON object a line, on standard error. It never holds what a user typed."""

import json
import logging
import os
import queue
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from threadline.engine.language.redaction import redact

LINES_WAITING = 10_000
LONGEST_MESSAGE = 1000
EVENT = re.compile(r"[a-z]+(?:_[a-z]+)*")


class JsonLines(logging.Handler):
    """Writes from a thread, and drops lines when nobody reads them, so that a stalled log stalls no turn."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": moment, "level": record.levelname.lower(), **_event(record)}
        if record.exc_info:
            line["traceback"] = redact(logging.Formatter().formatException(record.exc_info))
        if self._lines.qsize() < LINES_WAITING:
            self._lines.put(json.dumps(line | getattr(record, "fields", {}), default=str) + "\n")

    def close(self) -> None:
        self._closing.set()
        self._writer.join(1)
        super().close()

    def _write(self) -> None:
        closing = False
        while not closing:
            closing = self._closing.wait(0.1)  # Waking for each line would take the interpreter from a turn.
            while not self._lines.empty():
                with suppress(OSError):
                    os.write(2, self._lines.get().encode())


def _event(record: logging.LogRecord) -> dict[str, str]:
    """An event is a fixed name, which can be searched for and counted. A sentence, from any library, goes beside it."""
    if record.name.startswith("threadline.") and not record.args and EVENT.fullmatch(str(record.msg)):
        return {"event": str(record.msg)}
    try:
        message = record.getMessage()
    except (TypeError, ValueError):  # A handler's call to the log has the wrong arguments.
        message = str(record.msg)
    return {"event": "message", "source": record.name, "message": redact(message[:LONGEST_MESSAGE])}


def _thread_failed(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_type is not SystemExit:
        logging.getLogger("threadline.server").error("thread_failed", exc_info=failure.exc_value)


@contextmanager
def json_logs() -> Iterator[None]:
    """It takes in Python's warnings and threads' tracebacks too, which would come as bare lines, and unredacted."""
    for name in ("threadline", "threadline.progress"):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [], True
        logger.setLevel(logging.INFO)
    handler = JsonLines()
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    usual_hook, threading.excepthook = threading.excepthook, _thread_failed
    try:
        yield
    finally:
        threading.excepthook = usual_hook
        logging.captureWarnings(False)
        logging.getLogger().removeHandler(handler)
        handler.close()
