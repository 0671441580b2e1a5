"""The chat loop: a message or a command in, a reply out."""

import json
import sys
from collections.abc import Iterator
from typing import Protocol

from rich.console import Console
from rich.table import Table
from rich.text import Text

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.channels.terminal.why import explain
from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH
from threadline.engine.errors import MessageTooLongError, StoreError, suggest
from threadline.engine.types.knowledge import Knowledge
from threadline.engine.types.turn import Turn

COMMANDS = {
    "/help": "show these commands",
    "/topics": "list what we have talked about, and what I can help with",
    "/why": "show how my last reply was reached",
    "/reset": "forget this conversation",
    "/quit": "leave (or press Ctrl-D)",
}
TITLES_SHOWN = 100  # of a pack


class Conversation(Protocol):
    @property
    def masked(self) -> bool: ...
    def say(self, text: str) -> Turn: ...
    def reset(self) -> None: ...


class Chat:
    def __init__(self, session: Conversation, knowledge: Knowledge, as_json: bool) -> None:
        self._session, self._knowledge, self._as_json = session, knowledge, as_json
        # With --json, standard output carries turn records and nothing else.
        self._console = Console(stderr=as_json, markup=False, highlight=False, emoji=False)
        self._last: Turn | None = None
        self._refused = False

    def run(self) -> bool:
        """Whether every piped message was taken."""
        for line in self._typed() if sys.stdin.isatty() else _piped():
            if line.strip().lower() in ("/quit", "/exit"):
                break
            if not self._command(line.strip().lower()):
                self._say(line)
        return sys.stdin.isatty() or not self._refused

    def _typed(self) -> Iterator[str]:
        from threadline.engine.channels.terminal.prompt import typed_lines

        self._console.print(harmless(self._knowledge.title), style="bold")
        self._console.print(harmless(f"I can help with {self._knowledge.scope}. Type /help for commands.\n"))
        if self._session.masked:
            self._console.print("This chat is waiting for a PIN or another secret, so what you type is hidden.\n")
        return typed_lines(list(COMMANDS), masked=lambda: self._last.masked if self._last else self._session.masked)

    def _say(self, text: str) -> None:
        try:
            turn = self._session.say(self._pressed(text))
        except (MessageTooLongError, StoreError) as error:
            self._refused = True
            if self._as_json:  # Line n of the output still answers line n of the input.
                print(json.dumps({"error": str(error)}), flush=True)
            print(error, file=sys.stderr)
            return
        self._last = turn
        if self._as_json:
            print(json.dumps(turn.to_dict()), flush=True)
            return
        unlisted = [f"[{button.title}]" for button in turn.buttons if f". {button.title}" not in turn.reply]
        reply = harmless("\n".join(filter(None, [turn.reply, " ".join(unlisted)])))
        if self._console.is_terminal:
            self._show([("bot>", reply)])
        else:
            print(reply, flush=True)

    def _pressed(self, text: str) -> str:
        """Typing a button's title presses it."""
        buttons = self._last.buttons if self._last and self._last.action == "answer" else ()
        return next((b.payload for b in buttons if b.title.casefold() == text.strip(" []").casefold()), text)

    def _command(self, line: str) -> bool:
        if line == "/help":
            self._show(list(COMMANDS.items()))
        elif line == "/topics":
            self._show(self._topics())
        elif line == "/why":
            self._show(explain(self._last) if self._last else [("Why", "There is no reply to explain yet.")])
        elif line == "/reset":
            self._session.reset()
            self._last = None
            self._show([("Reset", "I have forgotten this conversation.")])
        elif sys.stdin.isatty() and line[:1] == "/" and line[1:].isalpha() and not self._knowledge.find(line[1:]):
            self._show([(line, f"There is no such command. {suggest(line, COMMANDS)}")])
        else:
            return False
        return True

    def _topics(self) -> list[tuple[str, str]]:
        packs: dict[str, list[str]] = {}
        for destination in self._knowledge.destinations.values():
            if destination.pack != "common" and not destination.follows:
                packs.setdefault(destination.pack, []).append(destination.title)
        rows = [
            (pack, " · ".join(sorted(titles)[:TITLES_SHOWN]) + (" · and more" if len(titles) > TITLES_SHOWN else ""))
            for pack, titles in packs.items()
        ]
        return [("Recent", ", ".join(self._recent()) or "nothing yet"), *rows]

    def _recent(self) -> list[str]:
        if not self._last:
            return []
        labels = dict.fromkeys([self._last.destination, *(topic.destination for topic in self._last.topics)])
        known = filter(None, map(self._knowledge.destinations.get, labels))
        return [destination.title for destination in known if not destination.small_talk]

    def _show(self, rows: list[tuple[str, str]]) -> None:
        table = Table.grid(padding=(0, 1))
        table.add_column(style="bold cyan", no_wrap=True)
        table.add_column(overflow="fold")
        for heading, text in rows:
            table.add_row(Text(harmless(heading)), Text(harmless(text)))
        self._console.print(table, "")


def _piped() -> Iterator[str]:
    """One message a line. An overlong line is cut past the limit, and the rest of it is never held."""
    while line := sys.stdin.readline(MAX_MESSAGE_LENGTH + 3):
        yield line.rstrip("\r\n")
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(1 << 16)
