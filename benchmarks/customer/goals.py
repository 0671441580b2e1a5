"""What a customer may want, and what the database must hold afterwards."""

import random
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from threadline.knowledge.packs.library.accounts.tables import PATRONS
from threadline.knowledge.packs.telecom.builtin.demonstration import SAMPLES

Facts = dict[str, object]
FACTS = {
    "paid": "SELECT account || ' ' || id, amount FROM telecom_payments WHERE reference NOT GLOB 'DEMO-????'",
    "plan": "SELECT number, coalesce(next_plan, plan) FROM telecom_lines",
    "suspended": "SELECT number, suspended FROM telecom_lines",
    "extras": "SELECT number, features || coalesce(credit, '') FROM telecom_lines",
    "billing": "SELECT id, coalesce(autopay, '') || paperless FROM telecom_accounts",
    "visit": "SELECT account, substr(starts, 1, 16) FROM telecom_visits",
    "renewals": "SELECT record, renewals FROM library_loans",
    "hold": "SELECT patron || ' ' || record, 1 FROM library_holds",
}
AMOUNTS = {15: "fifteen", 20: "twenty", 35: "thirty five", 45: "forty five", 60: "sixty", 80: "eighty"}
LOANS = {"Frankenstein": ("row:demo-2", 1), "Middlemarch": ("row:demo-17", 2)}  # with their renewals afterwards
DICKENS = {"Great Expectations": 13, "A Tale of Two Cities": 14, "Oliver Twist": 15, "A Christmas Carol": 16}
OTHER_BOOKS = {"Dracula": 1, "Persuasion": 8, "Little Women": 19, "Treasure Island": 28, "Wuthering Heights": 12}


@dataclass(frozen=True)
class Wish:
    words: str
    changes: Facts
    answers: dict[str, str] = field(default_factory=dict)  # by a word of the bot's question, where `words` won't do


@dataclass(frozen=True)
class Goal:
    task: str
    credentials: tuple[str, str]
    wanted: Wish
    other: Wish  # what the customer first asks for by mistake, rules out, or only asks about
    preamble: str = ""


def facts(connection: sqlite3.Connection) -> Facts:
    """Everything that a conversation could change."""
    return {f"{name} {key}": value for name, query in FACTS.items() for key, value in connection.execute(query)}


def changes(before: Facts, after: Facts) -> Facts:
    """What differs. New payments are numbered from 1, whatever their rows' ids."""
    changed = {key: after.get(key) for key in sorted({*before, *after}) if before.get(key) != after.get(key)}
    payments = [changed.pop(key) for key in list(changed) if key.startswith("paid ")]
    return changed | {f"payment {number}": amount for number, amount in enumerate(payments, 1)}


def _credentials(account: str) -> tuple[str, str]:
    return SAMPLES[account].number, SAMPLES[account].pin


def _pay(chance: random.Random, start: Facts, today: date) -> Goal:
    def wish(amount: int) -> Wish:
        words = chance.choice([f"${amount}", f"${amount}", f"{amount} dollars", f"{AMOUNTS[amount]} dollars"])
        return Wish(words, {"payment 1": 100 * amount}, {"payment method": "the Mastercard"})

    wanted, other = map(wish, chance.sample(sorted(AMOUNTS), 2))
    return Goal("pay", _credentials(chance.choice(["single", "family"])), wanted, other)


def _change_plan(chance: random.Random, start: Facts, today: date) -> Goal:
    wanted, other = (
        Wish(chance.choice([name, name.lower(), f"the {name} plan"]), {"plan 555-0101": name})
        for name in chance.sample(["Starter", "Unlimited"], 2)
    )
    return Goal("change plan", _credentials("single"), wanted, other, chance.choice(["", "compare your plans"]))


def _move_visit(chance: random.Random, start: Facts, today: date) -> Goal:
    def wish(day: date) -> Wish:
        part, hour = chance.choice([("morning", 8), ("afternoon", 14)])
        starts = f"{datetime.combine(day, time(hour)):%Y-%m-%d %H:%M}"
        return Wish(f"{day:%A} {part}", {"visit family": starts}, {"What time": f"the {part}"})

    days = [today + timedelta(ahead) for ahead in range(1, 7)]
    free = [day for day in days if f"{day:%A}" != "Sunday" and not str(start["visit family"]).startswith(str(day))]
    wanted, other = map(wish, chance.sample(free, 2))
    return Goal("move visit", _credentials("family"), wanted, other)


def _suspend(chance: random.Random, start: Facts, today: date) -> Goal:
    lines = [Wish("phone", {"suspended 555-0101": 1}), Wish("tablet", {"suspended 555-0102": 1})]
    wanted, other = chance.sample(lines, 2)
    return Goal("suspend", _credentials("single"), wanted, other)


def _renew(chance: random.Random, start: Facts, today: date) -> Goal:
    loans = [Wish(title, {f"renewals {record}": count}) for title, (record, count) in LOANS.items()]
    wanted, other = chance.sample(loans, 2)
    return Goal("renew", PATRONS["reader"], wanted, other, chance.choice(["", "show my loans"]))


def _reserve(chance: random.Random, start: Facts, today: date) -> Goal:
    books, preamble = chance.choice([(DICKENS, "books by Charles Dickens"), (OTHER_BOOKS, "")])
    holds = [Wish(title, {f"hold reader row:demo-{number}": 1}) for title, number in books.items()]
    wanted, other = chance.sample(holds, 2)
    return Goal("reserve", PATRONS["reader"], wanted, other, preamble)


GOALS: list[Callable[[random.Random, Facts, date], Goal]] = [
    _pay,
    _change_plan,
    _move_visit,
    _suspend,
    _renew,
    _reserve,
]
