from datetime import date, datetime

import pytest

from threadline.knowledge.packs.library.hours import telling
from threadline.knowledge.packs.library.hours.dates import read_dates
from threadline.knowledge.packs.library.hours.settings import HoursSettings
from threadline.knowledge.packs.library.hours.times import read_times, say_times

FACTS = {"hours_weekdays": "8 am to 10 pm", "hours_saturday": "10-12:30 and 1:30-5 pm", "hours_sunday": "closed"}
SPECIAL = [
    {"name": "Independence Day", "dates": "July 4th"},
    {"name": "exams", "dates": "1 May to 14 May", "hours": "8 am to 2 am"},
    {"name": "reading week", "dates": "2030-10-07 to 2030-10-09", "hours": "24 hours"},
]
CALENDAR = HoursSettings.model_validate({"special": SPECIAL}).calendar(FACTS)


@pytest.mark.parametrize(
    ("local", "said"),
    [
        ("2030-03-05 07:30", "closed now. It next opens at 8 am today."),
        ("2030-03-12 08:30", "open now, until 10 pm today."),
        ("2030-03-09 12:45", "closed now. It next opens at 1:30 pm today."),
        ("2030-03-09 21:00", "closed now. It next opens at 8 am on Monday 11 March."),
        ("2030-07-04 17:00", "closed now for Independence Day. It next opens at 8 am tomorrow."),
        ("2030-05-15 01:00", "open now, until 2 am today."),
        ("2030-10-07 17:00", "open now, until midnight on Wednesday 9 October."),
    ],
)
def test_open_now(local, said):
    now = datetime.fromisoformat(local)
    assert telling.at_present(CALENDAR, now) == f"The library is {said}"


def test_a_holiday_comes_with_its_name_and_the_next_opening():
    assert telling.on_day(CALENDAR, date(2030, 7, 4), datetime(2030, 6, 1)).startswith(
        "On Thursday 4 July the library is closed for Independence Day. It next opens at 8 am on Friday 5 July."
    )


@pytest.mark.parametrize("written", ["9 am to 5 pm", "9AM-5PM", "09:00\u201317:00", "9 to 5", "9.00 a.m. until 5 p.m."])
def test_times_in_any_usual_spelling(written):
    assert say_times(read_times(written)) == "9 am to 5 pm"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("1:00-5:00", "1 pm to 5 pm"),
        ("9-12 and 1-5", "9 am to noon and 1 pm to 5 pm"),
        ("9-1, 6-9", "9 am to 1 pm and 6 pm to 9 pm"),
        ("2 pm to 5 pm and 9 to 12", "9 am to noon and 2 pm to 5 pm"),
        ("18:00-2:00", "6 pm to 2 am"),
        ("8 pm to 2", "8 pm to 2 am"),
        ("6 pm to 12", "6 pm to midnight"),
        ("8 to 8", "8 am to 8 pm"),
        ("5:00-23:00", "5 am to 11 pm"),
        ("01:00-05:00", "1 am to 5 am"),
    ],
)
def test_an_hour_with_no_half_of_the_day_is_read_as_a_library_means_it(written, said):
    assert say_times(read_times(written)) == said


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [
        ("fourth Thursday of November", "2030-11-28", "2030-11-28"),
        ("the day after the last Monday in May", "2030-05-28", "2030-05-28"),
        ("2 days before Easter to the day after Easter", "2030-04-19", "2030-04-22"),
        ("24 Dec - 1 Jan", "2030-12-24", "2031-01-01"),
        ("March 3, 2031", "2031-03-03", "2031-03-03"),
    ],
)
def test_dates_by_rule(written, first, last):
    assert [day.isoformat() for day in read_dates(written).upcoming(date(2030, 2, 1))] == [first, last]


@pytest.mark.parametrize("written", ["31 June", "04/07", "soon", "2030-05-02 to 2030-05-01"])
def test_a_date_that_is_impossible_or_ambiguous_is_refused(written):
    with pytest.raises(ValueError, match="Write it like"):
        read_dates(written)
