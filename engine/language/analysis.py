"""Analyse a text once, for every stage to read."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar, cast

from threadline.engine.arrays import Array
from threadline.engine.language.encoder import Encoder
from threadline.engine.language.english.words import keywords
from threadline.engine.language.tagger import Tagger
from threadline.engine.language.tagger_tables import load_tagger_tables
from threadline.engine.language.wordnet import WordNet
from threadline.engine.language.wordnet_tables import load_tables

T = TypeVar("T")

TRIVIAL_VERBS = frozenset(
    ["be", "am", "is", "are", "was", "were", "been", "'s", "'m", "'re", "do", "does", "did", "have", "has", "had"]
)
CONTENT_WORDS = 12  # of each part of speech: comparing two texts costs the product of their counts


@dataclass(frozen=True, eq=False)
class Analysis:
    text: str
    tokens: tuple[str, ...]  # lower case
    tags: tuple[str, ...]  # Penn Treebank
    vector: Array
    asking: Array  # see `Encoder.read`

    @cached_property
    def keywords(self) -> tuple[str, ...]:
        return keywords(self.text)

    @cached_property
    def nouns(self) -> tuple[str, ...]:
        return self.tagged("NN")[:CONTENT_WORDS]

    @cached_property
    def verbs(self) -> tuple[str, ...]:
        return tuple(verb for verb in self.tagged("VB") if verb not in TRIVIAL_VERBS)[:CONTENT_WORDS]

    def tagged(self, prefix: str) -> tuple[str, ...]:
        """The distinct tokens whose tag starts so, in order."""
        pairs = zip(self.tokens, self.tags, strict=True)
        return tuple(dict.fromkeys(token for token, tag in pairs if tag.startswith(prefix)))


class Language:
    """The encoder, the tagger and WordNet, each loaded when first needed. Safe to share between threads."""

    def __init__(self) -> None:
        self._loaded: dict[str, Any] = {}
        self._start_afresh()
        if hasattr(os, "register_at_fork"):  # A server's worker inherits no thread.
            os.register_at_fork(after_in_child=self._start_afresh)

    def _start_afresh(self) -> None:
        self._loading, self._beside = threading.Lock(), ThreadPoolExecutor(os.cpu_count(), "encoder")

    def _once(self, name: str, load: Callable[[], T]) -> T:
        """From Python 3.12 a cached property has no lock, so each of many first turns would load its own copy."""
        with self._loading:
            if name not in self._loaded:
                self._loaded[name] = load()
            return cast("T", self._loaded[name])

    @cached_property
    def encoder(self) -> Encoder:
        return self._once("encoder", Encoder)

    @cached_property
    def tagger(self) -> Tagger:
        return self._once("tagger", lambda: Tagger(load_tagger_tables()))

    @cached_property
    def wordnet(self) -> WordNet:
        return self._once("wordnet", lambda: WordNet(load_tables()))

    def analyse(self, text: str, vectors: Array | None = None) -> Analysis:
        """`vectors` are those of `Encoder.read`, where they are known already."""
        return self.begin(text)() if vectors is None else Analysis(text, *self._tag(text), *vectors)

    def begin(self, text: str) -> Callable[[], Analysis]:
        """Start the encoder, which lets go of the interpreter, and return what finishes the analysis."""
        vectors = self._beside.submit(self.encoder.read, text)
        return lambda: Analysis(text, *self._tag(text), *vectors.result())

    def side_by_side(self, run: Callable[[T], float], inputs: Sequence[T]) -> list[float]:
        """Run a model that lets go of the interpreter on each input, on the encoder's threads."""
        return list(self._beside.map(run, inputs)) if len(inputs) > 1 else list(map(run, inputs))

    def _tag(self, text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        tokens, tags = self.tagger.tag(text)
        return tuple(token.lower() for token in tokens), tags

    def knows(self, word: str) -> bool:
        """Whether a lower-case word is English, or a name that the encoder has met."""
        return self.encoder.has_word(word) or any(self.wordnet.senses(word, pos) for pos in "nv")


@cache
def english() -> Language:
    """The one copy that all bots in a process share."""
    return Language()
