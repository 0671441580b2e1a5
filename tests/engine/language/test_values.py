"""What each reader makes of an answer. None means that the bot asks again."""

from datetime import date

import pytest

from threadline.engine.language.english.values import blanked, find_value, speaks_of_amount
from threadline.engine.language.english.words import clean
from threadline.engine.types.tasks import Detail

WEDNESDAY = date(2030, 1, 9)
ANSWERS = {
    "date": {
        "2030-01-10": ["tomorrow", "tomorrow, Thursday", "tomorrow afternoon", "Thursday the 10th", "the tenth"],
        "2030-01-11": ["on fri please", "the day after tomorrow", "not Monday, Friday", "Friday after 5"],
        "2030-01-12": ["Sat 12/1"],
        "2030-01-14": ["Monday next week", "next Monday", "Sunday, no sorry, Monday", "Monday rather than Sunday"],
        "2030-01-16": ["next Wednesday", "in a week", "a week from now", "a week today", "in 7 days' time"],
        "2030-01-21": ["a week on Monday", "the Monday after next", "the twenty-first", "21-Jan-2030", "Jan. 21st"],
        "2030-01-31": ["3 weeks from tomorrow", "the last day of this month", "in three weeks and a day"],
        "2030-02-03": ["the 3rd", "the third of next month", "four days before 7 Feb", "February 3 for 2 days"],
        "2030-04-09": ["the second Tuesday in April", "the Tuesday after 2 April", "in 3 months"],
        "2030-12-25": ["25/12", "12/25/30", "Christmas Day", "I can't do today but 25 Dec is fine", "2030-12-25"],
        "2031-01-04": ["4 jan", "January 4th next year"],
        None: [
            *["4/7", "31st of June", "Friday 10 January", "the fifth Monday of February", "next Friday"],
            *["Thursday or Friday", "5 or 6 May", "5-6 May", "Monday to Friday", "before Friday", "every Friday"],
            *["anything but Friday", "not Friday", "I can't make Friday", "Friday is no good", "Friday? I can't"],
            *["a Friday in March", "Friday week", "the second Friday", "3 working days after Friday", "Friday 18"],
            *[
                "the Friday after that",
                "Friday or later",
                "I'm away on Friday",
                "I see the vet on Friday",
                "Friday is graduation",
                *["Friday I'm at sea", "Friday? It's my exam", "why Friday"],
                "the week of 4 March",
            ],
        ],
    },
    "time": {
        "15:00": ["3pm", "at 3", "three o'clock", "15:00", "1500", "3 in the afternoon", "3ish", "not 2, 3"],
        "09:00": ["at 9", "9 a.m.", "good evening, 9am please", "for 4 people at 9"],
        "16:20": ["twenty past four", "4.20", "four twenty", "16h20", "420pm", "20 minutes after 4"],
        "05:55": ["five to six in the morning", "05:55", "5 minutes to 6am"],
        "07:50": ["10 to 8am"],
        "20:15": ["this evening at 8:15", "8:15 tonight", "quarter past eight at night", "dinner at 8.15"],
        "11:45": ["a quarter to noon", "quarter to twelve in the morning", "quarter to 12"],
        "23:50": ["ten to midnight"],
        "00:00": ["12 a.m.", "midnight", "12 at night"],
        "14:30": ["half past two", "half two", "2 30 pm"],
        None: [
            *["25:00", "7:30", "3 or 4pm", "2-4pm", "5 to 7pm", "between 2 and 3", "after 3pm", "3pm EST", "not 3pm"],
            *[
                "an hour before noon",
                "in 20 minutes",
                "9am tonight",
                "15:00 am",
                "3pm is too late",
                "3pm at the latest",
            ],
        ],
    },
    "count": {
        "21": ["twenty-one", "about 21", "21, not 12", "12, I mean 21"],
        "4": ["4 at 3pm on 5 May", "there are four of us", "4 on A3 paper"],
        "36": ["three dozen"],
        "6": ["half a dozen"],
        "18": ["a dozen and a half"],
        "1500": ["1.5k", "fifteen hundred", "one thousand five hundred", "1,500"],
        "105": ["a hundred and five"],
        "1": ["one", "just the 1", "I need one"],
        "-2": ["-2"],
        None: [
            *["2.5", "3 or 4", "3-4", "1.000", "more than 10", "up to 10", "me and 3 friends", "two and a half"],
            *["2 adults and a baby", "a few hundred", "3 boxes", "two fifty", "not 5", "a couple of dozen", "2 1/2"],
        ],
    },
    "money": {
        "1200.50": ["$1,200.50", "1.200,50 €"],
        "10": ["ten bucks", "a tenner", "I can't afford $80, could I do $10?", "$10 by card", "USD 10"],
        "12.50": ["12,50", "twelve fifty", "twelve dollars and fifty cents", "12 pounds 50", "$12 and 50c"],
        "3.5": ["three and a half euros", "3½ dollars"],
        "0.5": ["50 cents", "50p", "half a dollar"],
        "2000000": ["$2 million", "2000000", "two million dollars"],
        None: [
            *["1.234", "$20 or $30", "20 or 30 dollars", "half of $50", "$20 a month", "10%", "$5m", "one fifty"],
            *["less than $50", "$50 is too much", "all but $10", "500 yen", "$20 plus tax"],
        ],
    },
    "email": {
        "a.b@example.org": ["it's a.b@example.org.", "a.b@example.org, not c@example.org"],
        None: ["a at b", "a@example.org or b@example.org", "don't use a@example.org"],
    },
    "phone": {
        "5551234567": ["(555) 123-4567", "555/123-4567", "call me at 555.123.4567 after 5pm"],
        "+441632960123": ["+44 1632 960123", "+44 (0)1632 960123", "+44 01632 960 123", "(+44) 1632-960123"],
        "+390612345678": ["+39 06 1234 5678"],
        "5550143": ["triple five, oh one four three"],
        None: ["2030-01-09", "555 123 4567 ext 12", "555 0143 or 555 0144", "+44 1632", "area code 555, 123 4567"],
    },
}


def read(kind, text, asked=True, question=""):
    found = find_value(Detail("value", kind, question), clean(text), WEDNESDAY, asked)
    return found and found[0]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [(kind, text, value) for kind, values in ANSWERS.items() for value, texts in values.items() for text in texts],
)
def test_an_answer(kind, text, value):
    assert read(kind, text) == value


@pytest.mark.parametrize("kinds", [("date", "time", "count"), ("count", "time", "date")])
def test_the_details_of_a_request_are_the_same_in_any_order(kinds):
    text, values = "a table for four tonight at 9:15", {}
    for kind in kinds:
        values[kind], span = find_value(Detail("value", kind, ""), text, WEDNESDAY, asked=False)
        text = blanked(text, span)
    assert values == {"date": "2030-01-09", "time": "21:15", "count": "4"}


def test_the_question_tells_what_an_answer_may_repeat():
    assert read("date", "until Friday", question="Until when?") == "2030-01-11"
    assert read("count", "3 boxes", question="How many boxes?") == "3"
    assert read("count", "2 weeks", question="How many nights?") is None
    assert read("count", "a room for 2 hours", asked=False, question="For how many people?") is None
    assert read("time", "at 7", question="What time is dinner?") == "19:00"


def test_an_amount_that_cannot_be_read_is_still_noticed():
    assert speaks_of_amount("pay 20 or 30") and speaks_of_amount("pay $5m")
    assert not speaks_of_amount("pay my bill tomorrow with the card ending in 4242")


@pytest.mark.parametrize("phrase", ["a day after ", "one thousand ", "1 ", "not monday ", "a week and ", "9"])
def test_the_longest_message_of_one_phrase_is_no_value(phrase):
    assert not any(read(kind, f"2, {phrase * (1980 // len(phrase))} 1, 3") for kind in ("count", "money", "time"))
