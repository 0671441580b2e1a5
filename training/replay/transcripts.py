"""Read chat transcripts from a table, with one row a message or one row an exchange."""

import logging
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from pathlib import Path

from pydantic import ValidationError

from threadline.engine.errors import FileError
from threadline.engine.language.english.words import clean
from threadline.knowledge.tables import Entry, read_table
from threadline.knowledge.validation import explain
from threadline.training.dialogues import Dialogue, LoggedTurn

log = logging.getLogger("threadline.progress")

LIMIT_MB = 25
GROUPS = ("conversation", "dialogue", "dialog", "session", "chat", "transcript", "thread", "ticket")
ASKED = ("user message", "user text", "user input", "question", "query", "input", "user", "patron", "customer")
COLUMNS = {
    "conversation": (*(f"{name} id" for name in GROUPS), *GROUPS, "conv id", "sender id", "user id"),
    "id": ("id",),
    "role": ("role", "speaker", "sender type", "author type", "sender", "from", "author", "who", "direction", "party"),
    "text": ("text", "message", "utterance", "message text", "body", "content", *ASKED),
    "reply": ("reply", "response", "answer", "bot", "bot message", "bot reply", "bot response", "agent", "assistant"),
    "order": ("turn", "turn number", "turn id", "seq", "sequence", "timestamp", "created at", "sent at", "datetime"),
    "destination": ("destination", "expected", "expected destination", "expected intent", "label", "intent"),
    "says": ("says", "should say", "expected reply", "expected answer", "expected response"),
    "answer_type": ("answer type",),
    "shift": ("shift", "topic shift"),
    "needs_context": ("needs context",),
}
NO_LABEL = ("", "-", "null", "nan", "n/a")
NO_ANSWER = ("none", "nothing", "no answer", "[]")


def read_transcripts(path: Path) -> Iterator[Dialogue]:
    for name, entries in _conversations(path).items():
        if turns := [turn for entry in _in_order(entries) for turn in _turns(path, entry)]:
            yield Dialogue(id=name, turns=turns)


def _conversations(path: Path) -> dict[str, list[Entry]]:
    """Rows of chats that ran side by side may be mixed, and a conversation may be named on its first row alone."""
    entries = list(read_table(path, COLUMNS, ["text"], LIMIT_MB))
    column = _grouping(path, entries)
    found: dict[str, list[Entry]] = {}
    name = ""
    for entry in entries:
        if entry.problem:
            raise FileError(path, entry.problem, entry.line)
        alone = not column and "role" not in entry.values
        name = f"row {entry.line}" if alone else clean(entry[column]) or name or path.stem
        found.setdefault(f"{entry.sheet}: {name}" if entry.sheet != entries[0].sheet else name, []).append(entry)
    return found


def _grouping(path: Path, entries: Sequence[Entry]) -> str:
    """The column that names conversations, if any. A column under an unknown name must not be missed in silence."""
    columns = entries[0].values.keys() if entries else COLUMNS.keys()
    if not columns & {"role", "reply"}:
        _tell(f"{path} has no column headed 'role', so every row is a user's message.")
    if "conversation" in columns:
        return "conversation"
    if "id" in columns and len({entry["id"] for entry in entries}) < len(entries):  # or it numbers the messages
        return "id"
    taken = "its rows are one conversation" if "role" in columns else "each row is a conversation"
    _tell(f"{path} has no column headed 'conversation', so {taken}.")
    return ""


@cache
def _tell(notice: str) -> None:
    """Once, though a log is read twice."""
    log.info("%s", notice)


def _in_order(entries: Sequence[Entry]) -> Sequence[Entry]:
    """By turn number or ISO 8601 time where every row has one, as some exports put the newest first."""
    try:
        places = [_place(entry["order"]) for entry in entries]
    except (ValueError, OverflowError):
        return entries
    step = -1 if places[0] > places[-1] else 1  # Rows of one moment are then in reverse too.
    return [entries[i] for i in sorted(range(len(entries))[::step], key=places.__getitem__)]


def _place(text: str) -> float:
    return float(text) if re.fullmatch(r"[\d.]+", text) else datetime.fromisoformat(text).timestamp()


def _turns(path: Path, entry: Entry) -> Iterator[LoggedTurn]:
    labels = ("says", "destination", "answer_type", "shift", "needs_context")
    given: dict[str, object] = {name: entry[name] for name in labels if entry[name].lower() not in NO_LABEL}
    if "destination" in given:
        given["destination"] = [label.strip() for label in re.split("[|;]", entry["destination"])]
    if "says" in given:
        snippets = [snippet.strip() for snippet in entry["says"].split("|") if snippet.strip()]
        given["says"] = [] if entry["says"].lower().rstrip(".") in NO_ANSWER else snippets or [""]
    try:
        if entry["text"]:
            yield LoggedTurn.model_validate({"role": entry.values.get("role", "user"), "text": entry["text"]} | given)
    except ValidationError as error:
        raise FileError(path, explain(error)[1], entry.line) from error
    if entry["reply"]:
        yield LoggedTurn(role="bot", text=entry["reply"])
