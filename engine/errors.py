"""The one exception tree. Every message gives the cause and, where there is one, the remedy."""

import difflib
from collections.abc import Iterable
from pathlib import Path


class ThreadlineError(Exception):
    """A fault that the user can mend. Channels show its message in place of a traceback."""


class FileError(ThreadlineError):
    """A pack, log or other file of the user's cannot be used."""

    def __init__(self, path: Path | str, problem: str, line: int | None = None) -> None:
        super().__init__(f"{path}:{line}: {problem}" if line else f"{path}: {problem}")
        self.path, self.problem, self.line = path, problem, line


class ResourceError(ThreadlineError):
    """A language resource is missing and cannot be fetched."""


class MessageTooLongError(ThreadlineError):
    """A message is past the stated length."""


class StoreError(ThreadlineError):
    """The database cannot be reached or used."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The remedy for a misspelt name."""
    names = sorted(known)
    nearest = difflib.get_close_matches(word.lower(), names, n=1, cutoff=0.5)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Known: {', '.join(names[:20]) or 'none'}."
