"""What staff type, as a pack's file must hold it, and back.

In a file, {name} is a fact and {{name}} is those very braces. Staff need not know that: braces round a word that
is nothing like a fact's name are simply text.
"""

import re
from collections.abc import Collection, Iterable

from rapidfuzz import fuzz, process

from threadline.engine.errors import ThreadlineError
from threadline.knowledge.facts import PLACEHOLDER
from threadline.knowledge.importers.draft import shortened
from threadline.knowledge.writer import NOT_TEXT

LONGEST_TEXT, LONGEST_LINE, MOST_LINES = 20_000, 2000, 10_000
BRACED = re.compile(r"\{\{(\w+)\}\}|\{(\w+)\}|\{( *\w[\w -]{0,80})\}")
MISSPELT = 80  # how like a fact's name a word must be, out of 100


class TypingError(ThreadlineError):
    """Something in a form has to be put right first."""


def tidied(text: str) -> str:
    """With plain line ends, and without what cannot be shown."""
    return "\n".join(line.rstrip() for line in NOT_TEXT.sub("", text).splitlines()).strip()


def paragraphs(text: str, what: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise TypingError(f"{what} is longer than {LONGEST_TEXT:,} characters. Shorten it, or split it in two.")
    return tidied(text)


def line(text: str, what: str) -> str:
    found = " ".join(NOT_TEXT.sub("", text).split())
    if len(found) > LONGEST_LINE:
        raise TypingError(f"{what} is longer than {LONGEST_LINE:,} characters. Shorten it.")
    return found


def lines(texts: Iterable[str]) -> list[str]:
    """Ways of asking, each once."""
    found = list(dict.fromkeys(filter(None, (line(text, "One way of asking") for text in texts))))
    if len(found) > MOST_LINES:
        raise TypingError(f"That is more than {MOST_LINES:,} ways of asking. Twenty in different words are plenty.")
    return found


def quoted(text: str) -> str:
    """To name it in a summary or a message."""
    return f"“{shortened(' '.join(text.split()), 70)}”"


def to_file(text: str, facts: Collection[str]) -> str:
    """A TypingError where a fact seems to be misspelt."""

    def written(match: re.Match[str]) -> str:
        if match[1]:
            return match[0] if _like_a_fact(match[1], facts) else f"{{{match[0]}}}"
        if name := _fact_named(match[2] or match[3], facts):
            return f"{{{name}}}"
        if match[2] and _like_a_fact(match[2], facts):
            raise TypingError(_no_such_fact(match[2], facts))
        if match[3] and (nearest := _nearest("_".join(match[3].split()), facts)):
            raise TypingError(f"There is no fact called {match[0]}. Did you mean {{{nearest}}}?")
        return f"{{{match[0]}}}" if match[2] else match[0]

    return BRACED.sub(written, text)


def to_form(text: str, facts: Collection[str]) -> str:
    return PLACEHOLDER.sub(lambda m: m[0][1:-1] if m[1] and not _like_a_fact(m[1], facts) else m[0], text)


def _fact_named(word: str, facts: Collection[str]) -> str | None:
    """Also as "Desk phone"."""
    plain = "_".join(word.lower().replace("-", " ").split())
    return word if word in facts else next((name for name in facts if name.lower() == plain), None)


def _like_a_fact(word: str, facts: Collection[str]) -> bool:
    return "_" in word.strip("_") or bool(_nearest(word, facts))


def _nearest(word: str, facts: Collection[str]) -> str | None:
    found = process.extractOne(word, list(facts), scorer=fuzz.ratio, processor=str.lower, score_cutoff=MISSPELT)
    return found[0] if found else None


def _no_such_fact(word: str, facts: Collection[str]) -> str:
    nearest = _nearest(word, facts)
    remedy = f"Did you mean {{{nearest}}}?" if nearest else "Add it under Facts first."
    return f"There is no fact called {{{word}}}. {remedy} If visitors should see the braces, type {{{{{word}}}}}."
