"""Read labelled texts and dialogues, from JSON Lines or a table."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.errors import FileError
from threadline.engine.language.english.words import clean
from threadline.knowledge.json_lines import LIMIT_MB, read_json_lines
from threadline.knowledge.tables import HEADER_WITHIN, SUFFIXES, Columns, Entry, find_columns, read_rows, read_table
from threadline.training.dialogues import Dialogue, LoggedTurn, read_dialogues

MOST_ROWS = 50_000
MOST_CHARACTERS = 10_000
TEXT = ("text", "question", "message", "query", "utterance", "example", "sentence")
ROW_COLUMNS = {"text": TEXT, "label": ("label", "intent", "destination", "answer type", "category", "class")}
TURN_COLUMNS = {
    "text": TEXT,
    "shift": ("shift", "topic shift", "label"),
    "dialogue": ("dialogue", "dialog", "dialogue id", "conversation", "conversation id", "session"),
    "role": ("role", "speaker"),
}
FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": None, "null": None}


class Labelled(NamedTuple):
    text: str
    label: str


def read_labelled(path: Path, known: Iterable[str] = ()) -> list[Labelled]:
    """Labels that differ only in letter case or a full stop are one, spelt as in `known` or else as first seen."""
    spellings = {_plain(label): label for label in (*known, OUT_OF_SCOPE)}
    rows: list[Labelled] = []
    for entry in _table(path, ROW_COLUMNS, ROW_COLUMNS) if _is_table(path) else _objects(path):
        _check_size(path, len(rows) + 1, entry["text"], entry.line)
        row = Labelled(clean(entry["text"]), clean(entry["label"]))
        if missing := [name for name, value in row._asdict().items() if not value]:
            raise FileError(path, f"has no {' and no '.join(missing)}. Every row needs a text and a label.", entry.line)
        rows.append(row._replace(label=spellings.setdefault(_plain(row.label), row.label)))
    if not rows:
        raise FileError(path, "has no rows under its header.")
    return rows


def read_shift_dialogues(path: Path) -> list[Dialogue]:
    dialogues = list(_tabled_dialogues(path)) if _is_table(path) else read_dialogues(path)
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    _check_size(path, len(turns), max((turn.text for turn in turns), key=len, default=""))
    if not any(turn.role == "user" and turn.shift is not None for turn in turns):
        raise FileError(path, 'has no user turn with a "shift" label. Mark follow-ups false and new subjects true.')
    return dialogues


def _plain(word: str) -> str:
    return clean(word).casefold().removesuffix(".")


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def _check_size(path: Path, rows: int, text: str, line: int | None = None) -> None:
    if rows > MOST_ROWS:
        raise FileError(path, f"has more than {MOST_ROWS:,} rows or turns. Evaluate a sample of them.")
    if len(text) > MOST_CHARACTERS:
        raise FileError(path, f"has a text of more than {MOST_CHARACTERS:,} characters. Shorten it.", line)


def _table(path: Path, columns: Columns, required: Collection[str]) -> Iterator[Entry]:
    top = list(islice(read_rows(path, LIMIT_MB), HEADER_WITHIN))
    if not top:
        raise FileError(path, f"is empty. It needs a header row with the columns {' and '.join(required)}.")
    found = max((find_columns(row.cells, columns).keys() & required for row in top), key=len)
    if found and (missing := [name for name in required if name not in found]):
        raise FileError(path, f"has no '{missing[0]}' column. Head one {' or '.join(map(repr, columns[missing[0]]))}.")
    for entry in read_table(path, columns, required, LIMIT_MB):
        if entry.problem:
            raise FileError(path, entry.problem, entry.line)
        yield entry


def _objects(path: Path) -> Iterator[Entry]:
    for line, row in read_json_lines(path):
        cells = list(row.values())
        values = {name: cells[place] for name, place in find_columns(list(row), ROW_COLUMNS).items()}
        for name, value in values.items():
            if isinstance(value, list | dict):
                raise FileError(path, f"has several values as its {name}. Give each row one.", line)
        yield Entry(line, {name: str(value) for name, value in values.items() if value is not None})


def _tabled_dialogues(path: Path) -> Iterator[Dialogue]:
    entries = _filled_down(_table(path, TURN_COLUMNS, ["text", "shift"]))
    for name, group in groupby(entries, lambda pair: pair[0]):
        yield Dialogue(id=name, turns=[_turn(path, entry) for _, entry in group])


def _filled_down(entries: Iterable[Entry]) -> Sequence[tuple[str, Entry]]:
    """Each row with its dialogue's name, which people often write on the first row alone."""
    name = ""
    return [(name := entry["dialogue"] or name, entry) for entry in entries]


def _turn(path: Path, entry: Entry) -> LoggedTurn:
    role, shift = _plain(entry["role"]) or "user", _plain(entry["shift"]).removesuffix(".0")
    if role not in ("user", "bot"):
        raise FileError(path, f"has the role '{role}'. Write user or bot.", entry.line)
    if shift not in FLAGS:
        raise FileError(path, f"has the shift label '{shift}'. Write true, false or nothing.", entry.line)
    if not entry["text"]:
        raise FileError(path, "has no text. Every turn needs one.", entry.line)
    return LoggedTurn.model_validate({"role": role, "text": entry["text"], "shift": FLAGS[shift]})
