"""Read a pack's YAML files, and find the line of a fault."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.errors import FileError
from engine.files import decode, read_bytes
from engine.home import cache_folder, prune, staged
from knowledge.validation import Place, explain

LIMIT_MB = 5
MOST_VALUES = 200_000  # in one file, which aliases could otherwise blow up
CACHED_PACKS = 50

_adapter = cache(TypeAdapter)


class YamlFiles:
    """Parsing is slow, so what a file holds is cached by its content. Every scalar is text."""

    def __init__(self, parsed: dict[str, Any]) -> None:
        self.cached = parsed
        self.used: dict[str, Any] = {}

    def read(self, path: Path, shape: Any) -> Any:
        """A missing file reads as an empty one."""
        content = read_bytes(path, LIMIT_MB) if path.exists() else b""
        digest = hashlib.sha256(content).hexdigest()
        self.used[digest] = self.cached[digest] if digest in self.cached else _parse(content, path)
        try:
            return _adapter(shape).validate_python(self.used[digest])
        except ValidationError as error:
            raise fault(path, *explain(error)) from error


@contextmanager
def yaml_files(folder: Path) -> Iterator[YamlFiles]:
    path = cache_folder("packs") / f"{hashlib.sha256(bytes(folder)).hexdigest()[:24]}.json"
    try:
        files = YamlFiles(dict(json.loads(path.read_bytes())))
    except (OSError, ValueError, TypeError):
        files = YamlFiles({})
    yield files
    if files.used.keys() != files.cached.keys():
        with staged(path) as draft:
            draft.write_text(json.dumps(files.used), "ascii")
        prune(path.parent, "*.json", CACHED_PACKS)


def _parse(content: bytes, path: Path) -> Any:
    from ruamel.yaml import YAML, YAMLError

    text = decode(content, path)
    try:
        try:
            parsed = YAML(typ="base").load(text)
        except YAMLError:  # The C parser is ten times quicker, but knows only YAML 1.1, which refuses [open?, hi].
            parsed = YAML(typ="base", pure=True).load(text)
        values = [parsed]
        for value in values:
            values.extend(value.values() if isinstance(value, dict) else value if isinstance(value, list) else ())
            if len(values) > MOST_VALUES:
                raise FileError(path, f"holds more than {MOST_VALUES:,} values. Split it into smaller files.")
        return json.loads(json.dumps(parsed))
    except (YAMLError, TypeError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        remedy = "Indent with spaces, and put quotes round text that holds ': ' or starts with a brace or a quote."
        raise FileError(path, f"not valid YAML: {problem}. {remedy}", mark.line + 1 if mark else None) from error


def fault(path: Path, place: Place, problem: str) -> FileError:
    """An error on the line that these keys and positions lead to, or as near as they get."""
    from ruamel.yaml import YAML, MappingNode, SequenceNode

    node = YAML(typ="base", pure=True).compose(decode(read_bytes(path, LIMIT_MB), path))
    line = 0
    for step in place:
        if isinstance(node, MappingNode):
            key, node = next(((k, v) for k, v in node.value if str(k.value).lower() == str(step).lower()), (None, node))
            line = key.start_mark.line if key else line
        elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return FileError(path, problem, line + 1)
