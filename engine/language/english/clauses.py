"""Where one request in a message may end and the next begin."""

import re

from threadline.engine.language.english import phrases
from threadline.engine.language.english.words import words

SEAM = re.compile(
    r"(?:(?<=\w\w)[?.!;,]+ (?:(?:oh|and|also|plus|then|btw),? )*| (?:and|also|plus|&) (?:(?:also|then),? )?)(?=\w)",
    re.I,
)
JOINTS = frozenset(["and", "also", "plus"])
FOLLOW_UP_WORDS = 6


def seams(text: str) -> list[re.Match[str]]:
    """The marks and conjunctions at which a message could be cut."""
    return list(SEAM.finditer(text))


def is_joint(seam: str) -> bool:
    """Whether a seam plainly adds one thing to another, as a comma or a full stop does not."""
    return "?" in seam or "&" in seam or bool(JOINTS.intersection(words(seam)))


def are_follow_ups(*parts: str) -> bool:
    """As in "who wrote it and when was it published"."""
    return all(
        phrases.is_question(part) and "it" in words(part) and len(words(part)) <= FOLLOW_UP_WORDS for part in parts
    )
