"""Mend typing errors towards the words of a bot's own packs."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.language.analysis import Language
from engine.language.words import WORD, words

SHORTEST_MENDED = 4
TWO_SLIPS_FROM = 8
USES_OF_A_LOCAL_TERM = 3  # A word that no dictionary has, used this often, is a name and not a slip.


@dataclass(frozen=True)
class Speller:
    vocabulary: list[str]  # commonest first, which settles ties

    @classmethod
    def fit(cls, texts: Iterable[str], language: Language) -> "Speller":
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        return cls(
            [word for word, uses in counts.most_common() if uses >= USES_OF_A_LOCAL_TERM or language.knows(word)]
        )

    @cached_property
    def _listed(self) -> frozenset[str]:
        return frozenset(self.vocabulary)

    def knows(self, word: str, language: Language) -> bool:
        return word in self._listed or not word.isalpha() or language.knows(word)

    def mend(self, text: str, language: Language) -> str:
        def nearest(match: re.Match[str]) -> str:
            word = match[0].lower()
            if len(word) < SHORTEST_MENDED or self.knows(word, language):
                return match[0]
            slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
            found = process.extractOne(word, self.vocabulary, scorer=OSA.distance, score_cutoff=slips)
            return found[0] if found and found[0][0] == word[0] else match[0]

        return WORD.sub(nearest, text)
