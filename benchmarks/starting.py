"""Start, edits and memory beside another checkout's: python -m benchmarks.starting OTHER

Each checkout is copied, and serves both built-in packs from a cache of its own. The two take turns, so that a busy
machine slows them alike. An edit is live when the server's reply shows it. Every edit is new to the cache.
"""

import argparse
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import httpx
import psutil

from benchmarks.workbench import hardware
from threadline.engine.home import cache_folder

PATIENCE = 600
QUESTION = "can I print here"
NOT_COPIED = shutil.ignore_patterns(".*", "build", "docs", "tests")
Figures = dict[str, list[float]]


@dataclass(frozen=True)
class Copy:
    code: Path
    home: Path

    def start(self, *arguments: str, **options: Any) -> psutil.Popen:
        environment = os.environ | {"PYTHONPATH": str(self.code), "THREADLINE_HOME": str(self.home)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is not compiled at every start.
        command = [sys.executable, str(self.code / "cli.py"), *arguments]
        return psutil.Popen(command, env=environment, stderr=subprocess.DEVNULL, **options)

    @property
    def library(self) -> Path:
        return self.code / "knowledge/packs/library"


@dataclass(frozen=True)
class Server:
    process: psutil.Popen
    http: httpx.Client

    def say(self, text: str) -> str:
        message = {"sender": uuid.uuid4().hex, "message": text}
        return str(self.http.post("/webhooks/rest/webhook", json=message).json()[0]["text"])

    def reloads(self) -> str:
        lines = self.http.get("/metrics").text.splitlines()
        return " ".join(line for line in lines if line.startswith("threadline_reloads_total"))

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:4]))  # with those of the children that have ended


class Edit(NamedTuple):
    question: str
    shown: str  # in the reply to it, once the edit is live


def edit_answer(pack: Path, word: str) -> Edit:
    _replace(pack / "destinations/printing.yaml", "To print, send your file", f"To print, send your file, {word},")
    return Edit(QUESTION, word)


def edit_fact(pack: Path, word: str) -> Edit:
    _replace(pack / "facts.yaml", "https://print.example.edu", f"https://print.example.edu/{word}")
    return Edit(QUESTION, word)


def add_example(pack: Path, word: str) -> Edit:
    question = f"can I print my {word} here"
    _replace(pack / "destinations/printing.yaml", "\nexamples:\n", f"\nexamples:\n  - {question}\n")
    return Edit(question, "To print")


def add_subject(pack: Path, word: str) -> Edit:
    examples = f"[what is the {word} club, how do I join the {word} club, when does the {word} club meet]"
    (pack / f"destinations/{word}.yaml").write_text(f"examples: {examples}\nanswers: The {word} club meets on Monday.")
    return Edit(f"/{word}", "on Monday")


EDITS: dict[str, Callable[[Path, str], Edit]] = {
    "an answer's text": edit_answer,
    "a fact": edit_fact,
    "a new example": add_example,
    "a new subject": add_subject,
}


def _replace(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    if old not in text:
        sys.exit(f"{path} no longer has {old!r}, which this benchmark edits.")
    path.write_text(text.replace(old, new, 1), "utf-8")


def trained_copy(checkout: Path, folder: Path) -> Copy:
    copy = Copy(folder / "code", folder / "home")
    shutil.rmtree(copy.code, ignore_errors=True)
    shutil.copytree(checkout, copy.code, ignore=NOT_COPIED)
    shutil.rmtree(copy.home / "data", ignore_errors=True)
    if not copy.home.exists():
        shutil.copytree(cache_folder("language"), copy.home / "cache/language")
    if copy.start("train", stdout=subprocess.DEVNULL).wait():
        sys.exit(f"{checkout} could not be trained.")
    return copy


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if condition():
                return
        time.sleep(0.03)
    sys.exit(f"Nothing happened for {PATIENCE} s.")


@contextmanager
def serving(copy: Copy, figures: Figures) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http:
        started = time.perf_counter()
        server = Server(copy.start("serve", f"--port={port}", "--no-rate-limit"), http)
        try:
            wait_for(lambda: server.say(QUESTION))
            _note(figures, "start to first reply, serve", time.perf_counter() - started, server.cpu_seconds())
            yield server
        finally:
            server.process.terminate()
            server.process.wait()


def time_chat(copy: Copy, figures: Figures) -> None:
    started = time.perf_counter()
    with copy.start("chat", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as chat:
        chat.stdin.write(f"{QUESTION}\n".encode())
        if b"To print" not in chat.stdout.readline():
            sys.exit(f"{copy.code} did not answer.")
        _note(figures, "start to first reply, chat", time.perf_counter() - started, sum(chat.cpu_times()[:4]))


def time_edit(name: str, copy: Copy, server: Server, figures: Figures) -> None:
    """The metrics are polled, as they cost the server less than a turn does. A turn then has to show the edit."""
    reloads, cpu, started = server.reloads(), server.cpu_seconds(), time.perf_counter()
    edit = EDITS[name](copy.library, "".join(chr(97 + byte % 26) for byte in os.urandom(7)))
    wait_for(lambda: server.reloads() != reloads)
    if edit.shown not in (reply := server.say(edit.question)):
        sys.exit(f"After {name}, {copy.code} replied: {reply}")
    seconds = time.perf_counter() - started
    _note(figures, f"edit until live: {name}", seconds, server.cpu_seconds() - cpu)


def _note(figures: Figures, name: str, seconds: float, cpu_seconds: float) -> None:
    figures[f"{name}, s"].append(seconds)
    figures[f"{name}, s of CPU"].append(cpu_seconds)


def note_memory(when: str, server: Server, figures: Figures) -> None:
    for text in (QUESTION, "do you have dracula", "are you open on sunday", "my internet is down"):
        server.say(text)
    server.http.get("/console/", follow_redirects=True)
    processes = [server.process, *server.process.children(recursive=True)]
    figures[f"resident memory {when}, MB"].append(sum(process.memory_info().rss for process in processes) / 1e6)


def measure(copies: list[Copy], rounds: int, only: str | None) -> list[Figures]:
    sides = [(copy, defaultdict[str, list[float]](list)) for copy in copies]
    for copy, figures in sides * rounds * (only != "edits"):
        time_chat(copy, figures)
        with serving(copy, figures):
            pass
    if only != "start":
        with ExitStack() as stack:
            servers = [(copy, stack.enter_context(serving(copy, figures)), figures) for copy, figures in sides]
            for _, server, figures in servers:
                note_memory("at the start", server, figures)
            for name in [*EDITS] * rounds:
                for side in servers:
                    time_edit(name, *side)
            for _, server, figures in servers:
                note_memory(f"after {len(EDITS) * rounds} edits", server, figures)
    return [figures for _, figures in sides]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--rounds", type=int, default=3, help="of which each figure is the median")
    parser.add_argument("--only", choices=["start", "edits"])
    parser.add_argument("--keep", type=Path, help="a folder for the copies, so that the next run need not train first")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)).resolve()
        checkouts = {"other": arguments.other, "this": Path(__file__).parent.parent}
        copies = [trained_copy(checkout, folder / name) for name, checkout in checkouts.items()]
        theirs, ours = measure(copies, arguments.rounds, arguments.only)
    print(f"| {hardware()} | other | this | other / this |\n|---|---|---|---|")
    for name in ours:
        before, now = statistics.median(theirs[name]), statistics.median(ours[name])
        print(f"| {name} | {before:.2f} | {now:.2f} | {before / now:.2f} |")


if __name__ == "__main__":
    main()
