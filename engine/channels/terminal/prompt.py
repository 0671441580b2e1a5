"""Read lines from a person, with editing and history."""

from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession, prompt
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory

from threadline.engine.home import data_folder
from threadline.engine.language.english.secrets import conceal

PROMPT = FormattedText([("bold ansigreen", "you> ")])


class PrivateHistory(FileHistory):
    """Keeps no line with a digit, an address or a password in it."""

    def append_string(self, string: str) -> None:
        if not any(character.isdigit() or character == "@" for character in string) and conceal(string).text == string:
            super().append_string(string)


def typed_lines(commands: list[str], masked: Callable[[], bool]) -> Iterator[str]:
    """Until Ctrl-D, or Ctrl-C on an empty line. Ctrl-C otherwise drops what was typed."""
    path = data_folder() / "history"
    path.touch(mode=0o600)
    completer = WordCompleter(commands, sentence=True)
    session = PromptSession[str](history=PrivateHistory(path), completer=completer, complete_while_typing=False)
    while True:
        try:
            line = prompt(PROMPT, is_password=True) if masked() else session.prompt(PROMPT)
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                return
        except EOFError:
            return
        else:
            if line.strip():
                yield line
