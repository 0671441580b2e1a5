"""Hide e-mail addresses, and phone and card numbers, in text that is kept."""

import re
import zlib
from collections.abc import Callable, Container

from threadline.engine.language.public_numbers import is_public

EMAIL = r"(?<![\w.+%'-])[\w.+%'-]+@[\w-]+(?:\.[\w-]+)+"
NUMBER = r"\(?\+?\d(?:[ ()./\u2010-\u2015-]{0,3}\d){6,}"
PERSONAL = re.compile(f"(?P<email>{EMAIL})|{NUMBER}")

YEAR, DAY, HOUR = r"(?:1[5-9]|20)\d\d", r"[0-3]?\d", r"[0-2]?\d\.[0-5]\d"
DATE = rf"{YEAR}[-/.][01]?\d[-/.]{DAY}|{DAY}[-/.]{DAY}[-/.]{YEAR}"
# The hour of "2025-03-01 14:30" runs on from the date.
TIMES = re.compile(rf"\(?(?:(?:{DATE})(?: \d\d?)?|{YEAR} ?[-/\u2013] ?{YEAR}|{HOUR} ?[-\u2013] ?{HOUR})")
COMPARED_DIGITS = 7  # A phone number ends the same with or without its country code.


def redact(text: str) -> str:
    return _hide(text, lambda match: True)


def redact_echoes(text: str, typed: Container[int], public: Container[str]) -> str:
    """Hide only what has one of the `typed` fingerprints, and is not one of the `public` details."""
    return _hide(text, lambda match: _fingerprint(_detail(match)) in typed and _detail(match) not in public)


def details(text: str) -> list[str]:
    """The addresses and numbers in a text, each in a form that is the same however it was written."""
    return [_detail(match) for match in PERSONAL.finditer(text) if _personal(match)]


def fingerprints(text: str) -> list[int]:
    return [_fingerprint(detail) for detail in details(text)]


def _hide(text: str, wanted: Callable[[re.Match[str]], bool]) -> str:
    def replacement(match: re.Match[str]) -> str:
        if not (_personal(match) and wanted(match)):
            return match[0]
        return "[email]" if match["email"] else "[number]"

    return PERSONAL.sub(replacement, text)


def _personal(match: re.Match[str]) -> bool:
    return bool(match["email"]) or not (TIMES.fullmatch(match[0]) or is_public(match.string, *match.span()))


def _detail(match: re.Match[str]) -> str:
    return (
        match[0].lower().strip("'") if match["email"] else "".join(filter(str.isdecimal, match[0]))[-COMPARED_DIGITS:]
    )


def _fingerprint(detail: str) -> int:
    """Enough to notice a detail when it comes again, and too little to recover it from."""
    return zlib.crc32(detail.encode()) & 0xFFF
