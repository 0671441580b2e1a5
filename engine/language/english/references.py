"""Which of some options a message names or points to."""

import re
from collections.abc import Sequence
from datetime import date

from rapidfuzz.distance import OSA

from threadline.engine.language.english import ordinals
from threadline.engine.language.english.moments import MONTHS, WEEKDAYS, find_date
from threadline.engine.language.english.words import STOP_WORDS, keywords, stem, words
from threadline.engine.types.tasks import Focus, Option

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_END = r"(?= (?:one|ones|option|book|item|and|or|please|instead|is|was|for|to|by|in|on|too|then)\b|$)"
_NTH = rf"(?:{'|'.join(ORDINALS)}|last|earliest|soonest|\d\d?(?:st|nd|rd|th))"
ORDINAL = re.compile(
    rf"(?:(?<=the )|(?<=and )|^)({_NTH})(?! (?:time|month|week|year|floor|of|day|thing|edition)\b)\b"
    rf"|\b({_NTH}) (?:one|option)\b|\b(?:number|option|item|no) (\d\d?){_END}"
)
FIRST_FEW = re.compile(r"\b(first|last) (two|three)\b")
CHEAP = re.compile(r"\b(cheap(?:er|est)?|(?:less|least) expensive|lowe(?:r|st) price)\b")
DEAR = re.compile(r"\b((?:more|most) expensive|expensive one|dear(?:er|est)|prici(?:er|est))\b")
ALL = re.compile(r"\b(all|everything|both|each|every one|the lot)\b")
EXCEPT = re.compile(r"\b(?:except|but not|but|apart from|other than|not)\b")
PLURAL = re.compile(r"\b(them|those|these|they)\b")
SINGULAR = re.compile(r"\b(it|its|it's|that|this|same)\b")
OTHER = re.compile(r"\bother ones?\b|\bthe others?$|\bthe rest\b")
FIGURES = re.compile(r"\d\d?(?: (?:and )?\d\d?)+")
FILLERS = frozenset(map(stem, ordinals.FILLERS | {"let's", "would", "rather", "instead", "fine", "good", "work"}))
POINTERS = frozenset(
    stem(word)
    for word in [*ORDINALS, "last", "earliest", "soonest", "cheap", "cheaper", "cheapest", "expensive", "other", "two"]
)


def named(text: str, options: Sequence[Option], today: date) -> list[Option]:
    """Those whose words fit best. Several where the text does not tell them apart."""
    spaced = f" {' '.join(words(text))} "
    exact = [o for o in options if any(words(name) == words(text) for name in (o.label, *o.also))]
    if exact:
        return exact
    said = _terms(text) | _date_terms(text, today)
    terms = [_terms(" ".join((option.label, *option.also))) for option in options]
    shared = set.intersection(*terms) if len(terms) > 1 else set()
    hits = [{term for term in own - shared if term in said or _mistyped(term, said)} for own in terms]
    # "Dune" is Dune, and not Dune Messiah.
    whole = [any(f" {' '.join(words(name))} " in spaced for name in (o.label, *o.also)) for o in options]
    scores = [(hit, is_whole) for hit, is_whole in zip(hits, whole, strict=True)]
    return [
        option
        for option, (hit, is_whole) in zip(options, scores, strict=True)
        if (hit - POINTERS or (hit and is_whole))
        and not any(hit < other or (hit == other and fuller > is_whole) for other, fuller in scores)
    ]


def pointed_to(text: str, shown: Sequence[Option], item: Option | None, asked: bool) -> list[Option]:
    """By position, price or pronoun. `asked` where the text answers "which?", so that a bare figure is a position."""
    said = " ".join(words(text))
    if places := _positions(said, len(shown), asked):
        return [shown[place] for place in places] if all(0 <= place < len(shown) for place in places) else []
    priced = sorted((option for option in shown if option.price is not None), key=lambda option: option.price or 0)
    if CHEAP.search(said) or DEAR.search(said):
        price = priced[0 if CHEAP.search(said) else -1].price if priced else None
        return [option for option in priced if option.price == price]
    if OTHER.search(said):
        return [option for option in shown if option.id != item.id] if item else []
    if ALL.search(said) or PLURAL.search(said):
        return list(shown) if "both" not in said.split() or len(shown) == 2 else []
    return [item] if item and SINGULAR.search(said) else []


def refer(
    text: str, options: Sequence[Option], focus: Focus | None, today: date, asked: bool
) -> tuple[list[Option], bool]:
    """The options meant, and whether the focus told which. `focus` is one on things of this kind."""
    wanted, *unwanted = EXCEPT.split(text.lower(), maxsplit=1)
    if unwanted and ALL.search(wanted):
        spared = refer(unwanted[0], options, focus, today, asked)[0]
        return [option for option in options if option not in spared] if spared else [], False
    exact = [option for option in options if words(option.label) == words(text)]
    by_id = {option.id: option for option in options}
    shown = options if asked else focus.shown if focus else ()
    item = focus.item if focus else None
    by_name = exact or named(text, options, today)
    # "The second Dune" is a position, and "The Second Sleep" a name.
    own = {word for option in by_name for word in words(option.label) if word in ORDINALS or word == "last"}
    besides = " ".join(word for word in words(text) if word not in own)
    if exact or (by_name and not (shown and _positions(besides, len(shown), asked))):
        return by_name, False
    if pointed := pointed_to(text, shown, item, asked):
        return [by_id[option.id] for option in pointed if option.id in by_id], not asked
    said = " ".join(words(text))
    needs_no_list = CHEAP.search(said) or DEAR.search(said) or ALL.search(said)
    return pointed_to(text, options, None, False) if needs_no_list and not shown else [], False


def beyond(text: str, meant: Sequence[Option], today: date) -> str:
    """The words of a text that did not serve to pick these options. They may hold other details."""
    own = POINTERS | {term for option in meant for term in _terms(" ".join((option.label, *option.also)))}
    if (found := find_date(text, today)) and _date_terms(text, today) & own:
        text = f"{text[: found[1][0]]} {text[found[1][1] :]}"
    if ordinals.position(text, len(meant)) is not None or FIGURES.fullmatch(" ".join(words(text))):
        return ""
    picking = {word for word in text.split() if any(t in own or _mistyped(t, set(own)) for t in _terms(word))}
    return " ".join(word for word in text.split() if word not in picking)


def _positions(said: str, count: int, asked: bool) -> list[int]:
    if few := FIRST_FEW.search(said):
        size = 2 if few[2] == "two" else 3
        return list(range(size) if few[1] == "first" else range(count - size, count))
    if asked and FIGURES.fullmatch(said):
        return [int(figure) - 1 for figure in re.findall(r"\d+", said)]
    if said.isdecimal() and len(said) <= 2:
        return [int(said) - 1] if int(said) <= count or not asked else []
    if (place := ordinals.position(said, count)) is not None and (asked or said.split()[-1:] != ["one"]):
        return [place]
    places = []
    for match in ORDINAL.finditer(said):
        word = match[1] or match[2] or match[3]
        known = {"last": count, "earliest": 1, "soonest": 1} | {name: i for i, name in enumerate(ORDINALS, 1)}
        places.append((known[word] if word in known else int(word.rstrip("stndrh"))) - 1)
    return list(dict.fromkeys(places))


def _terms(text: str) -> set[str]:
    apart = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|(?<=\d)(?=[a-zA-Z]{2})|'s\b", " ", text)
    return set(keywords(apart)) - FILLERS or {word for word in words(apart) if word not in STOP_WORDS} - FILLERS


def _date_terms(text: str, today: date) -> set[str]:
    """So that "tomorrow" and "Tue" find an option that gives its day in full."""
    if not (found := find_date(text, today)):
        return set()
    day = date.fromisoformat(found[0])
    names_weekday = any(name[:3] in text[slice(*found[1])].lower() for name in WEEKDAYS)
    return _terms(WEEKDAYS[day.weekday()] + ("" if names_weekday else f" {day.day} {MONTHS[day.month - 1]}"))


def _mistyped(term: str, said: set[str]) -> bool:
    return len(term) > 4 and term.isalpha() and any(OSA.distance(term, word, score_cutoff=1) <= 1 for word in said)
