from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.language.english.references import refer
from engine.language.english.secrets import conceal
from engine.language.english.values import find_value
from engine.types.kinds import KINDS, typed
from engine.types.tasks import Detail, Focus, Option

WEDNESDAY = date(2030, 1, 9)
BOOKS = (Option("a", "Dune", 9), Option("b", "Dune Messiah", 5), Option("c", "The Second Sleep", 7))
VALUES = {
    "date": {
        "tomorrow": "2030-01-10",
        "on fri please": "2030-01-11",
        "next Wednesday": "2030-01-16",
        "Monday next week": "2030-01-14",
        "July 4th": "2030-07-04",
        "4 jan": "2031-01-04",
        "the 3rd": "2030-02-03",
        "25/12": "2030-12-25",
        "in two weeks": "2030-01-23",
        "4/7": None,
        "31st of June": None,
    },
    "time": {"3pm": "15:00", "at 9": "09:00", "half past two": "14:30", "12 a.m.": "00:00", "25:00": None},
    "count": {"twenty-one": "21", "4 at 3pm on 5 May": "4", "2.5": None, "3 or 4": None, "-2": "-2"},
    "money": {"$1,200.50": "1200.50", "ten bucks": "10", "12,50": "12.50", "50 cents": "0.5", "1.234": None},
    "email": {"it's a.b@example.org.": "a.b@example.org", "a at b": None},
    "phone": {"(555) 123-4567": "5551234567", "+44 20 7946 0000": "+442079460000", "2030-01-09": None},
}


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in VALUES.items() for text in texts])
def test_values(kind, text):
    found = find_value(Detail("x", kind, ""), text, WEDNESDAY, asked=True)
    assert (found and found[0]) == VALUES[kind][text]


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
