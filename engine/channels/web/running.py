"""Listen on a port, in one process or several, and stop without dropping a turn."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from multiprocessing.process import BaseProcess

import uvicorn
from starlette.types import ASGIApp

from threadline.engine.channels.web.logs import json_logs
from threadline.engine.channels.web.request_limits import LimitedProtocol
from threadline.engine.channels.web.service import Service
from threadline.engine.channels.web.settings import MAX_FRAME_BYTES, Settings
from threadline.engine.channels.web.tally import Tally
from threadline.engine.channels.web.threads import TURN_SECONDS
from threadline.engine.errors import ThreadlineError

log = logging.getLogger("threadline.server")

BACKLOG = 4096
UNREAD_SECONDS = 60  # after which the system drops a connection whose client takes no data
PARTING_SECONDS = TURN_SECONDS + 10  # after which a worker that was told to stop is killed
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def listen(settings: Settings, shared: bool = False) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=BACKLOG,
            reuse_port=shared,
            dualstack_ipv6=settings.host == "::",
        )
    except (OSError, ValueError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise ThreadlineError(
            f"Cannot listen on {settings.host}:{settings.port}: {cause}. Change --host or --port."
        ) from error
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * UNREAD_SECONDS)
    allow_open_files(2 * settings.max_connections + BACKLOG)
    return listener


@contextmanager
def listeners(settings: Settings) -> Iterator[list[socket.socket]]:
    """One for each worker. Linux deals connections out among them, where on one socket a worker takes a whole burst."""
    apart = settings.workers > 1 and sys.platform == "linux"
    with ExitStack() as stack:
        first = stack.enter_context(listen(settings, apart))
        same = replace(settings, port=first.getsockname()[1])
        yield [
            first,
            *(stack.enter_context(listen(same, apart)) if apart else first for _ in range(settings.workers - 1)),
        ]


def allow_open_files(count: int) -> None:
    """Each socket is an open file, and the usual allowance is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Worker(uvicorn.Server):
    def __init__(self, app: ASGIApp, service: Service) -> None:
        config = uvicorn.Config(
            app,
            http=LimitedProtocol,
            ws="websockets-sansio",
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # It costs each socket more memory than all else together.
            ws_ping_timeout=60,
            backlog=BACKLOG,
            limit_concurrency=service.settings.max_connections + BACKLOG,  # Plain requests have a bound too.
            proxy_headers=False,
            server_header=False,
            access_log=False,  # A URL can hold the key.
            log_config=None,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._service = service

    def serve_on(self, listener: socket.socket) -> None:
        for number in STOP_SIGNALS:  # uvicorn raises the signal again once it has stopped, and that is no failure.
            signal.signal(number, self.handle_exit)
        self.run([listener])

    async def on_tick(self, counter: int) -> bool:
        orphaned = (parent := multiprocessing.parent_process()) and parent.pid != os.getppid()
        return await super().on_tick(counter) or bool(orphaned)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        log.info("stopping")
        await self._service.drain()  # uvicorn would close each websocket at once, with its reply unsent.
        await super().shutdown(sockets)


def supervise(works: Sequence[Callable[[], None]], on_exit: Callable[[int], None]) -> None:
    """Keep a worker running for each until told to stop. They are forked, and so share the memory of the models."""
    if sys.platform == "win32":
        raise ThreadlineError("Windows runs one worker only. Leave out --workers.")
    stop = threading.Event()
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda *_: stop.set())
    workers: dict[Callable[[], None], BaseProcess] = {}
    tally, fork = Tally(len(works)), multiprocessing.get_context("fork")
    while not stop.is_set():
        for number, work in enumerate(works):
            if work in workers and not workers[work].is_alive():
                _report_end(ended := workers.pop(work))
                on_exit(ended.pid or 0)
            if work not in workers:
                workers[work] = fork.Process(target=_as_child, args=[work, tally, number])
                workers[work].start()
        time.sleep(0.2)
    for worker in workers.values():
        worker.terminate()
    deadline = time.monotonic() + PARTING_SECONDS
    for worker in workers.values():
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()


def _report_end(worker: BaseProcess) -> None:
    with json_logs():  # only for a moment, since its thread must have ended before the next fork
        log.error("worker_ended", extra={"fields": {"pid": worker.pid, "status": worker.exitcode}})


def _as_child(work: Callable[[], None], tally: Tally, worker: int) -> None:
    tally.adopt(worker)
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    work()
