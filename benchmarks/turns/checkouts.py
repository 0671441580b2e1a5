"""Run a checkout's bot, in a process or as a server."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import threadline
from benchmarks.rasa.serving import Server, serving
from threadline.engine.home import cache_folder


class Cost(NamedTuple):
    clock: float  # seconds
    processor: float
    readings: int


Player = Callable[[list[str]], list[Cost]]  # from a dialogue's messages


@dataclass(frozen=True)
class Checkout:
    folder: Path
    environment: dict[str, str]

    @classmethod
    def this(cls) -> "Checkout":
        folder = Path(__file__).parents[2]
        return cls(folder, {"PYTHONPATH": str(folder)})

    @classmethod
    def other(cls, folder: Path) -> "Checkout":
        """It has a cache of its own, so that neither prunes the other's models."""
        home = cache_folder("other-checkout")
        if not (language := home / "cache/language").exists():
            threadline.load()
            shutil.copytree(cache_folder("language"), language)
        return cls(folder.resolve(), {"PYTHONPATH": str(folder.resolve()), "THREADLINE_HOME": str(home)})

    @contextmanager
    def player(self) -> Iterator[Player]:
        command, pipe = [sys.executable, "-P", str(Path(__file__).with_name("player.py"))], subprocess.PIPE
        with subprocess.Popen(command, env=os.environ | self.environment, stdin=pipe, stdout=pipe, text=True) as child:

            def play(texts: list[str]) -> list[Cost]:
                assert child.stdin and child.stdout
                print(json.dumps(texts), file=child.stdin, flush=True)
                answer = child.stdout.readline() or sys.exit(f"The bot in {self.folder} has stopped.")
                return [Cost(*cost) for cost in json.loads(answer)]

            yield play

    @contextmanager
    def server(self, workers: int) -> Iterator[Server]:
        with tempfile.TemporaryDirectory() as scratch:
            options = [f"--store=sqlite:///{scratch}/store.db", f"--workers={workers}", "--port"]
            command = [sys.executable, self.folder / "cli.py", "serve", *options]
            with serving(command, Path(scratch), self.environment) as server:
                yield server
