"""Add to a list in a YAML file and leave every other character as it is. Loading and dumping would reflow the file."""

from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML, MappingNode, SequenceNode

from threadline.knowledge.writer import to_yaml


def with_items(text: str, key: str | None, items: Sequence[str]) -> str:
    """The list is under `key`, or is the whole file. A ValueError where the file's layout defeats this."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = text.replace(newline, "\n")
    text += "\n" * (text[-1:] not in ("", "\n"))
    edited = _inserted(text, key, items)
    if _content(edited, key) != _content(text, key, items):
        raise ValueError("more than the list would change")
    return edited.replace("\n", newline)


def _inserted(text: str, key: str | None, items: Sequence[str]) -> str:
    node, indent, key_end = YAML(typ="base", pure=True).compose(text), 0, 0
    if key:
        pairs = node.value if isinstance(node, MappingNode) else ()
        name, node = next(((k, v) for k, v in pairs if k.value.lower() == key.lower()), (None, None))
        if name is None:
            return text + to_yaml({key: items})
        indent, key_end = name.start_mark.column + 2, name.end_mark.index
    if node is None or (not key and node.value == ""):
        return text + _block(items, 0)
    start, end = node.start_mark.index, node.end_mark.index
    if not isinstance(node, SequenceNode) and node.value:  # One value stands for a list of one.
        closing = "\n" if text[end - 1] == "\n" else ""
        return f"{text[:start]}[{_flow([node.value.strip(), *items])}]{closing}{text[end:]}"
    if not isinstance(node, SequenceNode):
        at = _next_line(text, key_end)
        return text[:at] + _block(items, indent) + text[at:]
    if node.flow_style:
        at = node.value[-1].end_mark.index if node.value else end - 1
        return text[:at] + ", " * bool(node.value) + _flow(items) + text[at:]
    at = _next_line(text, node.value[-1].end_mark.index - 1)
    return text[:at] + _block(items, node.start_mark.column) + text[at:]


def _next_line(text: str, index: int) -> int:
    return text.index("\n", index) + 1


def _block(items: Sequence[str], indent: int) -> str:
    return "".join(" " * indent + line for line in to_yaml(items).splitlines(keepends=True))


def _flow(items: Sequence[str]) -> str:
    return ", ".join("'" + item.replace("'", "''") + "'" for item in items)


def _content(text: str, key: str | None, added: Sequence[str] = ()) -> tuple[list[Any], dict[str, Any]]:
    """The list, and all else."""
    content = YAML(typ="base", pure=True).load(text)
    rest = {name.lower(): value for name, value in dict(content or {}).items()} if key else {"": content}
    found = rest.pop((key or "").lower(), None) or []
    return [str(item).strip() for item in (*(found if isinstance(found, list) else [found]), *added)], rest
