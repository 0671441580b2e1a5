"""Numbers in figures or in words."""

import re
from decimal import Decimal

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
WORDS = {word: i for i, word in enumerate(_SMALL.split())} | {word: 10 * i for i, word in enumerate(_TENS.split(), 2)}
SCALES = {"hundred": 100, "thousand": 1000}

_WORD = "|".join(sorted([*WORDS, *SCALES], key=len, reverse=True))
IN_WORDS = rf"\b(?:{_WORD})\b(?:(?:(?<=hundred) and |(?<=thousand) and |[ -])(?:{_WORD})\b)*"
IN_FIGURES = r"(?:\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,9}(?:,\d\d?(?!\d))?|(?<!\w)(?=\.\d))(?:\.\d{1,6})?"
NUMBER = rf"(?:{IN_FIGURES}|{IN_WORDS})"


def number(written: str) -> Decimal:
    """`written` matches NUMBER."""
    if not written[0].isalpha():
        return Decimal(re.sub(r",(\d\d?)$", r".\1", written).replace(",", ""))
    total = group = 0
    for word in re.findall(_WORD, written.lower()):
        if word == "thousand":
            total, group = total + max(group, 1) * 1000, 0
        elif word == "hundred":
            group = max(group % 100, 1) * 100
        elif group % 100 and (WORDS[word] > 9 or group % 10):  # "twelve fifty", as prices are said
            return total + group + number(written.lower()[written.lower().index(word, 1) :]) / 100
        else:
            group += WORDS[word]
    return Decimal(total + group)
