"""Put drawn-out words and lone emoji into plain words."""

import re
from collections.abc import Callable

DRAWN_OUT = re.compile(r"([^\W\d_])\1{2,}")
LETTERS = re.compile(r"[^\W\d_]+")
MODIFIERS = re.compile("[\U0001f3fb-\U0001f3ff\ufe0f ]")  # skin tones, and the mark of an emoji's colour form
LONGEST_WORD = 30

# What each says by itself, and what it says as the answer to a question.
EMOJI = {
    **dict.fromkeys(
        "\N{THUMBS UP SIGN}\N{OK HAND SIGN}\N{WHITE HEAVY CHECK MARK}\N{HEAVY CHECK MARK}", ("thanks", "yes")
    ),
    **dict.fromkeys("\N{THUMBS DOWN SIGN}\N{CROSS MARK}", ("that didn't help", "no")),
    **dict.fromkeys("\N{PERSON WITH FOLDED HANDS}\N{HEAVY BLACK HEART}\N{CLAPPING HANDS SIGN}", ("thanks", "thanks")),
    "\N{WAVING HAND SIGN}": ("hello", "hello"),
}


def spelled_out(text: str, asked: bool = False) -> str:
    """The words for a message of nothing but emoji that agree. `asked` where it answers a yes-or-no question."""
    if text.isascii():
        return text
    meanings = {EMOJI.get(character) for character in MODIFIERS.sub("", text)}
    meaning = meanings.pop() if len(meanings) == 1 else None
    return meaning[asked] if meaning else text


def shortened(text: str, is_word: Callable[[str], bool]) -> str:
    """With "hellooo" as "hello" and "goood" as "good". What is no word either way stays as it is."""

    def shorten(match: re.Match[str]) -> str:
        word = match[0].lower()
        if len(word) > LONGEST_WORD or not DRAWN_OUT.search(word) or len(set(word)) == 1 or is_word(word):
            return match[0]
        return next(filter(is_word, (DRAWN_OUT.sub(r"\1\1", word), DRAWN_OUT.sub(r"\1", word))), match[0])

    return LETTERS.sub(shorten, text) if DRAWN_OUT.search(text) else text
