"""Sentence vectors for training, cached by text so that an edit to a pack encodes only what is new."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import lru_cache

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.home import cache_folder
from threadline.engine.language.analysis import Analysis, Language, english
from threadline.engine.language.encoder import DIMENSIONS

log = logging.getLogger("threadline.progress")

BATCH = 2500  # texts between two lines of progress
LOOK_UP = 900  # texts in one query
MOST_CACHED = 200_000
DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class Wordings:
    """One training's texts in their usual wording, and their vectors. Its steps ask for the same ones many times."""

    def __init__(self, standardise: Callable[[str], str], language: Language) -> None:
        self.usual, self._language = lru_cache(None)(standardise), language
        self._rows: dict[str, int] = {}
        self._vectors = np.zeros((0, DIMENSIONS), np.float32)

    def vectors(self, texts: Sequence[str]) -> Array:
        """A row for each text, as it is worded."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._rows]:
            self._rows.update(zip(new, range(len(self._rows), len(self._rows) + len(new)), strict=True))
            self._vectors = np.concatenate([self._vectors, encode_all(new, self._language)])
        return self._vectors[[self._rows[text] for text in texts]]


def encode_all(texts: Sequence[str], language: Language) -> Array:
    """A row for each text."""
    return _cached(texts, language.encoder.encode, 1)[:, 0]


def encode(texts: Sequence[str]) -> Array:
    """As `encode_all`, in English."""
    return encode_all(texts, english())


def analyse_all(texts: Sequence[str], language: Language) -> list[Analysis]:
    distinct = list(dict.fromkeys(texts))
    vectors = _cached(distinct, language.encoder.read, 2)
    analyses = {text: language.analyse(text, pair) for text, pair in zip(distinct, vectors, strict=True)}
    return [analyses[text] for text in texts]


def _cached(texts: Sequence[str], encode: Callable[[str], Array], count: int) -> Array:
    """The `count` vectors that `encode` gives for each text."""
    path = cache_folder("models") / "vectors-1.db"
    vectors = None
    for _attempt in range(2):
        try:
            with closing(sqlite3.connect(path, timeout=60)) as cache:
                vectors = _through(cache, list(dict.fromkeys(texts)), encode, count)
            break
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", "").startswith(DAMAGED):
                path.unlink(missing_ok=True)
                continue
            break  # It is locked, say, or the disk is full.
    if vectors is None:
        with closing(sqlite3.connect(":memory:")) as cache:
            vectors = _through(cache, list(dict.fromkeys(texts)), encode, count)
    return np.frombuffer(b"".join(vectors[text] for text in texts), np.float32).reshape(-1, count, DIMENSIONS)


def _through(
    cache: sqlite3.Connection, texts: list[str], encode: Callable[[str], Array], count: int
) -> dict[str, bytes]:
    cache.execute("PRAGMA mmap_size = 500000000")
    cache.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
    keys = {text: hashlib.blake2b(text.encode(), digest_size=16).digest() * count for text in texts}
    stored: dict[bytes, bytes] = {}
    for start in range(0, len(texts), LOOK_UP):
        wanted = [keys[text] for text in texts[start : start + LOOK_UP]]
        stored.update(cache.execute(f"SELECT * FROM vectors WHERE key IN ({','.join('?' * len(wanted))})", wanted))
    vectors = {text: stored[key] for text, key in keys.items() if len(stored.get(key, b"")) == 4 * count * DIMENSIONS}
    missing = [text for text in texts if text not in vectors]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        for start in range(0, len(missing), BATCH):
            batch = missing[start : start + BATCH]
            if len(missing) > BATCH / 10:
                log.info("  encoding sentences: %d of %d", start + len(batch), len(missing))
            vectors |= zip(batch, (vector.tobytes() for vector in threads.map(encode, batch)), strict=True)
            with cache:
                cache.executemany(
                    "INSERT OR REPLACE INTO vectors VALUES (?, ?)", [(keys[t], vectors[t]) for t in batch]
                )
                cache.execute("DELETE FROM vectors WHERE rowid <= (SELECT max(rowid) FROM vectors) - ?", [MOST_CACHED])
    return vectors
