"""Start a server and measure it over Rasa's REST channel."""

import json
import os
import socket
import statistics
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import psutil

CLIENTS = 20
WARM_UP_DIALOGUES = 20

Dialogues = Sequence[tuple[str, list[str]]]  # each with its sender


class Server(NamedTuple):
    port: int
    process: psutil.Process
    start_seconds: float

    def median_ms(self, dialogues: Dialogues) -> float:
        self.converse(dialogues[:WARM_UP_DIALOGUES])
        return 1000 * statistics.median(self.converse(dialogues[WARM_UP_DIALOGUES:]))

    def turns_a_second(self, dialogues: Dialogues) -> float:
        started = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as clients:
            turns = sum(map(len, clients.map(self.converse, (dialogues[i::CLIENTS] for i in range(CLIENTS)))))
        return turns / (time.perf_counter() - started)

    def megabytes(self) -> float:
        return sum(p.memory_info().rss for p in (self.process, *self.process.children(recursive=True))) / 1e6

    def converse(self, dialogues: Dialogues) -> list[float]:
        """The seconds of each turn."""
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            return [_send(connection, sender, text) for sender, texts in dialogues for text in texts]


@contextmanager
def serving(command: Sequence[object], folder: Path, environment: Mapping[str, str] | None = None) -> Iterator[Server]:
    """`command` ends with the option that takes the port."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    started = time.perf_counter()
    with (folder / "server.log").open("w") as log:
        process = subprocess.Popen(
            [*map(str, command), str(port)],
            cwd=folder,
            env={**os.environ, **(environment or {})},
            stdout=log,
            stderr=log,
        )
    try:
        while not _answers(port):
            if process.poll() is not None:
                raise SystemExit((folder / "server.log").read_text())
            time.sleep(0.02)
        yield Server(port, psutil.Process(process.pid), time.perf_counter() - started)
    finally:
        process.terminate()
        process.wait()


def _answers(port: int) -> bool:
    try:
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            _send(connection, "first", "hello")
    except OSError:
        return False
    return True


def _send(connection: HTTPConnection, sender: str, text: str) -> float:
    body, started = json.dumps({"sender": sender, "message": text}).encode(), time.perf_counter()
    connection.request("POST", "/webhooks/rest/webhook", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    reply = response.read()
    if response.status != 200:
        raise ConnectionError(f"{response.status}: {reply!r}")
    return time.perf_counter() - started
