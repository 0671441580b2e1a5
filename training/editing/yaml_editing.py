"""Change a pack's YAML file through its plain values. Keys are found in any case, as the loader finds them."""

import copy
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from threadline.engine.errors import FileError
from threadline.engine.files import read_text
from threadline.engine.home import staged
from threadline.knowledge.writer import comment
from threadline.knowledge.yaml_files import LIMIT_MB, YamlFiles
from threadline.training.editing.yaml_text import with_values

Values = dict[str, Any]
BYTE_ORDER_MARK = "\ufeff".encode()


def values_in(path: Path) -> Any:
    return YamlFiles({}).read(path, Any)


@contextmanager
def editing(path: Path, heading: str = "") -> Iterator[Values]:
    """The file's values, which are written back if they are changed. A new file opens with the heading."""
    before = values_in(path) or {}
    values = copy.deepcopy(before)
    yield values
    if values == before:
        return
    text = read_text(path, LIMIT_MB) if path.exists() else comment(heading)
    mark = BYTE_ORDER_MARK if path.exists() and path.read_bytes().startswith(BYTE_ORDER_MARK) else b""
    try:
        content = mark + with_values(text, values, _values_of).encode()
    except ValueError as error:
        remedy = "Ask whoever looks after the server to write it with one 'key: value' a line."
        raise FileError(path, f"is laid out in a way that cannot be changed safely. {remedy}") from error
    path.parent.mkdir(exist_ok=True)
    with staged(path) as draft:
        draft.write_bytes(content)


def spelt(values: Values, key: str) -> str:
    return next((own for own in values if own.lower() == key), key)


def listed(values: Values, key: str) -> list[Any]:
    """One value stands for a list of one, and an empty one for none."""
    found = values.get(spelt(values, key))
    return [item for item in (found if isinstance(found, list) else [found]) if item]


def part(values: Values, key: str, bare: str = "") -> Values:
    """The mapping under a key, made if need be. A text in its place is kept, under the key `bare`."""
    key = key if key in values else spelt(values, key)
    if not isinstance(found := values.get(key), dict):
        values[key] = {bare: found} if bare and found else {}
    return values[key]


def put(values: Values, key: str, value: Any) -> None:
    """An empty value removes the key."""
    if value:
        values[spelt(values, key)] = value
    else:
        values.pop(spelt(values, key), None)


def put_texts(values: Values, key: str, texts: Sequence[str]) -> None:
    """Those that are there already, however they are spaced, stay as they are written."""
    written = {" ".join(text.split()): text for text in listed(values, key)}
    wanted = [written.get(" ".join(text.split()), text) for text in texts]
    if wanted != list(written.values()):
        put(values, key, wanted)


def _values_of(text: str) -> Any:
    """Read just as the loader will read it."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "trial.yaml")
        path.write_bytes(text.encode())
        return values_in(path)
