"""What a running server does by itself: reload edited packs, and delete what has expired."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from pathlib import Path

from threadline.engine.channels.web.service import Service
from threadline.engine.errors import StoreError, ThreadlineError
from threadline.engine.storage.conversations import prune

log = logging.getLogger("threadline.server")
Snapshot = dict[Path, tuple[int, int]]

WATCH_SECONDS = 0.5
PRUNE_SECONDS = 600
WATCHED = (".yaml", ".yml", ".py")


def snapshot(folders: Iterable[Path], before: float = math.inf) -> Snapshot:
    """Only what packs are made of: a database or a log that lies in the folder changes all the time."""
    found = {}
    for folder in folders:
        with suppress(OSError):  # An editor is replacing a file. The next look sees the result.
            for path in (*folder.iterdir(), *folder.glob("destinations/**/*"), *folder.glob("handlers/**/*")):
                if path.suffix.lower() in WATCHED and not path.name.startswith(".") and path.is_file():
                    status = path.stat()
                    found[path] = status.st_ctime_ns, status.st_size
    return {path: status for path, status in found.items() if status[0] < before}


async def watch_packs(service: Service, loaded: Snapshot, reload: Callable[[], Awaitable[None]]) -> None:
    seen = loaded
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        before, seen = seen, await asyncio.to_thread(snapshot, service.bot.folders)
        if seen == loaded or seen != before:  # Unchanged, or still being written.
            continue
        loaded = seen
        try:
            await reload()
        except Exception as error:
            service.metrics.reloads.labels("failed").inc()
            fields = {"reason": str(error), "outcome": "The bot that was running stays in service."}
            log.error("reload_failed", extra={"fields": fields}, exc_info=not isinstance(error, ThreadlineError))
        else:
            service.metrics.reloads.labels("done").inc()
            log.info("reloaded", extra={"fields": {"destinations": len(service.bot.agent.destinations)}})


async def prune_store(service: Service) -> None:
    days = service.settings.retention_days
    while True:
        try:
            await asyncio.to_thread(prune, service.bot.database, days)
        except StoreError as error:
            log.warning("prune_failed", extra={"fields": {"reason": str(error)}})
        await asyncio.sleep(max(1, min(PRUNE_SECONDS, days * 86400)))
