"""Cut a word into tokens as spaCy does, by its rules for English, which `tagger_tables` reads from its model."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

LONGEST_SUFFIX = 12  # but for a run of full stops


class Token(NamedTuple):
    text: str
    norm: str = ""  # what it stands for, where an exception says so: "n't" is "not"


class Patterns(NamedTuple):
    prefix: re.Pattern[str]
    suffix: re.Pattern[str]
    infix: re.Pattern[str]
    address: re.Pattern[str]


@dataclass(frozen=True)
class Splitter:
    patterns: list[str]  # in the order of `Patterns`
    ascii_patterns: list[str]  # the same for ASCII words. Without the world's alphabets they compile far quicker.
    exceptions: dict[str, list[list[str]]]  # for a word such as "can't", each token's text and norm
    shattered: list[str]  # exceptions as the patterns alone would cut them, with spaces between their tokens

    @cached_property
    def for_any_word(self) -> Patterns:
        return Patterns(*map(re.compile, self.patterns))

    @cached_property
    def _for_ascii(self) -> Patterns:
        return Patterns(*map(re.compile, self.ascii_patterns))

    @cached_property
    def _shattered(self) -> dict[str, list[list[str]]]:
        by_first: dict[str, list[list[str]]] = {}
        for texts in (listed.split(" ") for listed in self.shattered):
            by_first.setdefault(texts[0], []).append(texts)
        return by_first

    def split(self, word: str) -> list[Token]:
        patterns = self._for_ascii if word.isascii() else self.for_any_word
        before, core, after = self._peel(word, patterns)
        return self._mended([*map(Token, before), *self._cut(core, patterns), *map(Token, reversed(after))])

    def _peel(self, core: str, patterns: Patterns) -> tuple[list[str], str, list[str]]:
        """Take marks off both ends, until none is left or an exception is."""
        before: list[str] = []
        after: list[str] = []
        while core and core not in self.exceptions:
            prefix = match[0] if (match := patterns.prefix.match(core)) else ""
            rest = core.removeprefix(prefix)
            suffix = "" if rest in self.exceptions else _suffix(rest, patterns.suffix)
            if suffix and core.removesuffix(suffix) in self.exceptions:
                prefix, rest = "", core
            if not (prefix or suffix):
                break
            before += [prefix] if prefix else []
            after += [suffix] if suffix else []
            core = rest.removesuffix(suffix)
        return before, core, after

    def _cut(self, core: str, patterns: Patterns) -> list[Token]:
        if core in self.exceptions:
            return self._exception(core)
        inner = [] if patterns.address.match(core) else [m.span() for m in patterns.infix.finditer(core) if m.start()]
        cuts = [0, *(edge for span in inner for edge in span), len(core)]
        return [Token(core[start:end]) for start, end in pairwise(cuts) if start < end]

    def _mended(self, tokens: list[Token]) -> list[Token]:
        """Put together an exception inside a word, such as the face in "thanks:-)". The longest comes first."""
        texts = [token.text for token in tokens]
        found = [
            range(start, start + len(run))
            for start, text in enumerate(texts)
            for run in self._shattered.get(text, ())
            if texts[start : start + len(run)] == run
        ]
        groups, claimed = [[token] for token in tokens], set[int]()
        for span in sorted(found, key=len, reverse=True):
            if claimed.isdisjoint((span[0], span[-1])):
                whole = self._exception("".join(texts[span.start : span.stop]))
                groups[span.start : span.stop] = [whole, *([] for _ in span[1:])]
            claimed.update(span)
        return [token for group in groups for token in group]

    def _exception(self, word: str) -> list[Token]:
        return [Token(*token) for token in self.exceptions[word]]


def _suffix(word: str, pattern: re.Pattern[str]) -> str:
    """Only the end is searched, or a run of marks would cost the square of its length."""
    match = pattern.search(word, max(len(word.rstrip(".")) - LONGEST_SUFFIX, 0))
    return match[0] if match else ""
