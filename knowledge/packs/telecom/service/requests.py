"""Read what sentence vectors blur: on from off, and a request from a question about one."""

import re

from engine.language.english.phrases import NEGATION, is_question

# A question on how a thing is done, or on what would happen, is no request to do it.
HYPOTHETICAL = re.compile(
    r"\b(how (do|does|can|could|would|should|to)|where (do|can)|what (if|happens)|if i"
    r"|is it possible|is there a way|ways)\b"
    r"|^\W*(and |so |but )?(will|would|does|do|should|must) (i|it|that|this|they|my)\b",
    re.IGNORECASE,
)
FOR_INFORMATION = re.compile(r"\W*(?:(?:and|so|but) )?(?:why|where|who)\b", re.IGNORECASE)
FORBIDDING = re.compile(
    r"\W*(?:please )?(?:don'?t|do not) (?:pay|suspend|cancel|change|remove|book|move|top|add|turn|switch)\b", re.I
)
POLITE = re.compile(
    r"^\W*(?:\w+\W+)?(can|could|would|will) (you|u|i(?= (add|sign|turn|switch|remove|cancel|set)))\b(?! tell| explain)",
    re.IGNORECASE,
)
UNWANTED = r"\W*i (?:don'?t|do not|no longer) (?:want|need)"
SWITCH = r"(?:turn|switch|put|take|shut)\b(?: \w+){0,4}? "
ON = re.compile(
    rf"\b(add|enable|activate|enrol+|sign (me )?up|set (\w+ ){{0,2}}up|{SWITCH}on|(switch|move)( me)? to|go)\b", re.I
)
OFF = re.compile(
    rf"\b(remove|disable|deactivate|unenrol+|cancel|get rid of|opt (me )?out|{SWITCH}off)\b", re.IGNORECASE
)


def is_hypothetical(text: str) -> bool:
    return bool(HYPOTHETICAL.search(text))


def is_request(text: str) -> bool:
    return not is_hypothetical(text) and (bool(POLITE.match(text)) or not is_question(text))


def wants_on(text: str, subject: str) -> bool | None:
    """None unless the text names the subject or "it", and plainly asks for one thing.

    "Turn off paper bills" names another subject, and asks for paperless billing.
    """
    if re.match(rf"{UNWANTED} (?:{subject}|it|that)(?: any ?more| now)?\W*$", text, re.IGNORECASE):
        return False
    off = bool(OFF.search(text))
    on = bool(ON.search(OFF.sub("", text)))
    names_it = re.search(rf"\b({subject}|it|that)\b", text, re.IGNORECASE)
    return on if on != off and names_it and is_request(text) and not NEGATION.search(text) else None
