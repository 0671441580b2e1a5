"""A sentence's clauses, what it excepts, and the options that it asks for once those are left out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from threadline.engine.language.english import references
from threadline.engine.language.english.words import keywords, word_set, words
from threadline.engine.types.tasks import Focus, Option

Span = tuple[int, int]

# A mark ends a clause only before a space, so that 12.50 and pat@example.org stay whole.
TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)?|[,;.!?]+(?= |$)|(?<= )[-\u2013\u2014]+(?= )|[;]")
CONJUNCTIONS = word_set("but so because cos though although however")
SUBJECTS = word_set("i i'm i'd i'll i've we we're you it it's they")
MODALS = word_set("can could would")
WH_WORDS = word_set("what when where which who why how")
AUXILIARIES = word_set(
    "is are am was were do does did have has had can could will would should must i'm i'd i've it's that's we're"
)
NEGATORS = word_set("not no never nothing cannot cant dont doesnt didnt wont isnt arent havent hasnt")
EVERYTHING = word_set("any anything anyone whatever whichever all every everything")
EXCEPTING = word_set("except excluding besides")  # These take a list: "except A, B and C".
EXCEPTING_PAIRS = frozenset([("apart", "from"), ("aside", "from"), ("other", "than")])
REPLACING_PAIRS = frozenset([("instead", "of"), ("rather", "than"), ("opposed", "to"), ("place", "of")])
SWAPPING = word_set("replace swap exchange substitute")
OPENING_PAIRS = frozenset([("make", "it"), ("make", "that"), ("how", "about"), ("what", "about")])
BEFORE_HARMLESS_NOT = word_set("why if or rather better")
AFTER_HARMLESS_NOT = word_set("sure bad yet only")
LIST_ITEM_WORDS = 5


@dataclass(frozen=True)
class Wishes:
    """A text in two parts: what it asks for, and what it names only to rule out."""

    text: str
    wanted: str
    ruled_out: str = ""  # its clauses, with semicolons between

    @classmethod
    def without(cls, text: str, spans: Iterable[Span]) -> "Wishes":
        """Each span leaves a semicolon in `wanted`, as a value that was taken does."""
        kept, dropped, at = [], [], 0
        for start, end in sorted(spans):
            if end > at:
                kept.append(text[at:start])
                dropped.append(text[max(at, start) : end])
                at = end
        return cls(text, ";".join([*kept, text[at:]]), "; ".join(dropped))

    def excluded(self, options: Sequence[Option], focus: Focus | None, today: date, asked: bool) -> list[Option]:
        """The options that are ruled out."""
        clauses = [clause for clause in self.ruled_out.split(";") if clause.strip()]
        found = [o for clause in clauses for o in references.refer(_plain(clause), options, focus, today, asked)[0]]
        return [option for option in options if option in found and not self._is_quoted(option)]

    def refer(
        self, options: Sequence[Option], focus: Focus | None, today: date, asked: bool
    ) -> tuple[list[Option], bool]:
        """As `references.refer`, and never an option that is ruled out."""
        if not self.ruled_out or any(map(self._is_quoted, options)):
            meant, inherited = references.refer(self.text, options, focus, today, asked)
            in_names = CONJUNCTIONS.intersection(words(" ".join(option.label for option in meant)))
            contrasts = len(meant) == 2 and (CONJUNCTIONS - in_names).intersection(words(self.text)[1:])
            return ([], False) if contrasts else (meant, inherited)  # One of the two may only be the reason.
        meant, inherited = references.refer(self.wanted, options, focus, today, asked)
        if len(meant) == 1:
            return meant, inherited
        excluded = self.excluded(options, focus, today, asked)
        if not excluded and len(meant) == len(options):
            return [], False  # All but one, and it is not known which.
        return [option for option in meant if option not in excluded], inherited

    def _is_quoted(self, option: Option) -> bool:
        """The "not" of a name such as "Not for Sale" rules nothing out."""
        own = words(option.label)
        place = next((i for i, word in enumerate(own[:-1]) if is_negator(word)), None)
        if place is None:
            return False
        openings = [own[place : place + 3], own[: place + 3]]
        return any(words(clause)[: len(name)] == name for clause in self.ruled_out.split(";") for name in openings)


def is_negator(word: str) -> bool:
    return word in NEGATORS or word.endswith("n't")


def is_negated(clause: str) -> bool:
    """Whether its verb is, as in "Monday doesn't suit"."""
    said = words(clause)
    return any(is_negator(word) and (word != "no" or i > 0) for i, word in enumerate(said))


def is_tag_question(text: str) -> bool:
    """As in "the other line stays on, doesn't it?"."""
    tag = words(text.rpartition(",")[2]) if "," in text and text.endswith("?") else []
    return tag == ["right"] or (len(tag) == 2 and (is_negator(tag[0]) or tag[0] in AUXILIARIES) and tag[1] in SUBJECTS)


def clauses(text: str) -> list[Span]:
    """Cut at marks, at conjunctions, and where a new subject or a suggestion starts with neither."""
    spans: list[Span] = []
    clause: list[re.Match[str]] = []
    tokens = list(TOKEN.finditer(text))
    said = [*(token[0].lower() for token in tokens), "", ""]
    for i, token in enumerate(tokens):
        so_far = said[i - len(clause) : i]
        is_joint = not token[0][0].isalnum() or _joins(said[i], said[i + 1], so_far)
        if clause and (is_joint or _opens(said[i], said[i + 1], so_far)):
            spans.append((_start(text, clause[0]), token.start()))
            clause = []
        if not is_joint:
            clause.append(token)
    return [*spans, (_start(text, clause[0]), len(text))] if clause else spans


def exceptions(text: str) -> list[Span]:
    """From each "not", "except" or "instead of" that takes a phrase, to the end of its clause or list."""
    found: list[Span] = []
    in_list = False
    for start, end in clauses(text):
        tokens = list(TOKEN.finditer(text, start, end))
        said = [token[0].lower() for token in tokens]
        if in_list and len(said) <= LIST_ITEM_WORDS and not (SUBJECTS | AUXILIARIES).intersection(said):
            found.append((start, end))
            continue
        place = next((i for i in range(len(said) - 1) if _excepts(said, i)), None)
        in_list = place is not None and said[place] != "not" and tuple(said[place : place + 2]) not in REPLACING_PAIRS
        if place is not None:
            found.append((tokens[place].start(), end))
        elif swap := _swapped(said):
            found.append((tokens[swap[0]].start(), tokens[swap[1]].end()))
    return found


def _swapped(said: Sequence[str]) -> Span | None:
    """The places of the first and last words of "replace Monday with"."""
    first = next((i for i, word in enumerate(said) if word in SWAPPING), len(said))
    last = next((i for i in range(first + 2, len(said) - 1) if said[i] in ("with", "for")), None)
    return (first + 1, last - 1) if last else None


def _start(text: str, token: re.Match[str]) -> int:
    """With the sign of an amount."""
    return token.start() - (token.start() > 0 and not text[token.start() - 1].isspace())


def _joins(word: str, after: str, so_far: Sequence[str]) -> bool:
    if word == "but" and EVERYTHING.intersection(so_far[-4:]):
        return after in SUBJECTS or after == "not"
    return word in CONJUNCTIONS or (word == "and" and (after in SUBJECTS or after in MODALS or is_negator(after)))


def _opens(word: str, after: str, so_far: Sequence[str]) -> bool:
    if len(so_far) < 2 or WH_WORDS.intersection(so_far) or so_far[-1] in SUBJECTS or is_negator(so_far[-1]):
        return False
    return word == "let's" or (word, after) in OPENING_PAIRS or (word in MODALS and after in SUBJECTS)


def _excepts(said: Sequence[str], place: int) -> bool:
    word, before, after = said[place], said[place - 1] if place else "", said[place + 1]
    if word == "not":
        return before not in AUXILIARIES | BEFORE_HARMLESS_NOT | SUBJECTS and after not in AFTER_HARMLESS_NOT
    return word in EXCEPTING or word == "but" or (word, after) in EXCEPTING_PAIRS | REPLACING_PAIRS


def _plain(clause: str) -> str:
    """Without the words that rule it out, so that it reads as a reference."""
    ruling = EXCEPTING | {"but", "instead", "rather", "apart", "aside"}
    kept = [word for word in clause.replace("other than", "").split() if word.lower() not in ruling]
    plain = " ".join(word for word in kept if not is_negator(word.lower()))
    return plain if keywords(plain) else ""
