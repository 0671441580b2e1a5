import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

import threadline


@pytest.fixture
def session(monkeypatch):
    """On Friday 27 December, in the winter closure."""
    bot = threadline.load("library")
    monkeypatch.setattr(time, "time", datetime(2030, 12, 27, 11, tzinfo=ZoneInfo("America/New_York")).timestamp)
    return bot.session()


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("when will you be open again", "It next opens at 8 am on Thursday 2 January."),
        ("are you open on MLK day", "Monday 20 January the library is closed"),
        ("are you open at the weekend", "closed on Sunday 29 December (the winter closure)"),
        ("what are your hours next week", "closed from Monday 30 December to Wednesday 1 January"),
        ("are you open the Friday after Thanksgiving", "Friday 28 November 2031"),
        ("library hours", "closed from Friday 27 December to Wednesday 1 January"),
        ("can I come in tomorrow", "closed"),
        ("what hours is the front desk staffed", "closed from Friday 27 December"),
        ("can I print here tomorrow", "closed on Saturday 28 December"),
        ("is the music library open on Friday", "not of the music library"),
    ],
)
def test_no_reply_contradicts_the_calendar(session, message, said):
    assert said in session.say(message).reply


def test_an_answer_that_has_nothing_to_do_with_coming_in_is_left_alone(session):
    assert "closed" not in session.say("how much is printing").reply
