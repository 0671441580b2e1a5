"""Lay out a message and a candidate reply as the reader's input. Tuning and the bot share this."""

from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

START, SEPARATOR, SEMICOLON = 101, 102, 1025
MESSAGE, REPLY, EARLIER = range(3)  # the segments
MESSAGE_TOKENS = 56
EARLIER_TOKENS = 22  # of each earlier message
HEADING_TOKENS = 32
EXCERPT_TOKENS = 96


class Asked(NamedTuple):
    earlier: tuple[str, ...]  # the visitor's messages that this one may lean on, oldest first
    message: str


class Offered(NamedTuple):
    heading: str  # the question that the author answered, or the subject
    excerpt: str


class Pair(NamedTuple):
    tokens: list[int]
    segments: list[int]


class PairWriter:
    def __init__(self, vocabulary: Path) -> None:
        tokenizer = Tokenizer.from_file(str(vocabulary))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()

    def write(self, asked: Asked, offered: Offered) -> Pair:
        """A message is cut at its start, since people come to the point last."""
        earlier = [token for text in asked.earlier for token in (*self._pieces(text)[-EARLIER_TOKENS:], SEMICOLON)]
        message = [*self._pieces(asked.message)[-MESSAGE_TOKENS:], SEPARATOR]
        heading = self._pieces(offered.heading)[:HEADING_TOKENS]
        reply = [*heading, SEMICOLON, *self._pieces(offered.excerpt)[:EXCERPT_TOKENS], SEPARATOR]
        segments = [MESSAGE] + [EARLIER] * len(earlier) + [MESSAGE] * len(message) + [REPLY] * len(reply)
        return Pair([START, *earlier, *message, *reply], segments)

    def _pieces(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids[1:-1])
