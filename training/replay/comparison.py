"""Compare a replay with an earlier run, turn by turn."""

import hashlib
import html
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from engine.errors import FileError
from engine.types.turn import Action, Turn
from training.replay.figures import Tally
from training.replay.run import Replayed, ReplayedTurn

RUN_FORMAT = 1
LONGEST_LINE = 100_000_000
IN_REPORT = re.compile(r'<meta name="threadline-run" content=\'([^\']*)\'>')
NOT_A_RUN = "is not an earlier run. Give a file that replay wrote with --report or --turns."


class Outcome(NamedTuple):
    """What the figures need of a turn record."""

    action: Action
    destination: str
    shift: bool | None
    answer_type: str


Run = dict[str, Outcome]  # by each turn's key
_OUTCOME = TypeAdapter(Outcome)


def outcomes(dialogue: Replayed) -> Iterator[tuple[str, Outcome]]:
    turns = [replayed.turn for replayed in dialogue.turns]
    return zip(_keys(turn.text for turn in turns), map(_outcome, turns), strict=True)


def stored(run: Run) -> str:
    """For the report to carry. It holds none of the users' words."""
    return json.dumps({"format": RUN_FORMAT, "turns": run}, separators=(",", ":"))


def read_run(path: Path) -> Run:
    """From a report or a file of turn records. Either can be far larger than a log, so it is read by line."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            is_report = file.read(1) == "<"
            file.seek(0)
            lines = filter(str.strip, iter(lambda: file.readline(LONGEST_LINE), ""))
            run = _from_report(lines, path) if is_report else _from_records(lines)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, ValidationError) as error:
        raise FileError(path, NOT_A_RUN) from error
    if not run:
        raise FileError(path, NOT_A_RUN)
    return run


class Comparison:
    """Both runs' figures over the turns that they share, by today's labels."""

    def __init__(self, earlier: Run) -> None:
        self._earlier = earlier
        self.before, self.after = Tally(), Tally()
        self.counts = Counter[str]()  # of turns: shared, labelled, mended and broken

    def add(self, dialogue: Replayed) -> list[ReplayedTurn | None]:
        """Each turn as it went before."""
        earlier = [self._earlier.get(key) for key, _ in outcomes(dialogue)]
        return [outcome and self._count(now, outcome) for now, outcome in zip(dialogue.turns, earlier, strict=True)]

    def changes(self) -> dict[str, tuple[float, float]]:
        """Each figure's earlier value, and its change."""
        after = self.after.figures()
        return {name: (value, after[name].value - value) for name, (value, _) in self.before.figures().items()}

    def _count(self, now: ReplayedTurn, outcome: Outcome) -> ReplayedTurn:
        before = replace(now, turn=replace(now.turn, **outcome._asdict()))
        self.before.add(before)
        self.after.add(now)
        self.counts["shared"] += 1
        if now.right is not None:
            self.counts["labelled"] += 1
            self.counts["mended" if now.right else "broken"] += now.right != before.right
        return before


def _keys(texts: Iterable[str]) -> Iterator[str]:
    """A turn is known by all that its user has said so far, so that dialogues may be added, renamed or moved."""
    digest = hashlib.blake2b(digest_size=8)
    for text in texts:
        digest.update(json.dumps(text).encode())
        yield digest.hexdigest()


def _outcome(turn: Turn) -> Outcome:
    return Outcome(turn.action, turn.destination, turn.shift, turn.answer_type)


def _checked(values: Iterable[object]) -> Outcome:
    return _OUTCOME.validate_python([sys.intern(value) if isinstance(value, str) else value for value in values])


def _from_report(lines: Iterable[str], path: Path) -> Run:
    found = next(filter(None, map(IN_REPORT.search, lines)), None)
    run = json.loads(html.unescape(found[1]) if found else "")
    if run["format"] > RUN_FORMAT:
        raise FileError(path, f"has format {run['format']}, from a newer Threadline. Upgrade this one.")
    return {key: _checked(values) for key, values in run["turns"].items()}


def _from_records(lines: Iterable[str]) -> Run:
    def start(numbered: tuple[int, Mapping[str, int]]) -> int:
        return numbered[0] - numbered[1]["turn"]

    run: Run = {}
    for _, group in groupby(enumerate(map(json.loads, lines)), start):
        records = [record for _, record in group]
        found = (_checked(record[name] for name in Outcome._fields) for record in records)
        run.update(zip(_keys(record["text"] for record in records), found, strict=True))
    return run
