"""Read JSON Lines."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine.errors import FileError
from engine.files import read_text

LIMIT_MB = 100


def read_json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. Blank lines are skipped."""
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    lines = read_text(path, LIMIT_MB).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if not any(map(str.strip, lines)):
        raise FileError(path, "is empty. Write one JSON object on each line.")
    for number, line in enumerate(lines, 1):
        if line.strip():
            yield number, _parse(line, path, number)


def _parse(line: str, path: Path, number: int) -> dict[str, Any]:
    remedy = "Write one whole JSON object on each line."
    try:
        value = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = f"{error.msg} at column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too complex"
        raise FileError(path, f"not valid JSON ({cause}). {remedy}", number) from error
    if not isinstance(value, dict):
        raise FileError(path, f"not a JSON object. {remedy}", number)
    return value
