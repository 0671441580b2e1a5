"""Put a pack's facts into its texts."""

import re
from collections.abc import Collection, Mapping

from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.words import SENTENCE_END

PLACEHOLDER = re.compile(r"\{(?:\{(\w+)\}|([^\W\d]\w*))\}")  # Doubled braces stand for single ones.
LONGEST_FILLING = 100_000  # Facts in facts multiply.
NESTING = 4  # of facts in facts


def placeholders(text: str) -> list[str]:
    return [name for _, name in PLACEHOLDER.findall(text) if name]


def resolve(facts: Mapping[str, str]) -> dict[str, str]:
    """The facts that are filled in, with the facts that they use in turn put in."""
    done: dict[str, str] = {}
    for _ in range(NESTING):
        ready = {k: v for k, v in facts.items() if k not in done and v.strip() and set(placeholders(v)) <= done.keys()}
        done |= {name: fill(value, done) for name, value in ready.items()}
    return done


def fill(text: str, facts: Mapping[str, str], details: Collection[str] = ()) -> str:
    """The text up to the first sentence that needs an unfilled fact. Details are left for the turn to put in."""
    for match in PLACEHOLDER.finditer(text):
        if match[2] and match[2] not in facts and match[2] not in details:
            text = text[: max((end.start() for end in SENTENCE_END.finditer(text, 0, match.start())), default=0)]
            break
    if sum(len(facts.get(name, "")) for name in placeholders(text)) > LONGEST_FILLING:
        raise ThreadlineError(f"The facts in {text[:40]!r} come to over {LONGEST_FILLING:,} characters. Shorten them.")
    return PLACEHOLDER.sub(lambda m: f"{{{m[1]}}}" if m[1] else m[0] if m[2] in details else facts[m[2]], text).strip()
