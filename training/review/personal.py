"""Keep what visitors say of themselves out of a pack, which is copied, shared and kept for years."""

import re
from collections.abc import Container

from threadline.engine.language.english.secrets import MASK
from threadline.engine.language.english.words import clean, keywords, words
from threadline.engine.language.redaction import redact

HIDDEN = re.compile(rf"\[(?:email|number)\]|{re.escape(MASK)}")
_NAME = r"[A-Z][^\W\d_]+(?:[ '-][A-Z][^\W\d_]+)*"
_ROAD = r"street|st|road|rd|avenue|ave|lane|ln|drive|dr|close|court|way|boulevard|blvd|crescent|terrace|place"
STREET = rf"(?i:\b\d+[a-z]? (?:[a-z']+ ){{1,2}}(?:{_ROAD})\b)"
# "I'm Ada", but not "I'm new here".
OWN_NAME = rf"(?i:\bmy (?:\w+ )?(?:sur)?name(?: is|'s) [\w'-]+)(?: {_NAME})?|\b(?i:i am|i'm|this is) {_NAME}"
TELLING = re.compile(rf"{HIDDEN.pattern}|{STREET}|{OWN_NAME}")
CLAUSE_END = re.compile(r"(?<=[.?!,;])\s+|\s+(?=(?:and|but|so|-) )")
LOOSE_ENDS = re.compile(r"^(?:(?:and|but|so|-|hi|hello|hey)\b[ ,.!]*)+|[ ,;]+$", re.IGNORECASE)
NAMED = re.compile(rf"(?<=[\w,] ){_NAME}")  # A sentence's first word has a capital whatever it is.
CODE = re.compile(r"(?<![\w$£€.,:])(?=(?:[a-z-]*\d){5})[a-z\d-]+|\b[a-z]{1,2}\d\w? \d[a-z]{2}\b|@\w+", re.IGNORECASE)
FEWEST_KEYWORDS = 3  # in what is left of a clause, for it to be more than "my address is"


def impersonal(text: str) -> str:
    """The question without the name, address or number that its asker gave. Unchanged if there is none."""
    text = redact(text)
    if not TELLING.search(text):
        return text
    bare = [(TELLING.sub("", clause), bool(TELLING.search(clause))) for clause in CLAUSE_END.split(text)]
    kept = [clause for clause, told in bare if not told or len(keywords(clause)) >= FEWEST_KEYWORDS]
    return _joined(kept) or _joined([clause for clause, _ in bare]) or "?"


def may_be_personal(text: str, usual: Container[str]) -> list[str]:
    """The names, addresses and numbers in a text that a person should look at. `usual` has lower-case words."""
    found = [match[0] for pattern in (TELLING, CODE) for match in pattern.finditer(text)]
    for name in NAMED.findall(text):
        if any(word not in usual for word in words(name)) and not any(name in other for other in found):
            found.append(name)
    return list(dict.fromkeys(found))


def _joined(clauses: list[str]) -> str:
    text = LOOSE_ENDS.sub("", re.sub(r" (?=[.?!,;])", "", clean(" ".join(clauses))))
    return text if keywords(text) else ""
