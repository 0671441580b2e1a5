"""Time the console's pages over a large store: python -m benchmarks.console [--store URL] [--turns 200000]

The store is filled in the first release's tables with made-up conversations, so its migration is timed too. The
records are the built-in bot's own, but nearly every message is different, which is the hardest case for the inbox.
The server also has a pack of its own, without which the pages for editing would only offer to start one.
"""

import argparse
import random
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import httpx
import sqlalchemy as sa

from benchmarks.load import running_server
from benchmarks.publishing import write_faq
from benchmarks.workbench import hardware
from threadline.engine.channels.console.section import Endpoint
from threadline.engine.staff import members, sign_ins
from threadline.engine.storage import counts, outcomes
from threadline.engine.storage.database import Database, Schema
from threadline.engine.storage.records import dump_turn
from threadline.engine.storage.sessions import token_key
from threadline.engine.storage.tables import SESSIONS, turns
from threadline.engine.tickets import tickets
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn
from threadline.training.console.sections import SECTIONS
from threadline.training.runtime import Runtime

TARGET_SECONDS = 1.0
DAYS, TURNS_A_TICKET, ROUNDS = 29, 100, 3
TURNS_A_PAGE = 200  # more than a page of conversations holds, so that the page asked for exists
ENTRIES = 300
SEARCHES: list[tuple[str, dict[str, str | int]]] = [
    ("conversations", {"q": "print"}),
    ("conversations", {"q": "words that nobody has ever typed zxqv"}),
    ("conversations", {"q": "café l'été"}),
    ("conversations", {"outcome": "declined", "rated": "unhelpful", "handed": "no"}),
    ("conversations", {"subject": "library/printing"}),
    ("tickets", {"show": "all", "q": "book renew"}),
    ("figures", {"from": "2000-01-01", "to": "2099-12-31"}),
    *((f"figures/{sheet}.csv", {}) for sheet in ("days", "subjects", "hours")),
]


def sample_turns(chance: random.Random) -> list[list[Turn]]:
    """Short conversations with the built-in bot, in which about one message in four is outside its subjects."""
    bot = Runtime()
    knowledge = bot.agent.knowledge
    written = [one for one in knowledge.destinations.values() if not any(a.interactive for a in one.answers)]
    asked = [text for one in written for text in one.examples]
    conversations = []
    for _ in range(60):
        state, said = State(), []
        for _ in range(chance.randint(1, 7)):
            text = chance.choice(asked if chance.random() < 0.75 else knowledge.seldom_in_scope)
            turn, state = bot.respond(state, f"{text} please")
            said.append(turn)
        conversations.append(said)
    return conversations


def made_up_rows(samples: list[list[Turn]], chance: random.Random) -> Iterator[dict[str, Any]]:
    """Without end, in no order of time."""
    words, now = sorted({word for said in samples for turn in said for word in turn.text.split()}), time.time()
    while True:
        key = token_key(str(chance.random()))
        started = (now // 86400 - chance.randint(1, DAYS)) * 86400 + 3600 * chance.triangular(12, 24, 18)
        for seq, turn in enumerate(chance.choice(samples), 1):
            record = dump_turn(replace(turn, text=" ".join([turn.text, *chance.sample(words, 2)])))
            yield {"key": key, "started": started, "seq": seq, "at": started + 20 * (seq - 1), "record": record}


def fill(url: str, how_many: int) -> None:
    chance = random.Random(0)
    samples = sample_turns(chance)
    rows = made_up_rows(samples, chance)
    with closing(Database(url)) as database:
        if sa.inspect(database.engine).get_table_names():
            sys.exit("The store must be empty: it is about to be filled with made-up conversations.")
        with database.write(Schema(SESSIONS.part, SESSIONS.migrations[:1])) as connection:
            for done in range(0, how_many, 1000):
                connection.execute(turns.insert(), [next(rows) for _ in range(min(1000, how_many - done))])
    with closing(Database(url)) as database:
        started = time.perf_counter()
        with database.read(SESSIONS):
            print(f"Migrated {how_many:,} turns in {time.perf_counter() - started:.1f} s")
        _rate(database)
        for number in range(how_many // TURNS_A_TICKET):
            said = [(turn.text, turn.reply) for turn in chance.choice(samples)]
            request = tickets.NewTicket(str(number), f"visitor{number}@example.org", "", "common/human", "", said)
            tickets.store(database, request, (), time.time() - 600 * (how_many // TURNS_A_TICKET - number))


def _rate(database: Database) -> None:
    """One reply in twenty is rated, by the second at which it was given."""
    second = sa.cast(turns.c.at, sa.BigInteger) % 60
    with database.write(SESSIONS) as connection:
        rated = turns.update().where(second < 3).values(rating=second < 2)
        for at, subject, rating in connection.execute(rated.returning(*turns.c["at", "subject", "rating"])).all():
            counts.add(connection, outcomes.RATINGS[bool(rating)], at, subject=subject)


def time_pages(http: httpx.Client, far_page: int) -> bool:
    """Every page with a fixed address, some searches, and the first link to each other kind of page."""
    routes = [endpoint.path for section in SECTIONS for endpoint in section.endpoints if _is_page(endpoint)]
    paths = [route for route in routes if "{" not in route]
    paths += [f"{path}?{urlencode(query)}".rstrip("?") for path, query in SEARCHES]
    paths.append(f"conversations?page={far_page}")
    unvisited, met = [route for route in routes if "{" in route], True
    print(f"\n{'first':>7} {'median':>7}  status  page")
    for path in paths:  # The list grows as links are found.
        timed = [_timed(http, path) for _ in range(1 + ROUNDS)]
        seconds, response = [taken for taken, _ in timed], timed[0][1]
        if response.is_client_error or response.is_redirect:
            print(f"{'':15}  {response.status_code:6}  {path[:80]} (not timed)")
            met &= path in routes  # Some routes are pages only when a link gives them more.
            continue
        print(f"{seconds[0]:7.3f} {statistics.median(seconds[1:]):7.3f}  {response.status_code:6}  {path[:80]}")
        met &= max(seconds) <= TARGET_SECONDS and response.is_success
        unvisited = [route for route in unvisited if path in routes or not _leads_to(path, route)]
        for link in map(unescape, re.findall(r'<a [^>]*href="([^"#]+)', response.text)):
            bare = link.partition("?")[0]
            if bare in routes and link != bare and not any(known.startswith(f"{bare}?") for known in paths):
                paths.append(link)
            elif bare not in routes and (route := next((r for r in unvisited if _leads_to(link, r)), None)):
                unvisited.remove(route)
                paths.append(link)
    if unvisited:
        print(f"Not timed, as no page links to them: {', '.join(unvisited)}")
    return met


def _is_page(endpoint: Endpoint) -> bool:
    return endpoint.method == "GET" and endpoint.role is not None


def _leads_to(link: str, route: str) -> bool:
    pattern = re.sub(r"\{\w+(:path)?[^}]*\}", lambda part: ".+" if part[1] else "[^/]+", route)
    return bool(re.fullmatch(pattern, link.partition("?")[0]))


def _timed(http: httpx.Client, path: str) -> tuple[float, httpx.Response]:
    started = time.perf_counter()
    response = http.get(path)
    return time.perf_counter() - started, response


class Filled(NamedTuple):
    folder: Path  # scratch
    database: Database
    turns: int
    options: list[str]  # for `threadline serve`
    cookies: dict[str, str]  # an admin's


@contextmanager
def filled_store(description: str | None) -> Iterator[Filled]:
    """The large store that the command line asks for."""
    parser = argparse.ArgumentParser(description=description, epilog="Other options go to 'threadline serve'.")
    parser.add_argument("--store", metavar="URL", help="an empty database, which is left full; by default SQLite")
    parser.add_argument("--turns", type=int, default=200_000)
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        url = arguments.store or f"sqlite:///{folder}/store.db"
        fill(url, arguments.turns)
        with closing(Database(url)) as database:
            cookies = {"threadline_staff": sign_ins.start(database, members.add(database, "benchmark", "admin", None))}
            yield Filled(Path(folder), database, arguments.turns, [f"--store={url}", *options], cookies)


def main() -> None:
    with filled_store(__doc__) as store:
        print(f"{store.database.engine.dialect.name}; {hardware()}")
        write_faq(own := store.folder / "faq", ENTRIES)
        with running_server("library", str(own), *store.options) as address:
            console = f"{address}console/"
            with httpx.Client(base_url=console, cookies=store.cookies, timeout=120, trust_env=False) as http:
                met = time_pages(http, max(1, store.turns // TURNS_A_PAGE))
    print(f"Every page within {TARGET_SECONDS:g} s: {'yes' if met else 'NO'}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
