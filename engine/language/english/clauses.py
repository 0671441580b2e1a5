"""Where one request in a message may end and the next begin."""

import re

from engine.language.english import phrases
from engine.language.english.words import words

SEAM = re.compile(
    r"(?:(?<=\w\w)[?.!;,]+ (?:(?:oh|and|also|plus|then|btw),? )*| (?:and|also|plus|&) (?:(?:also|then),? )?)(?=\w)",
    re.I,
)
MAY_JOIN = re.compile(r"[?.!;,&] | (?:and|also|plus|AND) ")
JOINING = re.compile(r"\b(?:and|also|plus)\b|[&?]", re.IGNORECASE)
REQUEST = re.compile(
    r"(?:please |pls )?(?:i(?: also)? (?:want|need|would like)|i'd (?:also )?like|(?:show|give|list|check|book|send|add"
    r"|remove|cancel|renew|reserve|pay|turn|switch|change|set|find|block|top|put|place|let|go|stop|start|suspend|move"
    r"|enable|disable|activate|upgrade|explain|schedule|sign) )",
    re.IGNORECASE,
)
GREETING = re.compile(r"(?:(?:hi|hello|hey|there|ok|thanks|so|please|first|quick|two|questions?)\b[ ,.:!]*)*", re.I)
FOLLOW_UP_WORDS = 6


def asks(text: str) -> bool:
    """Whether a clause has the form of a question or a request."""
    greeting = GREETING.match(text)
    text = text[greeting.end() :] if greeting else text
    return phrases.is_question(text) or bool(REQUEST.match(text))


def are_follow_ups(*parts: str) -> bool:
    """As in "who wrote it and when was it published"."""
    return all(
        phrases.is_question(part) and "it" in words(part) and len(words(part)) <= FOLLOW_UP_WORDS for part in parts
    )
