"""Hold many sockets open on a real server, and time the turns sent over them: python -m benchmarks.load --help."""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from threadline.engine.channels.web.running import allow_open_files
from threadline.training.conversation_model import lesson_dialogues

TARGET_MS = 100
REPLY_SECONDS = 30
CLI = Path(__file__).parent.parent / "cli.py"


@dataclass
class Visitor:
    socket: ClientConnection
    token: str
    script: list[str]
    replies: list[str] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    refused: int = 0  # with a time to retry

    async def say(self, message_id: str, due: float) -> float | None:
        """Milliseconds from when the message was due, so that a server that falls behind cannot hide it."""
        async with self.turn:
            text = self.script[len(self.replies) % len(self.script)]
            try:
                await self.socket.send(json.dumps({"type": "message", "id": message_id, "text": text}))
                frame = json.loads(await asyncio.wait_for(self.socket.recv(), REPLY_SECONDS))
            except (TimeoutError, WebSocketException):
                return None
            self.refused += "retry_after" in frame
            if frame["type"] != "reply" or frame["id"] != message_id:
                return None
            self.replies.append(frame["reply"])
            return 1000 * (time.perf_counter() - due)

    async def unstored(self) -> int:
        await self.socket.send(json.dumps({"type": "hello", "session": self.token}))
        return max(0, len(self.replies) - len(json.loads(await self.socket.recv())["history"]))


@contextmanager
def running_server(*options: str) -> Iterator[str]:
    """The address of a server with its default limits."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        command = [sys.executable, str(CLI), "serve", "--port=0", f"--store=sqlite:///{folder}/store.db", *options]
        with log.open("w") as errors, subprocess.Popen(command, stderr=errors) as process:
            try:
                while not (lines := [line for line in log.read_text().splitlines() if '"serving"' in line]):
                    if process.poll() is not None:
                        sys.exit(log.read_text())
                    time.sleep(0.05)
                yield json.loads(lines[0])["url"]
            finally:
                process.terminate()


async def arrive(url: str, script: list[str]) -> Visitor:
    socket = await connect(f"ws{url.removeprefix('http')}ws", proxy=None, ping_interval=None)
    await socket.send(json.dumps({"type": "hello"}))
    return Visitor(socket, json.loads(await socket.recv())["session"], script)


async def measure(url: str, sockets: int, rate: float, seconds: float) -> bool:
    chance = random.Random(0)
    scripts = [[turn.text for turn in dialogue.user_turns] for dialogue in lesson_dialogues()]
    visitors = [await arrive(url, chance.choice(scripts)) for _ in range(sockets)]
    due, turns = time.perf_counter(), []
    for number in range(round(rate * seconds)):
        due += chance.expovariate(rate)  # People do not take turns to type.
        await asyncio.sleep(due - time.perf_counter())
        turns.append(asyncio.create_task(chance.choice(visitors).say(f"m{number}", min(due, time.perf_counter()))))
    times = [milliseconds for milliseconds in await asyncio.gather(*turns) if milliseconds is not None]
    dropped = sum(visitor.socket.close_code is not None for visitor in visitors)
    unstored = sum([await visitor.unstored() for visitor in visitors if visitor.socket.close_code is None])
    await asyncio.gather(*(visitor.socket.close() for visitor in visitors))

    refused = sum(visitor.refused for visitor in visitors)
    lost, percentiles = len(turns) - len(times) - refused, statistics.quantiles(times, n=100, method="inclusive")
    print(f"{sockets} sockets, {len(turns)} turns at {rate:g} a second")
    print(
        f"median {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms (target {TARGET_MS}), worst {max(times):.1f} ms"
    )
    print(f"refused {refused}, replies lost {lost}, missing from the history {unstored}, sockets dropped {dropped}")
    return percentiles[98] < TARGET_MS and not (refused or lost or unstored or dropped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to 'threadline serve'.")
    parser.add_argument("--sockets", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=100, help="turns a second, over all sockets")
    parser.add_argument("--seconds", type=float, default=60)
    arguments, options = parser.parse_known_args()
    allow_open_files(arguments.sockets + 100)
    with running_server(*options) as url:
        met = asyncio.run(measure(url, arguments.sockets, arguments.rate, arguments.seconds))
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
