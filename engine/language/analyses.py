"""Have a text encoded and tagged once, however many stages of a turn ask, and at a bounded cost."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice

from threadline.engine.language.analysis import Analysis, Language
from threadline.engine.language.encoder import MAX_TOKENS

PIECE = re.compile(r"\w+|\S")
RECENT_TEXTS = 64  # Enough for the turns under way.


@lru_cache(RECENT_TEXTS)
def begin_analysis(language: Language, text: str) -> Callable[[], Analysis]:
    """As `Language.begin`. Tokens and tags end where the encoder's do. The analysis's text and keywords are whole."""
    finish = language.begin(opening(text))
    return cache(lambda: replace(finish(), text=text))


def opening(text: str, pieces: int = MAX_TOKENS) -> str:
    """The first words and marks."""
    beyond = next(islice(PIECE.finditer(text), pieces, None), None)
    return text[: beyond.start()].rstrip() if beyond else text
