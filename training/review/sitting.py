"""One sitting of a review: show a group, take a key, change the pack."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from textwrap import shorten

from rich.console import Console

from engine.channels.terminal.text import harmless
from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.agent import Agent
from engine.errors import FileError, suggest
from knowledge.importers.draft import counted
from training.review.doubts import Group, candidates
from training.review.editor import Change, Editor
from training.review.keyboard import read_key, read_line

KEYS = "d another destination · n new destination · o out of scope · i ignore for good"
MOVES = "s or Enter skip · e each message by itself · u undo · q finish"


@dataclass(frozen=True)
class Verdict:
    group: Group
    destination: str | None  # None where it is ignored
    change: Change


def listing(group: Group) -> Iterator[str]:
    for doubt in group:
        after = f'; after "{shorten(doubt.after, 50, placeholder="...")}"' if doubt.after else ""
        yield f"  {doubt.count:>4}  {doubt.text}  ({', '.join(doubt.outcomes)}{after})"


class Sitting:
    def __init__(self, agent: Agent, editor: Editor, groups: Sequence[Group]) -> None:
        self.verdicts: list[Verdict] = []
        self._editor, self._waiting, self._passed = editor, deque(groups), 0
        self._titles = {label: destination.title for label, destination in agent.destinations.items()}
        self._console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

    def run(self) -> None:
        """Until q, the last group or the end of input."""
        shown = None
        with suppress(EOFError):
            while self._waiting:
                if self._waiting[0] is not shown:
                    self._show(shown := self._waiting[0])
                if (key := read_key()) == "q":
                    return
                try:
                    self._press(key, self._waiting[0])
                except FileError as error:
                    self._say(f"Error: {error}", "red")

    def _show(self, group: Group) -> None:
        messages = counted(sum(doubt.count for doubt in group), "message")
        self._say(f"\nGroup {self._passed + 1} of {self._passed + len(self._waiting)}: {messages}", "bold")
        self._say("\n".join(listing(group)) + "\n")
        for number, label in enumerate(candidates(group), 1):
            self._say(f"  {number} add to {self._titles[label]} ({label})", "cyan")
        self._say(f"  {KEYS}\n  {MOVES}", "dim")

    def _press(self, key: str, group: Group) -> None:
        texts = [doubt.text for doubt in group]
        offered = {str(number): label for number, label in enumerate(candidates(group), 1)}
        if key in offered or key == "d":
            if label := offered.get(key) or self._which_destination():
                self._settle(f"Added to {self._titles[label]}", label, self._editor.add_examples(label, texts))
        elif key == "n":
            self._start_destination(texts)
        elif key == "o":
            self._settle("Marked out of scope", OUT_OF_SCOPE, self._editor.mark_out_of_scope(texts))
        elif key == "i":
            self._settle("Ignored", None, self._editor.ignore(texts))
        elif key in ("s", ""):
            self._advance()
        elif key == "e":
            self._waiting.extendleft([[doubt] for doubt in reversed(self._waiting.popleft())])
        elif key == "u":
            self._undo()
        else:
            self._say("That is not one of the keys.", "red")

    def _which_destination(self) -> str | None:
        """By id, name or title, or by a part that only one has."""
        typed = read_line("Destination (empty to go back)", list(self._titles)).casefold()
        names = {label: (label, label.partition("/")[2], title) for label, title in self._titles.items()}
        exact = [label for label in names if typed in map(str.casefold, names[label])]
        found = exact or [label for label in names if typed in " ".join(names[label]).casefold()]
        if typed and len(found) != 1:
            several = f"Several fit: {', '.join(found[:8])}."
            self._say(several if found else f"There is no such destination. {suggest(typed, names)}", "red")
        return found[0] if typed and len(found) == 1 else None

    def _start_destination(self, texts: list[str]) -> None:
        if (title := read_line("Title (empty to go back)")) and (answer := read_line("Answer (empty to go back)")):
            label, change = self._editor.start_destination(title, answer, texts)
            self._titles[label] = title
            self._settle(f"Started {label}", label, change)

    def _settle(self, done: str, destination: str | None, change: Change) -> None:
        self.verdicts.append(Verdict(self._waiting[0], destination, change))
        self._advance()
        self._say(f"{done}, in {os.path.relpath(change.path)}.", "green")

    def _advance(self) -> None:
        self._waiting.popleft()
        self._passed += 1

    def _undo(self) -> None:
        if not self.verdicts:
            self._say("There is nothing to undo.", "red")
            return
        self.verdicts[-1].change.undo()
        verdict = self.verdicts.pop()
        if verdict.change.before is None and verdict.change.path.parent.name == "destinations":
            self._titles.pop(verdict.destination or "", None)
        self._waiting.appendleft(verdict.group)
        self._passed -= 1
        self._say("Undone.", "green")

    def _say(self, text: str, style: str | None = None) -> None:
        self._console.print(harmless(text), style=style)
