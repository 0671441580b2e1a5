"""Keep the inbox up to date in the background: in one worker at a time, and giving way to visitors."""

import asyncio
import logging
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import replace
from functools import cache

import sqlalchemy as sa

from threadline.engine.channels.bot import Bot
from threadline.engine.channels.web.service import Service
from threadline.engine.conversation.agent import Agent
from threadline.engine.errors import StoreError, ThreadlineError
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import read_packs
from threadline.training.console.inbox.grouping import group
from threadline.training.console.inbox.rechecking import recheck
from threadline.training.console.inbox.sifting import Content, sift
from threadline.training.console.inbox.tables import connected, sorter
from threadline.training.editing.files import short_digest
from threadline.training.editing.own import Rehearsal
from threadline.training.review.settled import Settled

log = logging.getLogger("threadline.server")

POLL_SECONDS = 5.0
RECHECK_SECONDS = 60  # Groups come to the top as others are dealt with, though the content may be the same.
LEASE_SECONDS = 60
STRETCH_SECONDS = 0.02  # of work between two rests
QUIET_REST, BUSY_REST = 1, 30  # seconds of rest for each second of work
BUSY_FROM = 0.1  # of a core, used by the rest of this process
LONGEST_REST = 10


class StoppedError(Exception):
    """The server is stopping, or another worker has taken over."""


class Sorter:
    def __init__(self, bot: Bot) -> None:
        self._bot, self._name, self._stopping = bot, secrets.token_hex(8), threading.Event()
        self._content: Content | None = None
        self._renewed = self._rechecked = 0.0
        self._woke = time.thread_time()

    def step(self) -> bool:
        """Do a batch of whatever is due. False where nothing is, or another worker does the sorting."""
        if not self._lease():
            return False
        database, content = self._bot.database, self._current()
        sifted = sift(database, content, self._rest)
        grouped = group(database, content.agent, self._rest)
        return sifted or grouped or self._recheck(content)

    def run(self) -> None:
        """Until `stop`."""
        self._woke, wait = time.thread_time(), POLL_SECONDS
        while not self._stopping.wait(wait):
            wait = POLL_SECONDS
            try:
                wait = 0 if self.step() else POLL_SECONDS
                self._rest()
            except (StoppedError, sa.exc.IntegrityError):  # A conversation was erased while it was being read.
                continue
            except Exception as error:
                fields = {"reason": str(error) if isinstance(error, ThreadlineError) else type(error).__name__}
                log.warning("inbox_failed", extra={"fields": fields})
                wait = LEASE_SECONDS
        if self._renewed:
            with suppress(StoreError), connected(self._bot.database, writing=True) as connection:
                connection.execute(sorter.update().where(sorter.c.holder == self._name).values(until=0))

    def stop(self) -> None:
        self._stopping.set()

    def _current(self) -> Content:
        agent = self._bot.agent
        if not self._content or self._content.agent is not agent:
            digest = short_digest(f"{agent.knowledge!r} {agent.knowledge.caution}")
            self._content, self._rechecked = Content(agent, digest, time.time()), 0.0
        return self._content

    def _recheck(self, content: Content) -> bool:
        if time.time() - self._rechecked < RECHECK_SECONDS:
            return False
        packs = read_packs(self._bot.sources)

        @cache
        def rehearsing() -> Agent:
            return replace(content.agent, handlers=load_handlers(packs, Rehearsal(self._bot)))

        settled = Settled.of(packs, content.agent.knowledge)
        worked = recheck(self._bot.database, content, settled, rehearsing, self._rest)
        self._rechecked = 0.0 if worked else time.time()
        return worked

    def _lease(self) -> bool:
        now = time.time()
        if now - self._renewed < LEASE_SECONDS / 2:
            return True
        free = (sorter.c.holder == self._name) | (sorter.c.until < now)
        with connected(self._bot.database) as connection:
            if not connection.execute(sorter.select().where(free)).first():
                return False
        with connected(self._bot.database, writing=True) as connection:
            taken = connection.execute(sorter.update().where(free).values(holder=self._name, until=now + LEASE_SECONDS))
        self._renewed = now if taken.rowcount else 0.0
        return bool(taken.rowcount)

    def _rest(self) -> None:
        """Pause after a stretch of work, and for far longer if the process turns out to have visitors to answer."""
        worked = time.thread_time() - self._woke
        if worked < STRETCH_SECONDS:
            return
        used, pause = time.process_time(), min(worked * QUIET_REST, LONGEST_REST)
        self._stopping.wait(pause)
        if time.process_time() - used > BUSY_FROM * pause:
            self._stopping.wait(min(worked * BUSY_REST, LONGEST_REST))
        self._woke = time.thread_time()
        if self._stopping.is_set() or not self._lease():
            raise StoppedError


async def keep_sorted(service: Service) -> None:
    working = Sorter(service.bot)
    thread = threading.Thread(target=working.run, name="inbox", daemon=True)
    thread.start()
    try:
        await asyncio.Event().wait()
    finally:
        working.stop()
        await asyncio.to_thread(thread.join, LONGEST_REST)
