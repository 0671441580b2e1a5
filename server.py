"""Assemble the ASGI application, and run it."""

import asyncio
import gc
import logging
import os
import socket
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from subprocess import DEVNULL

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import WebSocketRoute
from threadpoolctl import threadpool_limits

from threadline.engine.channels.console.routes import console_routes
from threadline.engine.channels.web.logs import json_logs
from threadline.engine.channels.web.metrics import share_metrics
from threadline.engine.channels.web.monitoring import monitoring_routes
from threadline.engine.channels.web.page import page_routes
from threadline.engine.channels.web.rasa import parse, rasa_routes
from threadline.engine.channels.web.running import Worker, listen, listeners, supervise
from threadline.engine.channels.web.service import Service
from threadline.engine.channels.web.settings import Settings
from threadline.engine.channels.web.upkeep import Snapshot, prune_store, snapshot, watch_packs
from threadline.engine.channels.web.websocket import serve_socket
from threadline.engine.storage.sessions import SessionStore
from threadline.knowledge.pack import DEFAULT_PACKS
from threadline.training.console.sections import SECTIONS
from threadline.training.editing.starting import served_sources
from threadline.training.runtime import Runtime

log = logging.getLogger("threadline.server")


def serve(packs: Sequence[str], store: str | None, settings: Settings) -> None:
    """Serve until SIGTERM or SIGINT."""
    listen(settings).close()  # A port in use should be reported before the training, and stay shut during it.
    started = time.time_ns()
    bot = Runtime(*served_sources(packs, store), store=store)
    loaded = snapshot(bot.folders, before=started)  # An edit made during the training is still to be loaded.
    SessionStore(bot.database).check()
    parse(bot.agent, "hello")  # Loads the language resources, so that nobody's first turn waits for them.
    threadpool_limits(1)  # A turn's matrices are too small to share out.
    gc.freeze()  # Or each full collection would walk the models, with every turn waiting.
    with listeners(settings) as sockets:
        works = [partial(_work, bot, loaded, settings, listener) for listener in sockets]
        if settings.workers == 1:
            works[0]()
        else:
            bot.close()  # Neither a connection nor a thread can be shared with a child.
            with tempfile.TemporaryDirectory(prefix="threadline-metrics-") as folder:
                supervise(works, share_metrics(folder))


def create_app(service: Service, *chores: Callable[[], Coroutine[None, None, None]]) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        own = [prune_store, *(chore for section in SECTIONS for chore in section.chores)]
        tasks = [asyncio.create_task(chore(service)) for chore in own]
        tasks += [asyncio.create_task(start()) for start in chores]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    routes = [
        *rasa_routes(service, DEFAULT_PACKS),
        WebSocketRoute("/ws", partial(serve_socket, service)),
        *monitoring_routes(service),
        *page_routes(service),
        *console_routes(service, SECTIONS),
    ]
    origins = service.settings.origins
    cors = Middleware(CORSMiddleware, origins, allow_methods=["GET", "POST"], allow_headers=["Authorization"])
    return Starlette(routes=routes, middleware=[cors] if origins else [], lifespan=lifespan)


def _work(bot: Runtime, loaded: Snapshot, settings: Settings, listener: socket.socket) -> None:
    with json_logs():
        bot.notifier.wake()
        service = Service(bot, settings)
        chores = [partial(watch_packs, service, loaded, partial(_reload, bot))] if settings.reload else []
        host, port = listener.getsockname()[:2]
        url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
        log.info("serving", extra={"fields": {"url": url, "pid": os.getpid()}})
        Worker(create_app(service, *chores), service).serve_on(listener)
        bot.close()


async def _reload(bot: Runtime) -> None:
    """Train in another process, which leaves this one its interpreter and its memory, and load the result here."""
    command = [sys.executable, "-P", "-m", "threadline.cli", "train", "--", *bot.sources]
    trainer = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    try:
        await trainer.wait()  # If the pack is broken, loading it says why.
    finally:
        with suppress(ProcessLookupError):
            trainer.kill()
    await asyncio.to_thread(bot.reload)
