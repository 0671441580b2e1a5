"""Cut a text into the longest phrases that a small grammar knows, and the words left between them.

A rule's shape is a row of slots: `in|at` is either word, `MONTH` is another symbol, and a final `?` makes a slot
optional. The rule's function gets the value of each symbol, or None for one that is absent. It returns the phrase's
value, or None where the phrase is no such thing, or raises ValueError where it is one but has no single value.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

TOKEN = re.compile(
    r"(?<![\d-])(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-(?:\d\d){1,2})(?![\d-])"  # a date in figures
    r"|(?:(?<![\w.])\.)?\d+(?:[.,:/\u2044]\d+)*"
    r"|[ap]\.m\b\.?|[^\W\d_]+(?:'[^\W\d_]+)*"
    r"|(?!(?<=[^\W\d_])-[^\W\d_])\S",  # any mark but the hyphen of "twenty-one"
    re.IGNORECASE,
)
DEEPEST = 16  # symbols within symbols. Past it the words are left over, so no input exhausts the stack.
MOST_TRIES = 100  # places in one text where a phrase may start. The rest counts as an unclear phrase of each kind.
FIGURE = "0"  # stands for any token in figures, among the words that can start a symbol
UNCLEAR: Any = object()  # the value of "31 June"

Function = TypeVar("Function", bound=Callable[..., Any])
Match = tuple[Any, int]  # a value, and the position after it


@dataclass(frozen=True)
class Piece:
    """A phrase with its value, or a lone word or mark, which has no symbol."""

    text: str  # in lower case
    start: int
    end: int
    symbol: str = ""
    value: Any = None


@dataclass(frozen=True)
class Slot:
    symbol: str
    words: frozenset[str]
    optional: bool


class Grammar:
    """The rules of each symbol."""

    def __init__(self) -> None:
        self.rules: dict[str, list[tuple[list[Slot], Callable[..., Any]]]] = defaultdict(list)
        self.readers: dict[str, Callable[[str], Any]] = {}
        self.conditions: dict[str, Callable[[Sequence[Piece], int], bool]] = {}
        self._words: dict[str, set[str]] = defaultdict(set)
        self._starts: dict[str, frozenset[str]] = {}

    def words(self, symbol: str, values: Mapping[str, Any]) -> None:
        """A symbol that is one of these words."""
        self.readers[symbol] = values.get
        self._words[symbol].update(values)

    def token(self, symbol: str) -> Callable[[Function], Function]:
        """Decorates the function that gives the value of one token in figures."""

        def add(function: Function) -> Function:
            self.readers[symbol] = function
            self._words[symbol].add(FIGURE)
            return function

        return add

    def rule(self, symbol: str, *shapes: str) -> Callable[[Function], Function]:
        """Decorates the function that gives the value of phrases with these shapes."""

        def add(function: Function) -> Function:
            for shape in shapes:
                self.rules[symbol].append(([_slot(written) for written in shape.split()], function))
            return function

        return add

    def same(self, symbol: str, *shapes: str) -> None:
        """Phrases that have the value of their first symbol."""
        self.rule(symbol, *shapes)(lambda value, *_: value)

    def starts(self, symbol: str) -> frozenset[str]:
        """The words that the symbol can start with. No rule may start with its own symbol."""
        if symbol not in self._starts:
            found = {_kind(word) for word in self._words[symbol]}
            for slots, _ in self.rules[symbol]:
                for slot in slots:
                    found |= self.starts(slot.symbol) if slot.symbol else set(map(_kind, slot.words))
                    takes_words = slot.words or self.starts(slot.symbol)
                    if takes_words and not slot.optional:
                        break
            self._starts[symbol] = frozenset(found)
        return self._starts[symbol]

    def scan(self, text: str, symbols: Sequence[str], given: Mapping[str, Any]) -> list[Piece]:
        """The text's pieces, in order. Of phrases equally long, the earlier symbol wins.

        `given` has the values of symbols that take no words, such as today's date.
        """
        tokens = [Piece(match[0].lower(), *match.span()) for match in TOKEN.finditer(text)]
        chart = _Chart(self, tokens, given)
        pieces: list[Piece] = []
        at = tries = 0
        while at < len(tokens):
            token = tokens[at]
            if tries == MOST_TRIES:
                unread = [Piece("", token.start, token.start, symbol, UNCLEAR) for symbol in symbols]
                return [*pieces, Piece(";", token.start, token.start), *unread]
            may_start = any(_kind(token.text) in self.starts(symbol) for symbol in symbols)
            symbol, value, after = chart.longest(symbols, at) if may_start else ("", None, at + 1)
            end = tokens[after - 1].end
            pieces.append(Piece(text[token.start : end].lower(), token.start, end, symbol, value))
            at, tries = after, tries + may_start
        return pieces


class _Chart:
    """What each symbol matches at each position of one text, worked out once."""

    def __init__(self, grammar: Grammar, tokens: list[Piece], given: Mapping[str, Any]) -> None:
        self._grammar, self._tokens, self._given = grammar, tokens, given
        self._words = [*(token.text for token in tokens), ""]
        self._known: dict[tuple[str, int], list[Match]] = {}

    def longest(self, symbols: Iterable[str], at: int) -> tuple[str, Any, int]:
        best: tuple[str, Any, int] = ("", None, at)
        for symbol in () if self._inside_a_code(at) else symbols:
            matches = [match for match in self._matches(symbol, at, 0) if not self._inside_a_code(match[1])]
            end = max((after for _, after in matches), default=at)
            if end > best[2]:
                first, *others = (value for value, after in matches if after == end)
                best = (symbol, first if all(other == first for other in others) else UNCLEAR, end)
        return best if best[0] else ("", None, at + 1)

    def _inside_a_code(self, at: int) -> bool:
        """Whether this position is between the parts of "4G" or "B12"."""
        if not 0 < at < len(self._tokens):
            return False
        before, after = self._tokens[at - 1], self._tokens[at]
        return before.end == after.start and before.text[-1].isalnum() and after.text[0].isalnum()

    def _matches(self, symbol: str, at: int, depth: int) -> list[Match]:
        if (symbol, at) not in self._known:
            self._known[symbol, at] = self._work_out(symbol, at, depth) if depth < DEEPEST else []
        return self._known[symbol, at]

    def _work_out(self, symbol: str, at: int, depth: int) -> list[Match]:
        grammar = self._grammar
        if symbol in self._given:
            return [(self._given[symbol], at)]
        if symbol in grammar.conditions:
            return [(True, at)] if grammar.conditions[symbol](self._tokens, at) else []
        if _kind(self._words[at]) not in grammar.starts(symbol):
            return []
        found = []
        if symbol in grammar.readers:
            found.append((_value(grammar.readers[symbol], [self._words[at]]), at + 1))
        for slots, function in grammar.rules.get(symbol, ()):
            found += [(_value(function, values), after) for values, after in self._fill(slots, at, depth + 1)]
        return [match for match in dict.fromkeys(found) if match[0] is not None]

    def _fill(self, slots: list[Slot], start: int, depth: int) -> list[tuple[list[Any], int]]:
        """Each way to fill the slots: the symbols' values, and the position reached."""
        ways: list[tuple[list[Any], int]] = [([], start)]
        for slot in slots:
            further = []
            for values, at in ways:
                if slot.symbol:
                    further += [([*values, value], after) for value, after in self._matches(slot.symbol, at, depth)]
                elif self._words[at] in slot.words:
                    further.append((values, at + 1))
                if slot.optional:
                    further.append(([*values, None] if slot.symbol else values, at))
            if not further:
                return []
            ways = further
        return ways


def _kind(word: str) -> str:
    return FIGURE if word[-1:].isdecimal() else word


def _slot(written: str) -> Slot:
    name = written.removesuffix("?")
    if name.isupper():
        return Slot(name, frozenset(), name != written)
    return Slot("", frozenset(name.split("|")), name != written)


def _value(function: Callable[..., Any], values: list[Any]) -> Any:
    if any(value is UNCLEAR for value in values):
        return UNCLEAR
    try:
        return function(*values)
    except (ValueError, ArithmeticError):
        return UNCLEAR
