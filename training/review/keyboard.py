"""Single keys in a terminal, and the same keys one a line on piped input. The end of input raises EOFError."""

import sys
from collections.abc import Sequence

import typer

from threadline.engine.language.english.words import clean


def read_key() -> str:
    """Empty for Enter or the space bar."""
    if not sys.stdin.isatty():
        return read_line("Key").lower()
    print("Key: ", end="", flush=True)
    try:
        key = clean(typer.getchar()).lower()
    except (KeyboardInterrupt, EOFError):
        print()
        raise
    print(key)
    return key


def read_line(question: str, completions: Sequence[str] = ()) -> str:
    if sys.stdin.isatty():
        from prompt_toolkit import prompt
        from prompt_toolkit.completion import WordCompleter

        completer = WordCompleter(list(completions), ignore_case=True, sentence=True, match_middle=True)
        return clean(prompt(f"{question}: ", completer=completer))
    if not (line := sys.stdin.readline()):
        raise EOFError
    print(f"{question}: {clean(line)}")
    return clean(line)
