"""Path, Wu-Palmer and Lin similarity over WordNet, with NLTK's definitions."""

from functools import lru_cache
from typing import NamedTuple

from threadline.engine.language.wordnet_tables import Tables, word_key

ENDINGS = {
    "n": [("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
          ("men", "man"), ("ies", "y")],
    "v": [("s", ""), ("ies", "y"), ("es", "e"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
}  # fmt: skip
SENSES_COMPARED = 2  # Rare senses make unrelated words look close, and each one costs time.
ROOT = -1  # Verbs have many roots; this one stands above them all.

Groups = tuple[tuple[str, tuple[str, ...]], ...]  # each a name and its nouns


class Similarity(NamedTuple):
    path: float
    wup: float
    lin: float


UNRELATED = Similarity(0.0, 0.0, 0.0)
SAME = Similarity(1.0, 1.0, 1.0)


class WordNet:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.senses = lru_cache(8192)(self._senses)
        self.ancestors = lru_cache(8192)(self._ancestors)
        self.similarity = lru_cache(32768)(self._similarity)
        self._ways_down = lru_cache(8)(self._nearest_below)
        self._distance_up = lru_cache(16384)(self._distance)
        self._information = lru_cache(8192)(tables.information.item)
        self._depths = lru_cache(8192)(self._depth_range)

    def _senses(self, word: str, pos: str) -> tuple[int, ...]:
        """The synsets of a lower-case word in any inflection, commonest first."""
        regular = [word[: -len(old)] + new for old, new in ENDINGS[pos] if word.endswith(old)]
        forms = [word, *self._tables.irregular.get(f"{pos} {word}", regular)]
        return tuple(sense for form in dict.fromkeys(forms) for sense in self._listed(form, pos))

    def _listed(self, form: str, pos: str) -> list[int]:
        tables, key = self._tables, word_key(form, pos)
        row = int(tables.word_keys.searchsorted(key))
        if row == len(tables.word_keys) or tables.word_keys[row] != key:
            return []
        return list(tables.senses[tables.sense_starts[row] : tables.sense_starts[row + 1]].tolist())

    def _parents(self, synset: int) -> list[int]:
        starts = self._tables.parent_starts
        return list(self._tables.parents[starts[synset] : starts[synset + 1]].tolist())

    def _ancestors(self, synset: int) -> dict[int, int]:
        """The synset and all its hypernyms, each with its least distance."""
        distances, queue = {synset: 0}, [synset]
        for child in queue:
            for parent in self._parents(child):
                if parent not in distances:
                    distances[parent] = distances[child] + 1
                    queue.append(parent)
        return distances

    def _depth_range(self, synset: int) -> tuple[int, int]:
        above = [self._depths(parent) for parent in self._parents(synset)] if synset != ROOT else []
        return (1 + min(low for low, _ in above), 1 + max(high for _, high in above)) if above else (0, 0)

    def _similarity(self, first: str, second: str, pos: str) -> Similarity:
        """Each measure's best value over the two words' commonest senses."""
        if first == second:
            return SAME
        ours, theirs = (self.senses(word, pos)[:SENSES_COMPARED] for word in (first, second))
        pairs = [self.sense_similarity(a, b, pos) for a in ours for b in theirs]
        return Similarity(*map(max, zip(UNRELATED, *pairs, strict=True))) if pairs else UNRELATED

    def nearest(self, noun: str, groups: Groups) -> str | None:
        """The name of the group of nouns with the shortest path to this one, if WordNet knows it."""
        ways_down = self._ways_down(groups)
        routes = [
            (steps + ways_down[above][0], steps, ways_down[above][1])
            for sense in self.senses(noun, "n")[:SENSES_COMPARED]
            for above, steps in self.ancestors(sense).items()
            if above in ways_down
        ]
        return min(routes)[-1] if routes else None

    def _nearest_below(self, groups: Groups) -> dict[int, tuple[int, str]]:
        """For each hypernym of the groups' nouns, the distance and the name of the closest group."""
        ways = [
            (steps, name, above)
            for name, nouns in groups
            for noun in nouns
            for sense in self.senses(noun, "n")[:SENSES_COMPARED]
            for above, steps in self.ancestors(sense).items()
        ]
        return {above: (steps, name) for steps, name, above in sorted(ways, reverse=True)}

    def sense_similarity(self, first: int, second: int, pos: str) -> Similarity:
        shared = self.ancestors(first).keys() & self.ancestors(second).keys()
        shared_information = max(map(self._information, shared), default=0.0)
        total = self._information(first) + self._information(second)
        subsumers = [ROOT, *shared] if pos == "v" else shared
        subsumer = max(subsumers, key=lambda synset: (self._depths(synset)[0], synset == first, -synset))
        depth = self._depths(subsumer)[1] + 1
        detour = self._distance_up(first, subsumer, pos) + self._distance_up(second, subsumer, pos)
        return Similarity(
            path=1 / (1 + self._distance(first, second, pos)),
            wup=2 * depth / (2 * depth + detour),
            lin=2 * shared_information / total if total else 1.0,
        )

    def _distance(self, first: int, second: int, pos: str) -> int:
        ours = self.ancestors(first)
        if second == ROOT:
            return max(ours.values()) + 1
        theirs = self.ancestors(second)
        routes = [steps + ours[synset] for synset, steps in theirs.items() if synset in ours]
        if pos == "v":
            routes.append(max(ours.values()) + max(theirs.values()) + 2)
        return min(routes)
