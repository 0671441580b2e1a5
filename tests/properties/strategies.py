"""What the properties are tried on. THREADLINE_TEST_EFFORT=20 tries twenty times as many examples."""

import json
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from threadline.knowledge.loader import join, read_packs


def seeded(examples):
    return settings(
        max_examples=examples * int(os.environ.get("THREADLINE_TEST_EFFORT", "1")),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def values(leaves, keys, most=8):
    def containers(inner):
        return st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3)

    return st.recursive(leaves, containers, max_leaves=most)


ODD = [
    "",
    " ",
    "\0",
    "\ud83d",
    "\ufeff",
    "\u202e",
    "\ufdfa",
    "²",
    "٣",
    "İ",
    "{",
    "{0}",
    "%s",
    "'",
    '"',
    "/",
    "~x",
    "9" * 30,
]
texts = st.text(max_size=40) | st.lists(st.sampled_from(ODD), min_size=1, max_size=3).map("".join)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | texts
json_values = values(scalars, texts)

DESTINATIONS = join(read_packs([])).destinations
SERVED = [d for d in DESTINATIONS.values() if any(answer.handler for answer in d.answers)]
REPLIES = [
    *("yes", "no", "cancel", "never mind", "the second one", "1", "0", "-5", "all of them", "more", "how much"),
    *("tomorrow", "february 30", "in 9999 years", "25:61", "$20", "$1e9", "a@example.org", "555-0142", "sign out"),
    *("say that again", "go back", "what about sunday", "4111 1111 1111 1111", "my pin is 1234", "dune", "by"),
]
requests = st.sampled_from([text for d in SERVED for text in d.all_examples])
questions = st.sampled_from([text for d in DESTINATIONS.values() for text in d.all_examples])
payloads = st.builds(
    lambda name, details: f"/{name}{json.dumps(details) if details else ''}",
    st.sampled_from([d.id for d in SERVED]) | texts,
    st.dictionaries(st.sampled_from(["amount", "day", "item", "number", "plan", "title"]), json_values, max_size=2),
)
pieces = st.one_of(requests, questions, st.sampled_from(REPLIES), texts)
messages = st.one_of(requests, st.sampled_from(REPLIES), payloads, st.lists(pieces, max_size=3).map(" and ".join))
