"""The process that does one job. `jobs.py` starts it."""

import logging
import os
import sys
import threading
from contextlib import redirect_stderr
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from threadline.engine.channels.web.logs import json_logs
from threadline.engine.errors import ThreadlineError
from threadline.engine.storage.database import Database
from threadline.engine.storage.store import Store
from threadline.training.editing.drafts import Draft
from threadline.training.editing.files import Files, digest_of
from threadline.training.editing.jobs import Job, Order, Status
from threadline.training.editing.own import OwnPack, Tell, in_plain_words

NICENESS = 10  # Visitors come first.
READING_BYTES = 3 * 2**30  # of memory, for reading a source


@dataclass(frozen=True)
class OrderedBot:
    sources: list[str]
    database: Database


def main() -> None:
    order = Order.model_validate_json(sys.stdin.buffer.readline())
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    _hold_back(order)
    draft = Draft(OwnPack(OrderedBot(order.sources, Store(order.store).database()), order.folder), order.member)
    job, files = Job(draft, order.kind), draft.laid().files
    digest = digest_of(files)

    def tell(words: str, share: float | None) -> None:
        job.report(Status(words=words, share=share, draft=digest))

    try:
        with Path(os.devnull).open("w") as nowhere, redirect_stderr(nowhere):  # The server's log is JSON.
            status = Status(state="done", result=_result(order, draft, files, tell), draft=digest)
    except ThreadlineError as error:
        status = Status(state="failed", words=in_plain_words(error), draft=digest)
    except Exception:
        with json_logs():
            logging.getLogger("threadline.server").exception("job_failed")
        status = Status(state="failed", words="Something went wrong. The server's log has the details.", draft=digest)
    job.report(status)


def _result(order: Order, draft: Draft, files: Files, tell: Tell) -> Any:
    """Each kind imports only what it needs."""
    if order.kind == "sources":
        from threadline.training.editing.errands import Errand
        from threadline.training.editing.sources import run_errand

        return run_errand(draft, files, Errand.model_validate(order.details), tell)
    from threadline.training.editing.rehearsing import rehearse

    tell("Learning your changes", None)
    rehearsed = rehearse(draft.own, files, "learning")
    if order.kind == "learn":
        return None
    from threadline.training.editing.preview import preview

    return preview(draft.own, files, rehearsed, tell)


def _hold_back(order: Order) -> None:
    if sys.platform != "win32":
        import resource

        os.nice(NICENESS)
        if order.kind == "sources" and resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (READING_BYTES, resource.RLIM_INFINITY))


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
