from datetime import datetime

import pytest

from tests.training.editing.packs import POOLS, answer, chat, extension, starter, texts, written
from threadline.training.editing import hours, hours_table, hours_typed
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.content import read
from threadline.training.editing.hours_plan import Holiday
from threadline.training.editing.typed import TypingError

WEEK = ["9-5", "9-5", "9-12, 1-5", "9-5", "9-5", "10am–2pm", "Closed"]  # noqa: RUF001


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("9-5", "9 am to 5 pm"),
        ("9.30AM - 5.30 p.m.", "9:30 am to 5:30 pm"),
        ("0900-1730", "9 am to 5:30 pm"),
        ("9h-17h30", "9 am to 5:30 pm"),
        ("2 to 5", "2 pm to 5 pm"),
        ("9-12 & 1-5 and 7-9", "9 am to noon and 1 pm to 5 pm and 7 pm to 9 pm"),
        ("open 8 till 12 midnight", "8 am to midnight"),
        ("12 noon until 8", "noon to 8 pm"),
        ("8am-2am", "8 am to 2 am"),
        ("05:00-09:00", "5 am to 9 am"),
        ("9a-5:30p", "9 am to 5:30 pm"),
        ("9a.m.-5p.m.", "9 am to 5 pm"),
        ("09:00:00 - 17:00:00", "9 am to 5 pm"),
        ("24/7", "24 hours"),
        ("CLOSED.", "closed"),
    ],
)
def test_times_as_people_type_them(typed, read_as):
    assert (hours_typed.times(typed), hours_typed.times(read_as)) == (read_as, read_as)


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("Dec 25th", "25 December"),
        ("Thursday, the 25th of december 2031", "25 December 2031"),
        ("25/12/31", "25 December 2031"),
        ("12/25/2031", "25 December 2031"),
        ("2031-02-03 - 2031-02-05", "3 February 2031 to 5 February 2031"),
        ("Dec 24-26", "24 December to 26 December"),
        ("1-14 Sept 2031", "1 September 2031 to 14 September 2031"),
        ("from 24 dec through 2 jan 2032", "24 December 2031 to 2 January 2032"),
        ("25-Dec-31", "25 December 2031"),
        ("24-Dec-2031 - 2-Jan-2032", "24 December 2031 to 2 January 2032"),
        ("24-Dec-26-Dec", "24 December to 26 December"),
        ("Dec 24-Jan 2", "24 December to 2 January"),
        ("Christmas Eve to New Year's Day", "24 December to 1 January"),
        ("4th thursday in nov", "fourth Thursday of November"),
        ("Good Friday to Easter Monday", "2 days before Easter to the day after Easter"),
    ],
)
def test_dates_as_people_type_them(typed, read_as):
    assert (hours_typed.dates(typed), hours_typed.dates(read_as)) == (read_as, read_as)


@pytest.mark.parametrize(
    ("reader", "typed", "words"),
    [
        (hours_typed.times, "mornings", "cannot be read as opening times"),
        (hours_typed.times, "25:00-26:00", "cannot be read as opening times"),
        (hours_typed.times, "9am-2pm, 1pm-5pm", "overlap"),
        (hours_typed.dates, "04/07", "4 July or 7 April"),
        (hours_typed.dates, "31 June", "cannot be read as a date"),
        (hours_typed.dates, "26-24 December", "runs forwards"),
        (hours_typed.dates, "5 May 2031 to 1 April 2031", "runs forwards"),
        (hours_typed.zone, "Atlantis", "time zone"),
    ],
)
def test_what_cannot_be_read_gets_its_cause(reader, typed, words):
    with pytest.raises(TypingError, match=words):
        reader(typed)


def test_the_librarys_calendar_answers_for_each_place_as_the_preview_said(tmp_path):
    folder = extension(tmp_path, "library", "hours")
    with (folder / "pack.yaml").open("a") as manifest:
        manifest.write("places:\n  main: Main Library\n  law: Law Library  # by the courts\nusual_place: main\n")
    with pytest.raises(TypingError, match="usual week"):
        hours.set_holiday(folder, Holiday("a strike", "5 March"))
    hours.change_week(folder, WEEK, zone="london")
    hours.change_week(folder, ["10-4"] * 5 + ["closed"] * 2, "law")
    season = hours.typed_holiday(Holiday("spring break", "10-21 March", "11-3", ("",) * 6 + ("closed",)))
    training = hours.typed_holiday(Holiday("staff training", "March 12"))
    for holiday in (season, training):
        hours.set_holiday(folder, holiday)
    reply, content = chat(folder), read(folder)
    assert "open 9 am to noon and 1 pm to 5 pm" in reply("are you open on Wednesday")
    assert "open 11 am to 3 pm (spring break)" in reply("are you open on 11 March")
    assert "open 10 am to 4 pm" in reply("is the law library open on 12 March")
    ((_, previewed),) = hours.preview(content, hours.plan_of(content), datetime(2031, 3, 3, 12), training)
    assert "closed for staff training" in previewed
    assert previewed in reply("are you open on 12 March")
    assert "# by the courts" in (folder / "pack.yaml").read_text()


def test_a_hand_written_calendar_keeps_its_words_and_a_stale_form_is_refused(tmp_path):
    manifest = """extends: library
settings:
  time_zone: Europe/London
  hours:
    Friday: "09:00-13:00"  # half day
    special:
      - {name: Christmas Day, dates: 25 Dec}  # always
      - {name: stocktaking, dates: 2031-02-03 to 2031-02-05, hours: "13:00-17:00"}
"""
    week = "hours_weekdays: 9am-5pm\nhours_saturday: shut\nhours_sunday: closed\n"
    folder = written(tmp_path, {"pack.yaml": manifest, "facts.yaml": week})
    before, plan = texts(folder), hours.plan_of(read(folder))
    hours.change_week(folder, plan.week)
    assert texts(folder) == before
    old = plan.holidays[1]
    hours.set_holiday(folder, Holiday("the audit", old.dates, old.hours), key=old.key)
    assert (folder / "pack.yaml").read_text() == manifest.replace("stocktaking", "the audit")
    hours.change_week(folder, WEEK)
    assert "half day" not in (folder / "pack.yaml").read_text()
    with pytest.raises(ConflictError):
        hours.remove_holiday(folder, old.key)
    with pytest.raises(ConflictError):
        hours.change_week(folder, plan.week, version=hours.week_version(plan))


def test_a_bot_with_no_calendar_lists_its_hours(tmp_path):
    folder = starter(tmp_path)
    hours.change_week(folder, WEEK)
    holiday = Holiday("our {big} day (out)", "4 July", "9 am to noon", ("closed",) + ("",) * 6)
    hours.set_holiday(folder, holiday)
    assert hours_table.answers_on_hours(read(folder)) == [answer(folder, "We are open")]
    hours_table.say_in(read(folder), answer(folder, "We are open"))
    content = read(folder)
    assert hours.plan_of(content).holidays == (holiday,)
    ((question, previewed),) = hours.preview(content, hours.plan_of(content), datetime(2031, 3, 3))
    reply = chat(folder)
    assert reply(question) == previewed
    assert "- Wednesday: 9 am to noon and 1 pm to 5 pm\n- Thursday to Friday: 9 am to 5 pm" in previewed
    assert "10 am to 2 pm" in reply("are you open on Saturday")


def test_each_place_has_its_own_list(tmp_path):
    folder = written(tmp_path, POOLS)
    hours.change_week(folder, ["6-9"] * 7, "east")
    hours.change_week(folder, WEEK)
    hours_table.say_in(read(folder), answer(folder, "We are open"))
    reply = chat(folder)
    assert reply("when is East Branch open").endswith("- Monday to Sunday: 6 am to 9 am")
    assert "Sunday: closed" in reply("when is Central Baths open")
    assert " am" not in reply("when is North Branch open")
