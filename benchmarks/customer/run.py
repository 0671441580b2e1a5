"""Play tasks against the built-in packs, and compare the database with what the customer wanted."""

import random
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import threadline
from benchmarks.customer.goals import GOALS, Facts, Goal, changes, facts
from benchmarks.customer.script import WORDINGS, Script, Wordings, write_script
from threadline.knowledge.packs.library.accounts.tables import PATRONS
from threadline.knowledge.packs.telecom.builtin.demonstration import SAMPLES

MOST_TURNS = 14
ZONE = ZoneInfo("America/New_York")  # the telecom pack's
LIBRARY_TASKS = ("renew", "reserve")


@dataclass(frozen=True)
class Result:
    task: str
    unwanted: Facts
    completed: bool  # The database holds all that was wanted and nothing else. After a refusal, that is nothing.
    asked_anew: bool  # The customer had to make the request a second time.
    transcript: list[tuple[str, str]]


@dataclass
class Customer:
    """Never reads a confirmation: once the script has been said, the answer to any is yes."""

    session: threadline.Session
    goal: Goal
    wordings: Wordings
    chance: random.Random
    transcript: list[tuple[str, str]] = field(default_factory=list)
    asked_anew: bool = False

    def follow(self, script: Script) -> None:
        """Talk until the bot has nothing more to ask."""
        turn, interruptions = self.say(script.opening), list(script.interruptions)
        if interruptions and not _asks(turn):
            self.asked_anew = True
            turn = self.say(script.plain_opening)
        for _ in range(MOST_TURNS):
            if interruptions:
                turn = self.say(interruptions.pop(0))
            elif [button.title for button in turn.buttons] == ["Yes", "No"]:
                turn = self.say(self._words("yes"))
            elif _asks(turn):
                turn = self.say("cancel" if script.refuses else self._answer(turn.reply))
            elif turn.action == "clarify":
                turn = self.say("none of these")
            else:
                break
        self.say(self._words("yes"))  # A stray one must do nothing.

    def say(self, text: str) -> threadline.Turn:
        """Send a message, and sign in if asked to."""
        turn = self._send(text)
        if "card number?" in turn.reply or "account number?" in turn.reply:
            number, pin = self.goal.credentials
            self._send(number)
            turn = self._send(pin)
        return turn

    def _send(self, text: str) -> threadline.Turn:
        turn = self.session.say(text)
        self.transcript.append((turn.text, turn.reply))
        return turn

    def _answer(self, question: str) -> str:
        special = [answer for cue, answer in self.goal.wanted.answers.items() if cue in question]
        return special[0] if special else self._words("detail")

    def _words(self, kind: str) -> str:
        return self.wordings.say(kind, self.goal, self.chance)


def _asks(turn: threadline.Turn) -> bool:
    """Whether a handler's question ends the reply. After a side question, the action is that question's."""
    return turn.action == "ask" or (turn.action != "clarify" and "?" in turn.reply.rpartition("\n\n")[2])


def run(folder: Path, tasks: int, seed: int = 0, wordings: Sequence[Path] = WORDINGS) -> Iterator[Result]:
    """Each task starts from the same database, which is kept in `folder`."""
    path, sets = folder / "store.db", [Wordings.read(file) for file in wordings]
    library, telecom = (threadline.load(pack, store=f"sqlite:///{path}") for pack in ("library", "telecom"))
    library.session().say(" ".join(PATRONS["reader"]))  # Signing in fills the demonstration's tables.
    telecom.session().say(f"{SAMPLES['single'].number} {SAMPLES['single'].pin}")
    library.session().say("do you have Dracula")
    with closing(sqlite3.connect(path)) as database, closing(sqlite3.connect(":memory:")) as fresh:
        database.backup(fresh)
        start = facts(database)
        for number in range(tasks):
            fresh.backup(database)
            chance = random.Random(f"{seed} {number}")
            goal = GOALS[number % len(GOALS)](chance, start, datetime.now(ZONE).date())
            session = (library if goal.task in LIBRARY_TASKS else telecom).session()
            words = sets[number // len(GOALS) % len(sets)]
            yield _play(Customer(session, goal, words, chance), database, start)


def _play(customer: Customer, database: sqlite3.Connection, start: Facts) -> Result:
    goal = customer.goal
    script = write_script(goal, customer.wordings, customer.chance)
    wanted = {} if script.refuses else goal.wanted.changes
    if goal.preamble:
        customer.say(goal.preamble)
    customer.follow(script)
    if wanted and not changes(start, facts(database)) and not customer.asked_anew:
        customer.asked_anew, again = True, customer.wordings.say("request", goal, customer.chance)
        customer.follow(Script(again, again, (), refuses=False))
    made = changes(start, facts(database))
    unwanted = {key: value for key, value in made.items() if key not in wanted or wanted[key] != value}
    return Result(goal.task, unwanted, made == wanted, customer.asked_anew, customer.transcript)
