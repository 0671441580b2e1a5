"""What each worker does for live chat by itself."""

import asyncio
import logging
import time
from functools import partial

from threadline.engine.channels.web.live.news import news_of
from threadline.engine.channels.web.live.returning import offer_of
from threadline.engine.channels.web.service import Service
from threadline.engine.errors import StoreError
from threadline.engine.live import queue
from threadline.engine.live.lapses import Sweep
from threadline.engine.live.log import prune
from threadline.engine.live.presence import LAPSE_SECONDS

log = logging.getLogger("threadline.server")

SWEEP_SECONDS = 1.0
KEEP_SECONDS = 3.0
PRUNE_SECONDS = 600
RETRY_SECONDS = 2.0


async def carry_news(service: Service) -> None:
    news = news_of(service)
    while True:
        await news.rest()
        try:
            await news.look(service.bot.database)
        except Exception as error:
            await _after_failure(error)


async def sweep_chats(service: Service) -> None:
    """Vouch for the visitors who are connected here, and see to whatever has lapsed anywhere."""
    news, kept = news_of(service), 0.0
    in_touch_since = last = time.time()
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        now, database = time.time(), service.bot.database
        if now - last > LAPSE_SECONDS / 2:  # The database was away, or this machine stood still.
            in_touch_since = now
        try:
            if now - kept >= KEEP_SECONDS and (connected := news.connected):
                await asyncio.to_thread(queue.keep, database, connected, now)
                kept = now
            offer = partial(offer_of, service.bot.agent)
            sweep = Sweep(now, service.settings.wait_seconds, offer, now - in_touch_since > LAPSE_SECONDS)
            await asyncio.to_thread(sweep.run, database)
            last = now
        except Exception as error:
            await _after_failure(error)


async def prune_chats(service: Service) -> None:
    days = service.settings.retention_days
    while True:
        try:
            await asyncio.to_thread(prune, service.bot.database, days)
        except Exception as error:
            await _after_failure(error)
        await asyncio.sleep(max(1, min(PRUNE_SECONDS, days * 86400)))


async def _after_failure(error: Exception) -> None:
    """A chore outlives any fault, or chats would hang until the next restart."""
    log.warning(
        "live_chat_failed", extra={"fields": {"reason": str(error)}}, exc_info=not isinstance(error, StoreError)
    )
    await asyncio.sleep(RETRY_SECONDS)
