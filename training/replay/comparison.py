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

from threadline.engine.errors import FileError
from threadline.engine.types.turn import Action
from threadline.training.replay.figures import CALIBRATION, WORDS, Tally
from threadline.training.replay.run import Replayed, ReplayedTurn

RUN_FORMAT = 2
LONGEST_LINE = 100_000_000
IN_REPORT = re.compile(r'<meta name="threadline-run" content=\'([^\']*)\'>')
NOT_A_RUN = "is not an earlier run. Give a file that replay wrote with --report or --turns."


class Outcome(NamedTuple):
    """What the figures need of a turn. Runs of format 1 have only the first four."""

    action: Action
    destination: str
    shift: bool | None
    answer_type: str
    subject: str | None = None
    says: str | None = None  # a digest of the label that the reply was judged by
    found: int | None = None


Run = dict[str, Outcome]  # by each turn's key
_OUTCOME = TypeAdapter(Outcome)


def outcomes(dialogue: Replayed) -> Iterator[tuple[str, Outcome]]:
    """Each turn's, with its key."""
    keys = _keys(replayed.turn.text for replayed in dialogue.turns)
    return zip(keys, map(_outcome, dialogue.turns), strict=True)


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
    """Both runs' figures over the turns that they share, by today's labels.

    A run keeps no replies, so a reply counts only where both runs judged it by the same `says`.
    """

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
        before, after = self.before.figures(), self.after.figures()
        kept = (name for name in before if name not in (CALIBRATION, WORDS))
        return {name: (before[name].value, after[name].value - before[name].value) for name in kept}

    def _count(self, now: ReplayedTurn, outcome: Outcome) -> ReplayedTurn:
        if outcome.says != _digest(now.logged.says):
            now = replace(now, logged=now.logged.model_copy(update={"says": None}))
        record = {name: value for name, value in outcome._asdict().items() if name not in ("says", "found")}
        before = ReplayedTurn(now.logged, replace(now.turn, **record), outcome.found)
        self.before.add(before)
        self.after.add(now)
        self.counts["shared"] += 1
        if now.missed is not None:
            self.counts["labelled"] += 1
            self.counts["broken" if now.missed else "mended"] += now.missed != before.missed
        return before


def _keys(texts: Iterable[str]) -> Iterator[str]:
    """A turn is known by all that its user has said so far, so that dialogues may be added, renamed or moved."""
    digest = hashlib.blake2b(digest_size=8)
    for text in texts:
        digest.update(json.dumps(text).encode())
        yield digest.hexdigest()


def _outcome(replayed: ReplayedTurn) -> Outcome:
    turn, says = replayed.turn, _digest(replayed.logged.says)
    return Outcome(turn.action, turn.destination, turn.shift, turn.answer_type, turn.subject, says, replayed.found)


def _digest(says: list[str] | None) -> str | None:
    return None if says is None else hashlib.blake2b(json.dumps(says).encode(), digest_size=4).hexdigest()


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
        records = [record | {"says": _digest(record.get("says"))} for _, record in group]
        found = (_checked(record.get(name) for name in Outcome._fields) for record in records)
        run.update(zip(_keys(record["text"] for record in records), found, strict=True))
    return run
