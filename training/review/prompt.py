"""The review's prompt: show a group, take a key, change the pack."""

import os
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from textwrap import shorten

from rich.console import Console

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation.agent import Agent
from threadline.engine.errors import FileError, suggest
from threadline.knowledge.importers.draft import counted
from threadline.training.review.flagged import NO_FACT, Target
from threadline.training.review.groups import Group, suggestions
from threadline.training.review.keyboard import read_key, read_line
from threadline.training.review.pack_editor import Change, PackEditor
from threadline.training.review.personal import impersonal

KEYS = (
    "a add to one answer · f add as a follow-up to one answer · d add to another destination",
    "n new destination · o out of scope · i ignore for good",
    "s or Enter skip · e each message by itself · u undo · q finish",
)
FILL_IN = "The answer waits for a fact. 'threadline check' lists those to fill in, in facts.yaml."
TEXT_SHOWN = 90  # characters of a reply or an answer


@dataclass(frozen=True)
class Edit:
    group: Group
    target: Target | None  # None where it is ignored
    change: Change


def listing(group: Group) -> Iterator[str]:
    """Each wording with its count, why it is flagged, and any reply that failed it."""
    for message in group:
        after = f'; after "{shorten(message.after, 50, placeholder="...")}"' if message.after else ""
        yield f"  {message.count:>4}  {message.text}  ({', '.join(message.reasons)}{after})"
        if message.reply:
            yield f"        it said: {_brief(message.reply)}"
    if any(NO_FACT in message.reasons for message in group):
        yield f"        {FILL_IN}"


def _brief(text: str) -> str:
    return shorten(text, TEXT_SHOWN, placeholder="...")


class ReviewPrompt:
    def __init__(self, agent: Agent, editor: PackEditor, groups: Sequence[Group]) -> None:
        self.edits: list[Edit] = []
        self._editor, self._waiting, self._passed = editor, deque(groups), 0
        self._destinations = agent.destinations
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
        messages = counted(sum(message.count for message in group), "message")
        self._say(f"\nGroup {self._passed + 1} of {self._passed + len(self._waiting)}: {messages}", "bold")
        self._say("\n".join(listing(group)) + "\n")
        for number, target in enumerate(suggestions(group), 1):
            self._say(f"  {number} add to {self._name(target)} ({target.destination})", "cyan")
        self._say("\n".join(f"  {line}" for line in KEYS), "dim")

    def _name(self, target: Target) -> str:
        title = self._titles[target.destination]
        if not target.answer:
            return title
        destination = self._destinations[target.destination]
        answer = destination.answers[destination.position(target.answer) or 0]
        return f'{title}: "{_brief(answer.text)}"'

    def _press(self, key: str, group: Group) -> None:
        texts = [impersonal(message.text) for message in group]
        offered = {str(number): target for number, target in enumerate(suggestions(group), 1)}
        if key in offered:
            self._add(offered[key], texts)
        elif key in ("a", "f", "d"):
            if target := self._which_target(offered, one_answer=key != "d"):
                self._add(target, texts, follow_ups=key == "f")
        elif key == "n":
            self._start_destination(texts)
        elif key == "o":
            self._settle("Marked out of scope", Target(OUT_OF_SCOPE), self._editor.mark_out_of_scope(texts))
        elif key == "i":
            self._settle("Ignored", None, self._editor.ignore([message.mark for message in group]))
        elif key in ("s", ""):
            self._advance()
        elif key == "e":
            self._waiting.extendleft([[message] for message in reversed(self._waiting.popleft())])
        elif key == "u":
            self._undo()
        else:
            self._say("That is not one of the keys.", "red")

    def _add(self, target: Target, texts: list[str], follow_ups: bool = False) -> None:
        if target.answer:
            change = self._editor.add_to_answer(target.destination, target.answer, texts, follow_ups)
        else:
            change = self._editor.add_examples(target.destination, texts)
        self._settle(f"Added to {self._name(target)}", target, change)

    def _which_target(self, offered: Mapping[str, Target], one_answer: bool) -> Target | None:
        label = self._which_destination(offered)
        if not label:
            return None
        return self._which_answer(label) if one_answer else Target(label)

    def _which_answer(self, label: str) -> Target | None:
        if label not in self._destinations:
            self._say("That destination is new. Add to it with d, and to its answer in the next review.", "red")
            return None
        answers = {str(number): answer for number, answer in enumerate(self._destinations[label].answers, 1)}
        for number, answer in answers.items():
            self._say(f"  {number:>2} {_brief(answer.text)}", "cyan")
        typed = read_line("Answer's number (empty to go back)") if len(answers) > 1 else "1"
        if typed and typed not in answers:
            self._say(f"Give a number from 1 to {len(answers)}.", "red")
        return Target(label, answers[typed].id) if typed in answers else None

    def _which_destination(self, offered: Mapping[str, Target]) -> str | None:
        """By a suggestion's number, by id, name or title, or by a part that only one has."""
        typed = read_line("Destination (empty to go back)", list(self._titles)).casefold()
        if typed in offered and not any(label.endswith(f"/{typed}") for label in self._titles):
            return offered[typed].destination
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
            self._settle(f"Started {label}", Target(label), change)

    def _settle(self, done: str, target: Target | None, change: Change) -> None:
        self.edits.append(Edit(self._waiting[0], target, change))
        self._advance()
        self._say(f"{done}, in {os.path.relpath(change.path)}.", "green")

    def _advance(self) -> None:
        self._waiting.popleft()
        self._passed += 1

    def _undo(self) -> None:
        if not self.edits:
            self._say("There is nothing to undo.", "red")
            return
        self.edits[-1].change.undo()
        edit = self.edits.pop()
        if edit.target and edit.change.before is None and edit.change.path.parent.name == "destinations":
            self._titles.pop(edit.target.destination, None)
        self._waiting.appendleft(edit.group)
        self._passed -= 1
        self._say("Undone.", "green")

    def _say(self, text: str, style: str | None = None) -> None:
        self._console.print(harmless(text), style=style)
