"""Make a YAML file's text hold new values, and leave every other character as it is.

Loading and dumping would reflow the file. Here the old values are compared with the new, and only those that differ
are written. The result counts only if it reads back as exactly the new values.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any

from ruamel.yaml.error import YAMLError

from threadline.engine.errors import ThreadlineError
from threadline.training.editing.yaml_layout import Entry, Layout, Node

PLAIN = re.compile(r"(?!.*(?::\s|\s#|:$|\s$))[^\s\-?:,\[\]{}#&*!|>'\"%@`.~<=].*")
NOT_TEXT_ELSEWHERE = ("yes", "no", "on", "off", "y", "n", "true", "false", "null")  # to other YAML tools
Item = tuple[str | None, Any]  # a key, if it has one, and a value


def with_values(text: str, values: Any, read: Callable[[str], Any]) -> str:
    """`read` gives a text's values. A ValueError where the file's layout defeats this."""
    old, newline = read(text), "\r\n" if "\r\n" in text else "\n"
    if (old or None) == (values or None):
        return text
    text = text.replace("\r\n", "\n")
    text += "\n" * (text[-1:] not in ("", "\n"))
    for blocks, aliases in ((True, True), (False, True), (True, False), (False, False)):
        with suppress(YAMLError, ThreadlineError, ValueError):
            changed = Rewriter(Layout(text), blocks, aliases).whole(old, values)
            if (read(changed) or None) == (values or None):
                return changed.replace("\n", newline)
    raise ValueError("more than the values would change")


class Rewriter:
    """`blocks`: whether text of several lines is written line by line. `aliases`: whether they may stay."""

    def __init__(self, layout: Layout, blocks: bool, aliases: bool) -> None:
        self._layout, self._text, self._blocks, self._aliases = layout, layout.text, blocks, aliases

    def whole(self, old: Any, new: Any) -> str:
        root, text = self._layout.root, self._text
        if _fits(root, old, new) and root.flow:
            return text[: root.start] + self._flow(root, old, new) + text[root.end :]
        if _fits(root, old, new):
            return text[: root.start] + self._block(root, old, new) + text[self._layout.line_end(root.end) :]
        kept = "".join(f"{comment[0].strip()}\n" for comment in self._layout.comments(root.start, root.end))
        lines = "".join(f"{self._new_entry(item, 0)}\n" for item in _items(new))
        return text[: root.start] + kept + lines + text[root.end :].removeprefix("\n")

    def _block(self, node: Node, old: Any, new: Any) -> str:
        """From its first entry to the end of its last line. An entry that goes takes only the comments within it."""
        column, before = self._layout.column(node.start), _items(old)
        lines = []
        for position, item in _paired(before, _items(new)):
            if position:
                start = self._layout.line_end(node.entries[position - 1].value.end) + 1
                lines += self._text[start : node.entries[position].start].split("\n")[:-1]
            if item and position is not None:
                lines.append(" " * column + self._entry(node.entries[position], before[position], item))
            elif item:
                lines.append(" " * column + self._new_entry(item, column))
        return "\n".join(lines).removeprefix(" " * column)

    def _entry(self, entry: Entry, old: Item, new: Item) -> str:
        text, node, end = self._text, entry.value, self._layout.line_end(entry.value.end)
        head = text[entry.start : entry.slot] if old[0] == new[0] else f"{_scalar(str(new[0]))}:"
        if self._stays(node, old[1], new[1]):
            return head + text[entry.slot : end]
        if _fits(node, old[1], new[1]) and node.flow:
            return head + text[entry.slot : node.start] + self._flow(node, old[1], new[1]) + text[node.end : end]
        if _fits(node, old[1], new[1]):
            return head + text[entry.slot : node.start] + self._block(node, old[1], new[1])
        column = self._layout.column(entry.start)
        first, newline, rest = self._value(new, column).partition("\n")
        comments = [comment[0] for comment in self._layout.comments(entry.slot, end)]
        beside = comments.pop(0) if comments else ""
        above = "".join(f"{comment.strip()}\n{' ' * column}" for comment in comments)
        return above + head + first + " " * beside.startswith("#") + beside + newline + rest

    def _flow(self, node: Node, old: Any, new: Any) -> str:
        text, entries, before = self._text, node.entries, _items(old)
        if not entries:
            return _in_line(new)
        gaps = ["", *(text[one.value.end : other.start] for one, other in pairwise(entries))]
        usual = ",\n" + " " * self._layout.column(entries[-1].start) if "\n" in gaps[-1] else ", "
        pieces: list[str] = []
        written = False
        for position, item in _paired(before, _items(new)):
            gap = gaps[position] if position else usual
            if not (item and written):  # No comma is needed here, but a comment stays.
                gap = gap.replace(",", "", 1) if "#" in gap else ""
            pieces.append(gap)
            if item:
                known = position is not None and self._flow_entry(entries[position], before[position], item)
                pieces.append(known or _item_in_line(item))
                written = True
        return text[node.start : entries[0].start] + "".join(pieces) + text[entries[-1].value.end : node.end]

    def _flow_entry(self, entry: Entry, old: Item, new: Item) -> str:
        node = entry.value
        if old[0] == new[0] and self._stays(node, old[1], new[1]):
            return self._text[entry.start : node.end]
        if old[0] == new[0] and _fits(node, old[1], new[1]):
            return self._text[entry.start : node.start] + self._flow(node, old[1], new[1])
        indent = " " * self._layout.column(entry.start)
        comments = self._layout.comments(entry.start, node.end)
        return "".join(f" {comment[0].strip()}\n{indent}" for comment in comments) + _item_in_line(new)

    def _stays(self, node: Node, old: Any, new: Any) -> bool:
        # As text, since the order of a mapping's keys counts.
        return json.dumps(old) == json.dumps(new) and (self._aliases or not _has_alias(node))

    def _new_entry(self, item: Item, column: int) -> str:
        return ("-" if item[0] is None else f"{_scalar(item[0])}:") + self._value(item, column)

    def _value(self, item: Item, column: int) -> str:
        """What follows the colon or dash of an entry in this column."""
        key, value = item
        inside = "\n" + " " * (column + 2)
        if isinstance(value, str) and "\n" in value and self._blocks:
            return " |-" + "".join(inside + line if line else "\n" for line in value.split("\n"))
        if isinstance(value, str):
            return f" {_scalar(value)}" if value else ""
        if not value:
            return f" {_in_line(value)}"
        return (" " if key is None else inside) + inside.join(self._new_entry(one, column + 2) for one in _items(value))


def _fits(node: Node, old: Any, new: Any) -> bool:
    """Whether the new value can be written by changing the old one's entries."""
    alike = isinstance(new, dict | list) and type(old) is type(new) and len(old) == len(node.entries)
    return alike and bool(new) and not node.alias


def _has_alias(node: Node) -> bool:
    return node.alias or any(_has_alias(entry.value) for entry in node.entries)


def _items(value: Any) -> list[Item]:
    return list(value.items()) if isinstance(value, dict) else [(None, item) for item in value or ()]


def _paired(old: list[Item], new: list[Item]) -> Iterator[tuple[int | None, Item | None]]:
    """In order, each old item's position with what it becomes. A new one has no position, and one that goes no item."""
    names = ([json.dumps(value) if key is None else key for key, value in items] for items in (old, new))
    for _, start, end, first, last in SequenceMatcher(None, next(names), next(names), autojunk=False).get_opcodes():
        for position, item in zip_longest(range(start, end), new[first:last]):
            if position is None or item is None or _is_same_thing(old[position], item):
                yield position, item
            else:
                yield from ((position, None), (None, item))


def _is_same_thing(old: Item, new: Item) -> bool:
    """Another key in its place takes over its comments only if it was renamed, which its value shows."""
    shares_items = isinstance(old[1], list) and isinstance(new[1], list) and any(item in old[1] for item in new[1])
    return old[0] == new[0] or old[1] == new[1] or shares_items


def _scalar(text: str, in_flow: bool = False) -> str:
    plain = PLAIN.fullmatch(text) and text.isprintable() and text.lower() not in NOT_TEXT_ELSEWHERE
    return text if plain and not (in_flow and re.search(r"[,\[\]{}:?]", text)) else json.dumps(text, ensure_ascii=False)


def _in_line(value: Any) -> str:
    if isinstance(value, str):
        return _scalar(value, in_flow=True)
    inside = ", ".join(map(_item_in_line, _items(value)))
    return f"{{{inside}}}" if isinstance(value, dict) else f"[{inside}]"


def _item_in_line(item: Item) -> str:
    return _in_line(item[1]) if item[0] is None else f"{_in_line(item[0])}: {_in_line(item[1])}"
