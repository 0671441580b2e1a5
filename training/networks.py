"""Load the encoder and the reader once. That lets go of the interpreter, so a start does it on another core."""

import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from threadline.engine.classifiers.reader import Reader
from threadline.engine.language.analysis import english
from threadline.engine.language.resources import are_fetched

READER_CHANGES = Path(__file__).parent / "lessons/reader.npz"

_loading = threading.Lock()


def begin_loading() -> None:
    """A download is left to whoever needs the network, so that its progress shows and Ctrl-C stops it."""
    if are_fetched() and _loading.acquire(blocking=False):
        threading.Thread(target=_load_both, name="threadline-loading").start()


def reader() -> Reader:
    with _loading:
        return _reader()


def _load_both() -> None:
    try:
        with suppress(Exception):  # Whoever needs them next meets the same fault, and reports it.
            _ = english().encoder, _reader()
    finally:
        _loading.release()


@cache
def _reader() -> Reader:
    return Reader(READER_CHANGES)
