"""Find what may be a PIN in a message that nobody asked for one: "oh wait, here it is, 4821"."""

import re
from collections.abc import Callable

from threadline.engine.language.english.moments import ANY_DAY, pieces_of
from threadline.engine.language.english.secrets import MASK, SPELLED_DIGIT
from threadline.engine.language.english.words import keywords, word_set, words

PIN_SHAPED = re.compile(
    r"(?<![\w+])(?<!\d[ .,/:-])(?:\d{4,12}|\d{1,3}(?:[ -]\d{1,3}){1,7})(?![\w@]|[ .,/:-]\d)"
    rf"|\b{SPELLED_DIGIT}(?:[ ,-]+{SPELLED_DIGIT}){{3,7}}",
    re.IGNORECASE,
)
PIN_DIGITS = range(4, 9)  # where it is written in groups. More are a phone number.
NAMES_ANOTHER_NUMBER = word_set("pay ending ends room ticket")
OF_FINDING = frozenset(keywords("found find remember remembered wait hang hold hmm code pin number believe"))


def hide_stray_pins(text: str, is_known: Callable[[str], bool]) -> str:
    """The text without figures shaped like a PIN, but for dates, times, amounts and those that the caller knows."""
    values = [piece for piece in pieces_of(text, ANY_DAY) if piece.symbol in ("DATE", "TIME", "MONEY")]

    def hide(match: re.Match[str]) -> str:
        found = match[0]
        in_groups = found[0].isdecimal() and not found.isdecimal()
        if in_groups and sum(map(str.isdecimal, found)) not in PIN_DIGITS:
            return found
        in_a_value = any(piece.start <= match.start() and match.end() <= piece.end for piece in values)
        is_named = NAMES_ANOTHER_NUMBER.intersection(words(text[: match.start()])[-2:])
        return found if in_a_value or is_named or is_known(found) else MASK

    return PIN_SHAPED.sub(hide, text)
