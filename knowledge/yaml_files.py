"""Read a pack's YAML files, and find the line of a fault."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from threadline.engine.errors import FileError
from threadline.engine.files import MEGABYTE, decode, read_bytes
from threadline.engine.home import cache_folder, prune, staged
from threadline.knowledge.json_lines import from_json
from threadline.knowledge.validation import Place, explain

LIMIT_MB = 5
MOST_VALUES = 200_000  # in one file, which aliases could otherwise blow up
MOST_LEVELS = 100
CACHED_PACKS = 50
TOO_MANY_VALUES = f"holds more than {MOST_VALUES:,} values. Split it into smaller files."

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
    from ruamel.yaml.error import YAMLError

    text = decode(content, path)
    try:
        try:
            parsed = _load(text, path, pure=False)
        except YAMLError:  # The C parser is ten times quicker, but knows only YAML 1.1, which refuses [open?, hi].
            parsed = _load(text, path, pure=True)
        _check_expanded(parsed, path)
        return from_json(json.dumps(parsed))
    except FileError:
        raise
    except Exception as error:  # A bad escape, directive or key gets one of Python's own exceptions from the parser.
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        remedy = "Indent with spaces, and put quotes round text that holds ': ' or starts with a brace or a quote."
        raise FileError(path, f"not valid YAML: {problem}. {remedy}", mark.line + 1 if mark else None) from error


def _load(text: str, path: Path, pure: bool) -> Any:
    """Measured before it is built: deep nesting would overflow the C parser's stack, and end the process."""
    from ruamel.yaml import YAML, CollectionEndEvent, CollectionStartEvent

    depth = 0
    for count, event in enumerate(YAML(typ="base", pure=pure).parse(text)):
        depth += isinstance(event, CollectionStartEvent) - isinstance(event, CollectionEndEvent)
        if depth > MOST_LEVELS:
            problem = f"is nested more than {MOST_LEVELS} levels deep. Check its brackets and indentation."
            raise FileError(path, problem, event.start_mark.line + 1)
        if count > 4 * MOST_VALUES:  # A value has up to three events: its key, its start and its end.
            raise FileError(path, TOO_MANY_VALUES)
    return YAML(typ="base", pure=pure).load(text)


def _check_expanded(parsed: Any, path: Path) -> None:
    """An alias counts as all that it stands for."""
    values, characters = [parsed], 0
    for value in values:
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
        characters += sum(map(len, value)) if isinstance(value, dict) else len(value or "")
        if len(values) > MOST_VALUES:
            raise FileError(path, TOO_MANY_VALUES)
        if characters > LIMIT_MB * MEGABYTE:
            raise FileError(path, f"is larger than the limit of {LIMIT_MB} MB with its aliases written out. Split it.")


def fault(path: Path, place: Place, problem: str) -> FileError:
    """An error on the line that these keys and positions lead to, or as near as they get."""
    from ruamel.yaml import YAML, MappingNode, SequenceNode
    from ruamel.yaml.error import YAMLError

    try:
        node = YAML(typ="base", pure=True).compose(decode(read_bytes(path, LIMIT_MB), path))
    except YAMLError:  # Only the C parser can read it, as where a tab follows a colon.
        return FileError(path, problem)
    line = 0
    for step in place:
        if isinstance(node, MappingNode):
            key, node = next(((k, v) for k, v in node.value if str(k.value).lower() == str(step).lower()), (None, node))
            line = key.start_mark.line if key else line
        elif isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return FileError(path, problem, line + 1)
