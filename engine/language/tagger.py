"""Tokens and Penn Treebank tags from spaCy's en_core_web_sm.

Its network is run as plain matrix products, because for one short message the framework around it costs several
times the arithmetic. A test holds the tokens and tags equal to those of `spacy.load`.
"""

import re
from functools import lru_cache
from itertools import pairwise

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.language.tagger_tables import Maxouts, TaggerTables
from threadline.engine.language.word_hashes import four_hashes, shape, text_hash
from threadline.engine.language.word_splitting import Token

WORD_AND_SPACE = re.compile(r"\S+ ?|\s+")
WORDS_CACHED = 8192
LONGEST_CACHED = 30


class Tagger:
    def __init__(self, tables: TaggerTables) -> None:
        self.splitter, self._tables = tables.splitter, tables
        self._norms: dict[int, int] = dict(tables.norms.tolist())
        self._cached = lru_cache(WORDS_CACHED)(self._embed)

    def tag(self, text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The tokens and their tags."""
        words = [
            (self._cached if len(word) <= LONGEST_CACHED else self._embed)(word)
            for word in WORD_AND_SPACE.findall(text)
        ]
        if not words:
            return (), ()
        tables = self._tables
        scores = self._encode(np.concatenate([rows for _, rows in words])) @ tables.weights.T + tables.bias
        tokens = tuple(token for tokens, _ in words for token in tokens)
        return tokens, tuple(tables.labels[best] for best in scores.argmax(axis=1).tolist())

    def _embed(self, word: str) -> tuple[tuple[str, ...], Array]:
        """A word's tokens and their vectors, which do not depend on the words around it."""
        bare = word.rstrip(" ") if word.strip() else word
        tokens = self.splitter.split(bare)
        marked = [(token, bare != word and i == len(tokens)) for i, token in enumerate(tokens, 1)]
        rows = {pair: self._rows(*pair) for pair in set(marked)}
        parts = self._tables.rows[[rows[pair] for pair in marked]].sum(axis=2)
        return tuple(token.text for token in tokens), _maxout(self._tables.mix, 0, parts.reshape(len(tokens), -1))

    def _rows(self, token: Token, space_after: bool) -> list[list[int]]:
        """For each of the token's six attributes, the four rows whose sum stands for it."""
        text, number = token.text, self._number
        norm = number(token.norm) if token.norm else self._norms.get(number(text)) or number(text.lower())
        keys = (norm, number(text[0]), number(text[-3:]), number(shape(text)), space_after, text.isspace())
        tables = zip(keys, self._tables.seeds, pairwise(self._tables.table_starts), strict=True)
        return [[first + part % (end - first) for part in four_hashes(key, seed)] for key, seed, (first, end) in tables]

    def _number(self, text: str) -> int:
        return self._tables.symbols.get(text) or text_hash(text)

    def _encode(self, embedded: Array) -> Array:
        # spaCy pads by one row a layer. Each window uses up one row of that padding at either end.
        windows = self._tables.windows
        padding = np.zeros((len(windows.weights), embedded.shape[1]), embedded.dtype)
        rows = np.concatenate([padding, embedded, padding])
        for layer in range(len(padding)):
            rows = rows[1:-1] + _maxout(windows, layer, np.concatenate([rows[:-2], rows[1:-1], rows[2:]], axis=1))
        return rows


def _maxout(layers: Maxouts, layer: int, rows: Array) -> Array:
    width = layers.gains.shape[1]
    best = (rows @ layers.weights[layer] + layers.biases[layer]).reshape(len(rows), -1, width).max(axis=1)
    best -= best.sum(axis=1, keepdims=True) / width
    spread = np.sqrt((best * best).sum(axis=1, keepdims=True) / width + 1e-8)
    return best / spread * layers.gains[layer] + layers.shifts[layer]
