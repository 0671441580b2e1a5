"""Read JSON Lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import read_text

LIMIT_MB = 100
FILLED_LINE = re.compile(r"\S[^\n]*")  # Not splitlines(), which also breaks at characters that JSON allows in a string.


def read_json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. Blank lines are skipped."""
    text = read_text(path, LIMIT_MB).replace("\r\n", "\n").replace("\r", "\n")
    if not FILLED_LINE.search(text):
        raise FileError(path, "is empty. Write one JSON object on each line.")
    number, end = 1, 0
    for line in FILLED_LINE.finditer(text):
        number, end = number + text.count("\n", end, line.start()), line.end()
        yield number, _parse(text[text.rfind("\n", 0, end) + 1 : end], path, number)


def from_json(text: str) -> Any:
    """Without the half of an emoji that is left where a program cut a text short, which could not be written out."""
    value = json.loads(text)
    if "\\ud" in text.lower():
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="ignore"))
    return value


def _parse(line: str, path: Path, number: int) -> dict[str, Any]:
    remedy = "Write one whole JSON object on each line."
    try:
        value = from_json(line)
    except (ValueError, RecursionError) as error:
        cause = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too complex"
        raise FileError(path, f"not valid JSON ({cause}). {remedy}", number) from error
    if not isinstance(value, dict):
        raise FileError(path, f"not a JSON object. {remedy}", number)
    return value
