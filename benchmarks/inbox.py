"""Time the inbox over a large store that it has never seen: python -m benchmarks.inbox [--turns 200000]

It times the page before and after the sorting, the sorting itself, and a visitor's turns during it and after.
"""

import statistics
import sys
import time

import httpx
import sqlalchemy as sa

from benchmarks.console import TARGET_SECONDS, filled_store
from benchmarks.load import running_server
from benchmarks.workbench import hardware
from threadline.engine.storage import outcomes
from threadline.engine.storage.database import Database
from threadline.engine.storage.tables import turns
from threadline.training.console.inbox.sifting import coverage
from threadline.training.console.inbox.sorter import POLL_SECONDS
from threadline.training.console.inbox.tables import connected, entries

MESSAGES = ["can I print here", "how much is it", "where can I park my bicycle", "do you have study rooms"]
TURNS_TIMED, PAGES_TIMED = 400, 5


def time_page(http: httpx.Client, when: str) -> float:
    seconds = [http.get("console/inbox").raise_for_status().elapsed.total_seconds() for _ in range(PAGES_TIMED)]
    print(f"The page {when}: first {seconds[0]:.2f} s, median {statistics.median(seconds):.2f} s", flush=True)
    return max(seconds)


def time_turns(http: httpx.Client, when: str) -> None:
    seconds = []
    for number in range(TURNS_TIMED):
        message = {"sender": f"{when} {number // len(MESSAGES)}", "message": MESSAGES[number % len(MESSAGES)]}
        seconds.append(http.post("webhooks/rest/webhook", json=message).raise_for_status().elapsed.total_seconds())
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"A visitor's turn {when}: median {1000 * median:.1f} ms, 95% {1000 * slow:.1f} ms", flush=True)


def wait_until_sorted(database: Database) -> None:
    started = time.perf_counter()
    while True:
        with connected(database) as connection:
            if not coverage(connection).waiting:
                counted = sa.select(
                    sa.func.count(entries.c.mark.distinct()), sa.func.count(entries.c.cluster.distinct())
                )
                wordings, groups = connection.execute(counted).one()
                break
        time.sleep(POLL_SECONDS)
    print(f"Sorted {wordings:,} wordings into {groups:,} groups in {time.perf_counter() - started:.0f} s more")


def main() -> None:
    with filled_store(__doc__) as store, running_server(*store.options) as address:
        with store.database.engine.connect() as connection:
            badly = turns.c.outcome.in_([outcomes.UNSURE, outcomes.DECLINED])
            print(f"{connection.scalar(sa.select(sa.func.count()).where(badly)):,} declined or unsure; {hardware()}")
        site = address.removesuffix("ws").replace("ws://", "http://")
        with httpx.Client(base_url=site, cookies=store.cookies, timeout=120, trust_env=False) as http:
            slowest = time_page(http, "before any sorting")
            time.sleep(2 * POLL_SECONDS)
            slowest = max(slowest, time_page(http, "during the sorting"))
            time_turns(http, "during the sorting")
            wait_until_sorted(store.database)
            slowest = max(slowest, time_page(http, "when all is sorted"))
            time.sleep(6 * POLL_SECONDS)  # The commonest questions are being asked again.
            time_turns(http, "afterwards")
    print(f"Always within {TARGET_SECONDS:g} s: {'yes' if slowest <= TARGET_SECONDS else 'NO'}")
    sys.exit(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    main()
