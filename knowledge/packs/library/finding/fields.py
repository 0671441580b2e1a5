"""Choose the part of a record that a question asks for."""

import re
from collections.abc import Sequence

from threadline.knowledge.packs.library.finding import describing
from threadline.knowledge.packs.library.finding.describing import Field

BY_ANSWER_TYPE: dict[str, Field] = {
    "PERSON": describing.author,
    "DATE": describing.year,
    "LOCATION": describing.location,
    "YESNO": describing.availability,
    "NUMERIC": describing.availability,
    "DEFINITION": describing.summary,
}
# Several fields share an answer type, and a title's own words mislead the classifier. The first to match decides.
BY_WORDING: dict[str, Field] = {
    r"\bpublishers?\b|\bwho published\b": describing.publisher,
    r"\b(whats?|its) .*\bisbn\b|^(and )?(the )?isbn$": describing.isbn,
    r"\bpages\b|\bhow long is\b": describing.extent,
    r"\b(summary|plot)\b|\b(whats|what is) (.+ )?about$": describing.summary,
    r"\b(e ?books?|online|electronic|digital|audio\w*|stream)\b": describing.online,
    r"\b(due|back|returned)\b": describing.availability,
    r"\b(whos?|whom)\b|^(and )?(the )?(author|writer)\b": describing.author,
    r"\b(when|year|how old|publication)\b": describing.year,
    r"\b(wheres?|call number|shelfmark|floor|aisle|(which|what) (shelf|section))\b": describing.location,
    r"\b(available|availability|copies|checked out|on (loan|the shelf))\b|^is (.+ )?(in|out)$": describing.availability,
}


def fields_asked(asking: Sequence[str]) -> list[Field]:
    """One for each question in "is it in and who wrote it"."""
    fields = (field_asked(part.split()) for part in " ".join(asking).split(" and "))
    return list(dict.fromkeys(filter(None, fields)))


def field_asked(asking: Sequence[str]) -> Field | None:
    words = " ".join(asking)
    return next((field for wording, field in BY_WORDING.items() if re.search(wording, words)), None)
