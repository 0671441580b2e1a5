"""Time a message from staff to a visitor on a real server: python -m benchmarks.live_chat --help."""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from benchmarks.load import running_server
from threadline.engine.staff import members, sign_ins
from threadline.engine.storage.database import Database

TARGET_MS = 500
PATIENCE_SECONDS = 30


def at_the_desk(url: str, database: Database) -> httpx.Client:
    member = members.add(database, f"benchmark {time.time_ns()}", "desk", None)
    token = sign_ins.start(database, member)
    headers = {"X-Form-Token": sign_ins.form_token(token), "Accept": "application/json"}
    return httpx.Client(
        base_url=f"{url}console/live/",
        headers=headers,
        cookies={"threadline_staff": token},
        timeout=PATIENCE_SECONDS,
        trust_env=False,
    )


def until(socket: ClientConnection, words: str) -> None:
    while words not in str(socket.recv(PATIENCE_SECONDS)):
        pass


def begin_chat(socket: ClientConnection, desk: httpx.Client) -> int:
    """Queue a visitor and take their chat. Returns its number."""
    socket.send(json.dumps({"type": "hello", "push": True}))
    socket.send(json.dumps({"type": "message", "id": 1, "text": "I want to talk to a human"}))
    until(socket, '"waiting"')
    chats: list[dict[str, Any]] = desk.post("news").raise_for_status().json()["chats"]
    number = next(chat["number"] for chat in chats if chat["state"] == "waiting")
    desk.post(f"chats/{number}/take").raise_for_status()
    until(socket, '"talking"')
    return number


def measure(store: str, chats: int, messages: int) -> list[float]:
    """Staff and visitors are on two servers, so no message can be delivered by the worker that stored it."""
    with ExitStack() as stack:
        staff_url, visitors_url = (stack.enter_context(running_server("library", f"--store={store}")) for _ in range(2))
        desk = stack.enter_context(at_the_desk(staff_url, Database(store)))
        desk.post("availability", data={"available": "true"}).raise_for_status()
        address = f"ws{visitors_url.removeprefix('http')}ws"
        sockets = [stack.enter_context(connect(address, proxy=None)) for _ in range(chats)]
        numbers = [begin_chat(socket, desk) for socket in sockets]
        times = []
        for i in range(messages):
            time.sleep(random.uniform(0, 0.2))  # Or each would be sent just after the other server had looked.
            text, started = f"This is message {i}.", time.perf_counter()
            desk.post(f"chats/{numbers[i % chats]}/say", data={"id": i, "text": text}).raise_for_status()
            until(sockets[i % chats], text)
            times.append(1000 * (time.perf_counter() - started))
        return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", help="a database to spare, such as an empty one on PostgreSQL; by default SQLite")
    parser.add_argument("--chats", type=int, default=20, help="that are open at once")
    parser.add_argument("--messages", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        times = measure(options.store or f"sqlite:///{folder}/store.db", options.chats, options.messages)
    median, longest = statistics.median(times), max(times)
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{len(times)} messages in {options.chats} chats, from the desk's request to the visitor's socket")
    print(f"median {median:.0f} ms, 95th percentile {high:.0f} ms, longest {longest:.0f} ms (target {TARGET_MS} ms)")
    sys.exit(longest > TARGET_MS)


if __name__ == "__main__":
    main()
