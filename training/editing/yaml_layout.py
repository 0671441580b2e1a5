"""Where each value of a YAML file stands in its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent, CollectionEndEvent, Event, MappingStartEvent, NodeEvent, ScalarEvent

COMMENT = re.compile(r"(?<![ \t])[ \t]*#[^\n]*")  # with the spaces before it


@dataclass(frozen=True)
class Node:
    start: int
    end: int
    entries: list["Entry"] = field(default_factory=list)
    flow: bool = False  # It is written between brackets.
    alias: bool = False


@dataclass(frozen=True)
class Entry:
    """An item of a list, or a key with its value."""

    start: int  # at its key or its dash
    slot: int  # after its colon or its dash
    value: Node
    key: Node | None


class Layout:
    def __init__(self, text: str) -> None:
        self.text = text
        try:
            events = list(YAML(typ="base", pure=True).parse(text))
        except YAMLError:  # Only the C parser takes a tab after a colon, and it gives no exact places.
            events = list(YAML(typ="base", pure=True).parse(text.replace("\t", " ")))
        self.bare = _bare(text, events)  # Each scalar is crossed out, so any # in it starts a comment.
        self._marks = COMMENT.sub(lambda comment: " " * len(comment[0]), self.bare)  # and with comments blanked
        rest = (event for event in events if isinstance(event, NodeEvent | CollectionEndEvent))
        first = next(rest, None)
        self.root = self._node(first, rest, len(text)) if first else Node(len(text), len(text))

    def column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def line_end(self, index: int) -> int:
        return self.text.index("\n", index)

    def comments(self, start: int, end: int) -> list[re.Match[str]]:
        return list(COMMENT.finditer(self.bare, start, end))

    def _node(self, event: Event, rest: Iterator[Event], slot: int) -> Node:
        """An empty value has no place of its own, and is put at `slot`."""
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, ScalarEvent) and not event.value and not event.style:
            return Node(slot, slot)
        if isinstance(event, ScalarEvent | AliasEvent):
            return Node(start, start + len(self._marks[start:end].rstrip()), alias=isinstance(event, AliasEvent))
        flow, entries = bool(getattr(event, "flow_style", False)), list[Entry]()
        # A list that is not indented is known by its first dash, which its start then takes in.
        reached = end - (self._marks[end - 1 : end] == "-" and not flow)
        while not isinstance(inner := next(rest), CollectionEndEvent):
            entries.append(self._entry(inner, rest, reached, isinstance(event, MappingStartEvent), flow))
            reached = entries[-1].value.end
        if flow:
            return Node(start, inner.end_mark.index, entries, flow=True)
        return Node(entries[0].start, reached, entries)

    def _entry(self, event: Event, rest: Iterator[Event], reached: int, keyed: bool, flow: bool) -> Entry:
        if keyed:
            key = self._node(event, rest, reached)
            colon = re.compile(r"\s*:").match(self._marks, key.end)
            slot = colon.end() if colon else key.end
            return Entry(key.start, slot, self._node(next(rest), rest, slot), key)
        if flow:
            value = self._node(event, rest, reached)
            return Entry(value.start, value.start, value, None)
        dash = self._marks.index("-", reached)
        return Entry(dash, dash + 1, self._node(event, rest, dash + 1), None)


def _bare(text: str, events: list[Event]) -> str:
    characters = list(text)
    for event in events:
        if not isinstance(event, ScalarEvent) or not (event.value or event.style):
            continue
        start, end = event.start_mark.index, event.end_mark.index
        if event.style in ("|", ">"):  # Its first line may hold a comment.
            start = text.index("\n", start)
        characters[start:end] = re.sub(r"\S", "x", text[start:end])
    return "".join(characters)
