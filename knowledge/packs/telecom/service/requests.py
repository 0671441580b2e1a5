"""Read what sentence vectors blur: on from off."""

import re

from threadline import Call, english

UNWANTED = r"\W*i (?:don'?t|do not|no longer) (?:want|need)"
SWITCH = r"(?:turn|switch|put|take|shut)\b(?: \w+){0,4}? "
ON = re.compile(
    rf"\b(add|enable|activate|enrol+|sign (me )?up|set (\w+ ){{0,2}}up|{SWITCH}on|(switch|move)( me)? to|go)\b", re.I
)
OFF = re.compile(
    rf"\b(remove|disable|deactivate|unenrol+|cancel|get rid of|opt (me )?out|{SWITCH}off)\b", re.IGNORECASE
)


def wants_on(call: Call, subject: str) -> bool | None:
    """None unless the text names the subject or "it", and plainly asks for one thing.

    "Turn off paper bills" names another subject, and asks for paperless billing.
    """
    text = call.text
    if re.match(rf"{UNWANTED} (?:{subject}|it|that)(?: any ?more| now)?\W*$", text, re.IGNORECASE):
        return False
    off = bool(OFF.search(text))
    on = bool(ON.search(OFF.sub("", text)))
    names_it = re.search(rf"\b({subject}|it|that)\b", text, re.IGNORECASE)
    return on if on != off and names_it and call.move == "request" and not english.is_negated(text) else None
