from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from threadline.engine.language.english.references import refer
from threadline.engine.language.english.secrets import conceal
from threadline.engine.language.english.values import find_value
from threadline.engine.types.kinds import KINDS, typed
from threadline.engine.types.tasks import Detail, Focus, Option

WEDNESDAY = date(2030, 1, 9)
BOOKS = (Option("a", "Dune", 9), Option("b", "Dune Messiah", 5), Option("c", "The Second Sleep", 7))


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("renew the second one", "b"),
        ("the first and the last", "ac"),
        ("the cheaper one", "b"),
        ("renew them all", "abc"),
        ("all but dune messiah", "ac"),
        ("renew it", "c"),
        ("renew dune", "a"),
        ("the mesiah one", "b"),
        ("renew the second sleep", "c"),
        ("the fifth one", ""),
    ],
)
def test_references(text, ids):
    focus = Focus("pack", "book", BOOKS, BOOKS[2], {}, 0)
    assert "".join(option.id for option in refer(text, BOOKS, focus, WEDNESDAY, asked=False)[0]) == ids


@pytest.mark.parametrize(
    "text",
    ["0141439513", "call 555 123 4567", "my password is expired", "is my PIN 4 digits"],
)
def test_what_is_no_secret_stays(text):
    assert conceal(text).text == text


PIECES = (
    "1 0 31 99999999999 twenty hundred and one at half past pm may the last but all $ , . / : - pin card \u0663 \u00b2"
)


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=12), st.sampled_from(["", " "]))
def test_no_text_breaks_a_reader(pieces, gap):
    text = gap.join(pieces)
    for kind in KINDS.values():
        found = find_value(Detail("x", kind, ""), text, WEDNESDAY, asked=True)
        assert found is None or typed(kind, found[0]) is not None
    assert set(map(id, refer(text, BOOKS, None, WEDNESDAY, asked=True)[0])) <= set(map(id, BOOKS))
