import pytest

from threadline.engine.language.redaction import details, redact


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("write to Mary.O'Neil+x@mail.example.ac.uk.", "write to [email]."),
        ("call +44 (0)20 7946 0958 today", "call [number] today"),
        ("it's (555) 010-0199", "it's [number]"),
        ("555.0100 or 030/1234567", "[number] or [number]"),
        ("555\u2013010\u20130199", "[number]"),
        ("card 4111 1111 1111 1111, cvv", "card [number], cvv"),
        ("card 4111 - 1111 - 1111 - 1111", "card [number]"),
        ("tel:5550100199", "tel:[number]"),
        ("on 2030-03-01 5550100199", "on [number]"),
    ],
)
def test_addresses_and_numbers_are_hidden(typed, kept):
    assert redact(typed) == kept


@pytest.mark.parametrize(
    "text",
    [
        "room 204 at 10:30 for $12.50",
        "on 2030-03-01 14:30 or 1/3/2030",
        "the war of 1939-1945",
        "open 09.00-17.00?",
        "meet @ noon",
    ],
)
def test_dates_and_prices_stay(text):
    assert redact(text) == text


def test_a_detail_is_the_same_however_it_is_written():
    assert details("+44 20 7946 0958, Ann@Example.org") == details("02079460958 and 'ann@example.org'")
