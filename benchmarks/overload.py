"""Measure a real server's capacity, then offer it three times that: python -m benchmarks.overload --help."""

import argparse
import asyncio
import itertools
import json
import random
import statistics
import sys
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import connect

from benchmarks.load import REPLY_SECONDS, Visitor, arrive, running_server
from threadline.engine.channels.web.running import allow_open_files
from threadline.training.conversation_model import lesson_dialogues

TARGET_SECONDS = 3
AT_ONCE_SECONDS = 0.5
CLIENTS = 16  # that send without a pause, to find the capacity
TALKING_SHARE = 0.5  # of the capacity, which conversations under way ask for
THINKING_SECONDS = 4  # between a conversation's messages
NORMAL = 3  # times the slowest turn of the quiet server
PROBE_SECONDS = 0.25


@dataclass
class Waits:
    """In seconds, from when each message was due."""

    served: list[float] = field(default_factory=list)
    refused: list[float] = field(default_factory=list)
    lost: int = 0  # with neither a reply nor a time to retry

    def note(self, frame: dict[str, Any], due: float) -> None:
        if frame.get("type") == "reply":
            self.served.append(time.perf_counter() - due)
        elif frame.get("retry_after"):
            self.refused.append(time.perf_counter() - due)
        else:
            self.lost += 1

    @property
    def share(self) -> float:
        return len(self.served) / (len(self.served) + len(self.refused) + self.lost)


class Town:
    """The visitors of one server."""

    def __init__(self, url: str) -> None:
        self.url, self.chance, self.ids = url, random.Random(0), itertools.count()
        self.scripts = [[turn.text for turn in dialogue.user_turns] for dialogue in lesson_dialogues()]
        self.visitors: list[Visitor] = []

    async def talker(self) -> Visitor:
        self.visitors.append(visitor := await arrive(self.url, self.chance.choice(self.scripts)))
        return visitor

    async def say(self, visitor: Visitor, waits: Waits, due: float) -> None:
        async with visitor.turn:
            text = visitor.script[len(visitor.replies) % len(visitor.script)]
            frame = await _ask(visitor, type="message", id=next(self.ids), text=text)
            waits.note(frame, due)
            if frame.get("type") == "reply":
                visitor.replies.append(frame["reply"])

    async def newcomer(self, waits: Waits, due: float) -> None:
        """Connects, says hello, asks one question and leaves."""
        async with connect(f"ws{self.url.removeprefix('http')}ws", proxy=None, ping_interval=None) as socket:
            visitor = Visitor(socket, "", self.chance.choice(self.scripts))
            if (ready := await _ask(visitor, type="hello")).get("type") != "ready":
                waits.note(ready, due)
                return
            visitor.token = ready["session"]
            self.visitors.append(visitor)
            await self.say(visitor, waits, due)

    async def capacity(self, seconds: float) -> float:
        waits, started = Waits(), time.perf_counter()

        async def keep_talking() -> None:
            while time.perf_counter() < started + seconds:
                visitor = await self.talker()
                for _ in visitor.script:
                    await self.say(visitor, waits, time.perf_counter())

        await asyncio.gather(*(keep_talking() for _ in range(CLIENTS)))
        return len(waits.served) / (time.perf_counter() - started)

    async def miscounted(self) -> tuple[int, int]:
        """Turns that were served and not stored, and turns that were stored and not served."""
        reader, differences = await arrive(self.url, []), []
        for visitor in self.visitors:
            ready = await _ask(reader, type="hello", session=visitor.token)
            differences.append(len(visitor.replies) - len(ready["history"]))
        return sum(max(0, more) for more in differences), sum(max(0, -more) for more in differences)


async def _ask(visitor: Visitor, **frame: object) -> dict[str, Any]:
    await visitor.socket.send(json.dumps(frame))
    try:
        return json.loads(await asyncio.wait_for(visitor.socket.recv(), REPLY_SECONDS))
    except TimeoutError:
        return {}


async def _watch_health(url: str, until: float) -> list[tuple[float, bool]]:
    answers, address = [], urlsplit(url)
    while (started := time.perf_counter()) < until:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(b"GET /healthz HTTP/1.0\r\n\r\n")
        is_well = b" 200 " in await reader.readline()
        answers.append((time.perf_counter() - started, is_well))
        writer.close()
        await asyncio.sleep(PROBE_SECONDS)
    return answers


async def _recovery(town: Town, normal: float, ended: float) -> float:
    """Seconds from the end of the rush until a new visitor is first answered as quickly as before it."""
    while (due := time.perf_counter()) < ended + 60:
        await town.newcomer(waits := Waits(), due)
        if waits.served and waits.served[0] <= normal:
            break
        await asyncio.sleep(PROBE_SECONDS)
    return time.perf_counter() - ended


def _spread(seconds: list[float]) -> str:
    if len(seconds) < 2:
        return f"{len(seconds)}"
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"{len(seconds)}, median {cuts[49]:.3f} s, p99 {cuts[98]:.3f} s, worst {max(seconds):.3f} s"


async def measure(url: str, times: float, seconds: float) -> bool:
    town, quiet, talking, new = Town(url), Waits(), Waits(), Waits()
    await town.capacity(1)  # to warm up
    capacity = await town.capacity(seconds / 4)
    print(f"capacity {capacity:.0f} turns a second; offering {times * capacity:.0f} for {seconds:g} s")
    for _ in range(20):
        await town.newcomer(quiet, time.perf_counter())
    talkers = [await town.talker() for _ in range(round(TALKING_SHARE * capacity * THINKING_SECONDS))]
    for visitor in talkers:
        await town.say(visitor, Waits(), time.perf_counter())

    due, rota, visits = time.perf_counter(), itertools.cycle(talkers), []
    health = asyncio.create_task(_watch_health(url, end := due + seconds))
    while (due := due + town.chance.expovariate(times * capacity)) < end:
        await asyncio.sleep(due - time.perf_counter())
        since, is_talker = min(due, time.perf_counter()), town.chance.random() < TALKING_SHARE / times
        visit: Coroutine[None, None, None]
        visit = town.say(next(rota), talking, since) if is_talker else town.newcomer(new, since)
        visits.append(asyncio.create_task(visit))
    recovery = await _recovery(town, NORMAL * max(quiet.served), end)
    await asyncio.gather(*visits)
    answers, (unstored, unserved) = await health, await town.miscounted()

    for name, waits in (("conversations under way", talking), ("new visitors", new)):
        print(f"{name}: {waits.share:.0%} served, {waits.lost} lost")
        print(f"  served {_spread(waits.served)}\n  refused {_spread(waits.refused)}")
    unwell = sum(not is_well for _, is_well in answers)
    print(f"/healthz: {_spread([wait for wait, _ in answers])}; {unwell} not 200")
    print(f"back to normal after {recovery:.1f} s")
    print(f"served and not stored {unstored}, stored and not served {unserved}")
    is_timely = max(*talking.served, *new.served, recovery) < TARGET_SECONDS
    late_refusals = sum(wait > AT_ONCE_SECONDS for wait in talking.refused + new.refused)
    print(f"refusals that took over {AT_ONCE_SECONDS} s: {late_refusals}")
    is_prompt = late_refusals <= len(talking.refused + new.refused) / 100
    is_whole = not (talking.lost or new.lost or unwell or unstored or unserved)
    return is_timely and is_prompt and is_whole and talking.share >= new.share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to 'threadline serve'.")
    parser.add_argument("--times", type=float, default=3, help="how many times its capacity is offered")
    parser.add_argument("--seconds", type=float, default=30)
    arguments, options = parser.parse_known_args()
    allow_open_files(20_000)
    with running_server("--no-rate-limit", *options) as url:
        met = asyncio.run(measure(url, arguments.times, arguments.seconds))
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
