"""Mend typing errors towards the words of a bot's own packs."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from threadline.engine.language.analysis import Language
from threadline.engine.language.english.words import WORD, words

SHORTEST_MENDED = 4
TWO_SLIPS_FROM = 8
USES_OF_A_LOCAL_TERM = 3  # A word that no dictionary has, used this often, is a name and not a slip,
SLIP_RARITY = 10  # unless it is one letter from a word that is this many times commoner.


@dataclass(frozen=True)
class Speller:
    vocabulary: list[str]  # commonest first, which settles ties

    @classmethod
    def fit(cls, texts: Iterable[str], language: Language) -> "Speller":
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        english = {word for word in counts if language.knows(word)}

        def is_local_term(word: str) -> bool:
            commoner = [other for other in english if counts[other] >= SLIP_RARITY * counts[word]]
            return not process.extractOne(word, commoner, scorer=OSA.distance, score_cutoff=1)

        ranked = counts.most_common()
        return cls([w for w, uses in ranked if w in english or (uses >= USES_OF_A_LOCAL_TERM and is_local_term(w))])

    @cached_property
    def _listed(self) -> frozenset[str]:
        return frozenset(self.vocabulary)

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        """A slip is seldom in the first letter."""
        grouped: dict[str, list[str]] = {}
        for word in self.vocabulary:
            grouped.setdefault(word[0], []).append(word)
        return grouped

    def knows(self, word: str, language: Language) -> bool:
        return word in self._listed or not word.isalpha() or language.knows(word)

    def mend(self, text: str, language: Language) -> str:
        def nearest(match: re.Match[str]) -> str:
            word = match[0].lower()
            if len(word) < SHORTEST_MENDED or self.knows(word, language):
                return match[0]
            slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
            rivals = self._by_initial.get(word[0], [])
            found = process.extract(word, rivals, scorer=OSA.distance, score_cutoff=slips, limit=None)
            # A dropped or swapped letter is a likelier slip than a wrong one: "wher" is "where", not "when".
            ranked = [(distance, not set(word) <= set(other), rank, other) for other, distance, rank in found]
            return min(ranked)[-1] if ranked else match[0]

        return WORD.sub(nearest, text)
