"""Tokens and Penn Treebank tags from spaCy's en_core_web_sm.

spaCy tokenises. Its tagging network is then run as plain matrix products, because for one short
message the framework around the network costs several times the arithmetic. A test holds the tags
equal to those of `spacy.load`.
"""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from threadline.engine.arrays import Array

UNUSED = ["parser", "ner", "senter", "attribute_ruler", "lemmatizer"]
WORD_AND_SPACE = re.compile(r"\S+ ?|\s+")
WORDS_CACHED = 8192
LONGEST_CACHED = 30


class _Maxout:
    """A maxout layer and the layer normalisation after it."""

    def __init__(self, maxout: Any, norm: Any) -> None:
        weights = maxout.get_param("W")
        self._width, self._pieces, inputs = weights.shape
        self._weights = np.ascontiguousarray(weights.transpose(2, 1, 0).reshape(inputs, -1))
        self._bias = maxout.get_param("b").T.ravel()
        self._gain, self._shift = norm.get_param("G"), norm.get_param("b")

    def __call__(self, rows: Array) -> Array:
        best = (rows @ self._weights + self._bias).reshape(-1, self._pieces, self._width).max(axis=1)
        best -= best.sum(axis=1, keepdims=True) / self._width
        spread = np.sqrt((best * best).sum(axis=1, keepdims=True) / self._width + 1e-8)
        return best / spread * self._gain + self._shift


class Tagger:
    def __init__(self, folder: Path) -> None:
        import spacy
        from spacy.attrs import IS_SPACE, NORM, PREFIX, SHAPE, SUFFIX

        pipeline: Any = spacy.load(folder, exclude=UNUSED)
        network, tagger = pipeline.get_pipe("tok2vec").model, pipeline.get_pipe("tagger")
        self._tokenize = pipeline.tokenizer
        # spaCy works out some twenty attributes of each new word, and the network reads five.
        getters = pipeline.vocab.lex_attr_getters
        pipeline.vocab.lex_attr_getters = {name: getters[name] for name in (NORM, PREFIX, SUFFIX, SHAPE, IS_SPACE)}
        self._zone = pipeline.memory_zone
        self._cached = lru_cache(WORDS_CACHED)(self._embed)
        self._hash = network.ops.hash
        self._columns = _layers(network, "extract_features")[0].attrs["columns"]
        self._tables = [(layer.get_param("E"), layer.attrs["seed"]) for layer in _layers(network, "hashembed")]
        self._mix, *self._windows = map(_Maxout, _layers(network, "maxout"), _layers(network, "layernorm"))
        output = _layers(tagger.model, "softmax")[0]
        self._weights, self._bias = output.get_param("W").T, output.get_param("b")
        self._labels: tuple[str, ...] = tagger.labels

    def tag(self, text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The tokens and their tags. Not for several threads at once."""
        words = [
            (self._cached if len(word) <= LONGEST_CACHED else self._embed)(word)
            for word in WORD_AND_SPACE.findall(text)
        ]
        if not words:
            return (), ()
        scores = self._encode(np.concatenate([rows for _, rows in words])) @ self._weights + self._bias
        tokens = tuple(token for tokens, _ in words for token in tokens)
        return tokens, tuple(self._labels[best] for best in scores.argmax(axis=1).tolist())

    def _embed(self, word: str) -> tuple[tuple[str, ...], Array]:
        """A word's tokens and their vectors, which do not depend on the words around it."""
        with self._zone():  # Otherwise spaCy keeps every word that anyone has typed.
            document = self._tokenize(word)
            tokens = tuple(token.text for token in document)
            keys = document.to_array(self._columns)
        parts = [
            table[self._hash(np.ascontiguousarray(column), seed) % len(table)].sum(axis=1)
            for column, (table, seed) in zip(keys.T, self._tables, strict=True)
        ]
        return tokens, self._mix(np.hstack(parts))

    def _encode(self, embedded: Array) -> Array:
        # spaCy pads by one row a layer. Each window uses up one row of that padding at either end.
        padding = np.zeros((len(self._windows), embedded.shape[1]), embedded.dtype)
        rows = np.concatenate([padding, embedded, padding])
        for layer in self._windows:
            rows = rows[1:-1] + layer(np.concatenate([rows[:-2], rows[1:-1], rows[2:]], axis=1))
        return rows


def _layers(network: Any, name: str) -> list[Any]:
    return [layer for layer in network.walk(order="dfs_pre") if layer.name == name]
