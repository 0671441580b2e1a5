"""Take PINs, passwords and card numbers out of live messages, before they are stored or shown."""

import re
from collections.abc import Sequence

from threadline.engine.language.english import secrets
from threadline.engine.language.english.secrets import BARE_PIN, MASK, PIN_NEARBY
from threadline.engine.language.english.stray_pins import hide_stray_pins
from threadline.engine.language.english.words import clean
from threadline.engine.live.log import LiveMessage
from threadline.engine.types.kinds import PIN

LATELY = 4  # messages, within which talk of a secret makes any figures suspect
OF_A_PHONE = re.compile(r"\b(?:phone|mobile|cell|call|ring|text)\b", re.IGNORECASE)
SHORTEST_PHONE = 7

Patterns = Sequence[re.Pattern[str]]  # of the packs' own account numbers


def from_visitor(text: str, patterns: Patterns, earlier: Sequence[LiveMessage], signing_in: bool) -> str:
    """`signing_in` says that the bot has lately asked for a secret, or been given one."""
    lately = [message for message in earlier if message.author != "notice"][-LATELY:]
    question = lately[-1].text if lately and lately[-1].author == "staff" else ""
    asked = bool(PIN_NEARBY.search(question))
    text = secrets.conceal(text, patterns, PIN if asked else "").text
    if OF_A_PHONE.search(question) and not asked and sum(map(str.isdecimal, text)) >= SHORTEST_PHONE:
        return text
    if BARE_PIN.fullmatch(text):
        return MASK
    if signing_in or any(MASK in message.text or PIN_NEARBY.search(message.text) for message in lately):
        return hide_stray_pins(text, lambda figures: False)
    return text


def from_staff(text: str, patterns: Patterns) -> str:
    """Their lines are kept."""
    lines = "\n".join(map(clean, text.splitlines())).strip()
    return secrets.conceal(re.sub(r"\n{3,}", "\n\n", lines), patterns).text
