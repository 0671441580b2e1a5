"""Assemble the ASGI application, and run it."""

import asyncio
import gc
import logging
import math
import os
import socket
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import partial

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
from threadline.engine.channels.web.upkeep import Watcher, prune_store
from threadline.engine.channels.web.websocket import serve_socket
from threadline.engine.storage.sessions import SessionStore
from threadline.knowledge.pack import DEFAULT_PACKS
from threadline.knowledge.stamps import stamps
from threadline.training.console.sections import SECTIONS
from threadline.training.editing.starting import served_sources
from threadline.training.runtime import Runtime

log = logging.getLogger("threadline.server")


def serve(packs: Sequence[str], store: str | None, settings: Settings) -> None:
    """Serve until SIGTERM or SIGINT."""
    listen(settings).close()  # A port in use should be reported before the training, and stay shut during it.
    started = time.time_ns()
    bot = Runtime(*served_sources(packs, store), store=store, apart=True)
    loaded = _look(bot, before=started)  # An edit made during the training is still to be loaded.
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


def create_app(service: Service) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        chores = [prune_store, *(chore for section in SECTIONS for chore in section.chores)]
        tasks = [asyncio.create_task(chore(service)) for chore in chores]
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


def _work(bot: Runtime, loaded: object, settings: Settings, listener: socket.socket) -> None:
    with json_logs():
        bot.notifier.wake()
        service = Service(bot, settings)
        watcher = Watcher(service, partial(_look, bot), bot.reload, loaded)
        host, port = listener.getsockname()[:2]
        url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
        log.info("serving", extra={"fields": {"url": url, "pid": os.getpid()}})
        with watcher.watching() if settings.reload else nullcontext():
            Worker(create_app(service), service).serve_on(listener)
        bot.close()


def _look(bot: Runtime, before: float = math.inf) -> object:
    """What changes with an edit. A pack may be a link, which a deployment points to another folder."""
    return stamps(bot.folders, before), [os.path.realpath(source) for source in bot.sources]
