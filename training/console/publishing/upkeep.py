"""What each worker does for publishing by itself."""

import asyncio
from contextlib import suppress
from pathlib import Path

from threadline.engine.channels.web.service import Service
from threadline.engine.errors import ThreadlineError
from threadline.knowledge.loader import read_packs
from threadline.knowledge.pack import BUILT_IN
from threadline.training.console.publishing.chat import agents
from threadline.training.console.publishing.section import section
from threadline.training.editing.jobs import sweep
from threadline.training.editing.live import Report
from threadline.training.editing.starting import started_pack
from threadline.training.runtime import Runtime

LOOK_SECONDS = 0.5
SWEEP_SECONDS = 60


async def keep_up(service: Service) -> None:
    """Say what this worker has loaded, and take up a pack that was started in any worker."""
    bot, reports = service.bot, dict[Path, Report]()
    if not isinstance(bot, Runtime):
        return
    try:
        while True:
            with suppress(OSError, ThreadlineError):  # A folder that cannot be written cannot be published to either.
                await asyncio.to_thread(_look, bot, service.settings.reload, reports)
            await asyncio.sleep(LOOK_SECONDS)
    finally:
        for report in reports.values():
            with suppress(OSError):
                report.withdraw()


async def let_go(service: Service) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        await asyncio.to_thread(agents.drop_idle)
        with suppress(ThreadlineError):
            await asyncio.to_thread(sweep)


def _look(bot: Runtime, reloads: bool, reports: dict[Path, Report]) -> None:
    packs = bot.packs
    folders = [folder for folder in bot.folders if folder.parent != BUILT_IN]
    if started := started_pack(bot.sources, bot.database):
        folders.append(started)
        if reloads:  # The watcher sees new files, and loads them.
            bot.folders = [folder for pack in read_packs([started]) for folder in pack.folders]
            bot.sources = (started,)
    for folder in folders:
        reports.setdefault(folder, Report(folder, reloads)).keep_up(packs)


section.chores += [keep_up, let_go]
