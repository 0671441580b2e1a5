"""How English names a branch or a department, and which questions have another answer at each."""

import re
from collections.abc import Collection, Iterator, Sequence

from threadline.engine.language.english.words import STOP_WORDS, keywords, words

# The last word of a place's name, which people may leave out or swap for another.
SITES = ("library", "branch", "campus", "store", "shop", "office", "centre", "center", "museum", "clinic", "site")
UNITS = (*SITES, "collections", "archive", "archives", "department", "school", "lab", "makerspace", "gallery", "studio")
# These stand before "library" and name no other.
ORDINARY = frozenset(
    """main central university uni college school campus public local town city whole entire physical actual new
    nearest off
    closest own same digital online virtual visit visiting use using enter access
    keep does regular normal usual""".split()  # noqa: SIM905
)
NAMED = re.compile(r"\b(?:(?:the|your|at|is|does) )+((?:[\w'&-]+ ){1,3}?)(library|branch)\b(?! (?:card|book|account))")
NAMED_FIRST = re.compile(r"^((?:[\w'&-]+ ){1,2}?)(library|branch) (?:hours|opening|open)\b")
ASIDES = frozenset(
    """and what about how the at in for ok okay no sorry i mean meant one please actually then instead
    it's its is""".split()  # noqa: SIM905
)
LOCAL_SUBJECTS = {
    "hours": frozenset(keywords("hours open opening close closing shut")),
    "address": frozenset(keywords("located location address directions situated")),
    "contact": frozenset(keywords("contact phone telephone email")),
}
UNSPECIFIC = frozenset(keywords(f"how find time number know tell main regular usual today way {' '.join(SITES)}"))


def mentions(names: Sequence[str], text: str) -> Iterator[re.Match[str]]:
    """Where a text names a place. "Law Library" is also "the law branch", "at law" and "is law open"."""
    for name in names:
        parts = words(name.replace("&", " and "))
        parts = parts[1:] if parts[:1] == ["the"] else parts
        own = r"\W+".join(map(_spellings, parts[:-1] if len(parts) > 1 and parts[-1] in SITES else parts))
        if len(parts) > 1 and parts[-1] in SITES:
            own = rf"(?:{own}(?:'s)?\W+(?:{'|'.join(SITES)}|one)|(?<=\bat ){own}|{own}(?=(?:'s)? (?:open|clos|hours)))"
        yield from re.finditer(rf"\b(?:the )?{own}\b", text, re.IGNORECASE) if parts else ()


def only_names(names: Sequence[str], text: str) -> bool:
    """Whether a message is the place's name and no more, as "and the law one?" is."""
    said = set(words(text)) - ASIDES - set(SITES)
    return any(said and said == set(words(name)) - ASIDES - set(SITES) for name in names)


def other_place(text: str, known: Collection[str]) -> str | None:
    """The name of a branch that the text speaks of, unless one of the `known` names has its words."""
    ours = {word for name in known for word in words(name)}
    plain = " ".join(words(text))
    for match in (*NAMED.finditer(plain), *NAMED_FIRST.finditer(plain)):
        said = match[1].split()
        if not STOP_WORDS.intersection(said) and set(said) - ORDINARY - ours:
            return f"{match[1]}{match[2]}"
    return None


def is_unit(title: str) -> bool:
    """Whether a heading names a part of an organisation, as "Special Collections" does and "Using the library" not."""
    *own, last = words(title) or [""]
    plain = not (STOP_WORDS - {"and"}).intersection(own) and not ORDINARY.intersection(own) and len(own) < 5
    return last in UNITS and plain and not title.endswith("?") and (bool(own) or last not in (*SITES, "collections"))


def local_subject(question: str, place: str = "") -> str | None:
    """Hours, address or contact, where a question asks that of the place itself and of nothing in it."""
    said = set(keywords(question)) - set(keywords(place))
    rest = said - UNSPECIFIC
    if not rest:
        asked = words(question)
        return "address" if asked[:1] == ["where"] and {"you", *SITES, *words(place)}.intersection(asked) else None
    return next((subject for subject, signs in LOCAL_SUBJECTS.items() if rest <= signs), None)


def asks_opening(question: str) -> bool:
    """Whether a short question asks when the place itself is open, as "Are you open on holidays?" does."""
    said = words(question)
    return bool({"open", "closed"} & set(said) and {"you", "library"} & set(said) and len(keywords(question)) < 5)


def _spellings(word: str) -> str:
    return "(?:and)?" if word == "and" else re.escape(word.removesuffix("'s").removesuffix("s")) + "'?s?"
