"""Hide e-mail addresses, and phone and card numbers, in text that is kept."""

import re

EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
LONG_NUMBER = re.compile(r"[+(]?\d(?:[ ().-]{0,2}\d){6,}")


def redact(text: str) -> str:
    return LONG_NUMBER.sub("[number]", EMAIL.sub("[email]", text))
