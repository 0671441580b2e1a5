"""What the benchmarks share: packs made from rows, a cache that has not seen them, and the name of the hardware."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import psutil

import threadline
from threadline.engine.home import cache_folder
from threadline.knowledge.writer import to_yaml, write_files

COMMAND = [sys.executable, str(Path(__file__).parent.parent / "cli.py")]


def write_pack(folder: Path, rows: Iterable[tuple[str, str]]) -> Path:
    """A destination for each label of the (text, label) rows."""
    examples: dict[str, list[str]] = {}
    for text, label in rows:
        examples.setdefault(label, []).append(text)
    entries = [
        {"id": label, "examples": texts, "answers": label.replace("_", " ")} for label, texts in examples.items()
    ]
    files = {f"destinations/{i}.yaml": to_yaml(entry) for i, entry in enumerate(entries)}
    write_files(folder, files | {"pack.yaml": to_yaml({"format": 1, "name": "own"})})
    return folder


@contextmanager
def fresh_home() -> Iterator[Path]:
    """A home as it is after the first run, less every pack's model and every cached sentence vector."""
    threadline.load()
    cache = cache_folder()
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, THREADLINE_HOME=home):
        (cache_folder() / "language").symlink_to(cache / "language")
        for path in cache.glob("models/conversation-*.npz"):
            (cache_folder("models") / path.name).symlink_to(path)
        yield Path(home)


def run(*arguments: object) -> tuple[float, float]:
    """A command's seconds, from start to exit, and its peak memory in MB.

    The memory is sampled, because the system's own peak for a child starts from that of its parent.
    """
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([*COMMAND, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        sys.exit(f"Failed: threadline {' '.join(map(str, arguments))}")
    return time.perf_counter() - started, peak / 1e6


def hardware() -> str:
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
