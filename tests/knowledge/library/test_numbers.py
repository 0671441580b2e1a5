"""The library's own numbers: which are hidden, and which are not."""

import pytest

import threadline
from threadline.engine.language.redaction import redact


@pytest.fixture(scope="module")
def bot():
    return threadline.load("library", rehearsal=True)


@pytest.mark.parametrize("text", ["978-0-306-40615-7", "ISBN 0306406152"])
def test_an_isbn_is_neither_concealed_nor_redacted(bot, text):
    assert redact(bot.session().say(text).text) == text


def test_a_number_with_a_wrong_check_digit_is_no_isbn(bot):
    assert redact("9780306406158") == "[number]"


@pytest.mark.parametrize("label", ["patron id", "library number is"])
def test_a_patrons_number_is_hidden(bot, label):
    assert bot.session().say(f"my {label} 884213").text == f"my {label} [hidden]"
