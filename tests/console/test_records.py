"""The pages of conversations, tickets and figures, as staff use them."""

import csv
import io
import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.console.recording import converse, open_ticket, say_live, turn
from tests.console.staffing import Staff, account, assert_accessible, signed_in, words
from tests.serving import threaded_site
from threadline.engine.channels.console.conversations.listing import Days
from threadline.engine.channels.console.figures import charts, sheets, tallies
from threadline.engine.staff import changes
from threadline.engine.storage import counts
from threadline.engine.storage.sessions import SessionStore, token_key
from threadline.engine.tickets import tickets
from threadline.training.runtime import Runtime

MARKUP = "<img src=x onerror=alert(1)>"
NEW_YORK = ZoneInfo("America/New_York")  # the built-in bot's


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    bot = Runtime(store=f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db")
    with threaded_site(bot, retention_days=36500) as site:
        yield site


@pytest.fixture
def database(site):
    return site.service.bot.database


@pytest.fixture
def desk(site, database):
    with Staff(site.url, database, "desk") as staff:
        yield staff


def table(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_from_a_visitors_words_to_their_erasure(site, database, new_page):
    visitor = site.visit()
    for text in ("can I print here", "how much is it", MARKUP, "I want to talk to a person", "zoe@example.org"):
        visitor.say(text)
    page = signed_in(new_page(), site.url, database, path="conversations")
    page.get_by_label("Words that").fill("PRINT here")
    page.keyboard.press("Enter")
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text("1 conversation,")
    page.get_by_text("Filters", exact=True).click()
    assert_accessible(page)

    page.get_by_role("link", name="can I print here").click()
    expect(page.get_by_text(MARKUP)).to_be_visible()
    assert "zoe@" not in page.content()
    page.get_by_text("Why this reply?").nth(1).click()
    for reason in ("A follow-up to “Printing", "An amount of money"):
        expect(page.locator("details[open]")).to_contain_text(reason)
    assert_accessible(page)

    page.get_by_role("link", name="Ticket ").last.click()
    expect(page.get_by_text(MARKUP).last).to_be_visible()
    assert page.get_by_role("link", name="zoe@example.org").get_attribute("href").startswith("mailto:zoe@example.org?")
    page.get_by_role("button", name="Assign to me").click()
    expect(page.get_by_role("main").get_by_role("status")).to_contain_text("is now yours")
    assert_accessible(page)
    for path in ("tickets?show=mine", "figures"):
        page.goto(f"{site.url}console/{path}")
        assert_accessible(page)

    page.goto(f"{site.url}console/conversations/erase")
    page.get_by_label("E-mail address").fill("Zoe@example.org")
    page.keyboard.press("Enter")
    expect(page.get_by_role("checkbox")).to_be_checked()
    assert_accessible(page)
    page.get_by_role("button", name="Erase for good").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase for good").click()
    expect(page.get_by_role("main").get_by_role("status").first).to_have_text("Erased 5 messages and 1 ticket.")
    assert page.goto(f"{site.url}console/conversations/{token_key(visitor.token)}").status == 404
    assert changes.latest(database, 1)[0].what == "Erased a visitor's data: 5 messages and 1 ticket"


def test_a_transcript_has_the_live_chat_in_its_place(database, desk):
    key = converse(database, "live", turn("first question"))
    say_live(database, key, 1, "staff", "Hello from the desk", "Dana")
    say_live(database, key, 1, "visitor", "my answer")
    converse(database, "live", turn("/library/printing", basis="pick"))
    read = words(desk.get(f"conversations/{key}"))
    order = ["first question", "Dana (staff)", "Hello from the desk", "my answer", "Visitor pressed"]
    assert sorted(order, key=read.index) == order
    assert "/library" not in read and "Erase" not in read and "Save as an answer" not in read


def test_an_editor_can_save_a_reply_long_after_its_chat(site, database):
    key = converse(database, "saved", turn("do you lend umbrellas"))
    say_live(database, key, 1, "staff", "Yes, at the desk.", "Dana")
    with Staff(site.url, database, "editor") as editor:
        (link,) = re.findall(r'href="([^"]+)">Save as an answer', editor.get(f"conversations/{key}").text)
        assert "Yes, at the desk." in editor.get(link).raise_for_status().text


def test_a_sender_who_comes_back_has_two_conversations(database, desk):
    key = converse(database, "again", turn("long ago"), at=1_700_000_000.25)
    converse(database, "again", turn("just now"))
    latest, earlier = (words(desk.get(f"conversations/{key}{query}")) for query in ("", "?started=1700000000.25"))
    assert ("just now" in latest, "long ago" in latest, "long ago" in earlier) == (True, False, True)


def test_pages_keep_the_search(database, desk):
    for number in range(26):
        converse(database, f"paged {number}", turn(f"quokka {number}!"))
    first = desk.get("conversations?q=quokka")
    assert "1 to 25 of 26" in words(first) and 'href="conversations?q=quokka&amp;page=2"' in first.text
    assert "quokka 0!" in words(desk.get("conversations?q=quokka&page=2"))
    assert "1 to 25 of 26" in words(desk.get("conversations?q=quokka&page=9"))


@pytest.mark.parametrize("path", ["conversations", "figures"])
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("from=last+week", "year, month and day"),
        ("from=2026-03-02&to=2026-03-01", "Swap the two dates"),
        ("to=9999-12-31", "between the years"),
    ],
)
def test_a_bad_date_is_explained(desk, path, query, cause):
    response = desk.get(f"{path}?{query}")
    assert response.status_code == 400 and cause in words(response)


def test_a_ticket_is_assigned_closed_and_reopened(database, desk):
    number = open_ticket(database, "yan@example.org", "a wombat in the stacks", ["e-mail"])
    account(database, "desk", "eli")
    here = f"tickets/{number}"
    assert "Notice to staff by e-mail Waiting" in words(desk.get(here))
    assert "is now with Eli" in words(desk.post(f"{here}/assign", data={"to": "eli", "was": ""}))
    assert desk.post(f"{here}/assign", data={"to": "desk", "was": ""}).status_code == 409
    assert desk.post(f"{here}/assign", data={"to": "nobody we know", "was": "eli"}).status_code == 400
    assert tickets.get(database, number).assignee == "eli"
    assert "wombat" not in words(desk.post(f"{here}/close"))
    assert "1 other ticket does" in words(desk.get("tickets?q=wombat"))
    desk.post(f"{here}/reopen")
    assert "wombat" in words(desk.get("tickets"))
    logged = [change.what.split()[0] for change in changes.latest(database, 3)]
    assert logged == ["Reopened", "Closed", "Assigned"]


def test_only_an_admin_erases_and_only_what_is_ticked(site, database, desk):
    kept, gone = (open_ticket(database, "020 7946 0999") for _ in range(2))
    assert desk.post("conversations/erase", data={"ticket": gone}).status_code == 403
    with Staff(site.url, database) as admin:
        found = words(admin.post("conversations/erase/find", data={"who": "+44 20 7946 0999"}))
        assert f"Ticket {kept}" in found and f"Ticket {gone}" in found
        assert "Nothing is kept" in words(admin.post("conversations/erase/find", data={"who": "no@example.org"}))
        assert admin.post("conversations/erase").status_code == 400
        admin.post("conversations/erase", data={"ticket": gone})
    assert [ticket.number for ticket in tickets.among(database, [kept, gone])] == [kept]


def test_figures_are_by_the_organisations_days_and_leave_out_small_talk(database, desk):
    late = datetime(2025, 3, 9, 23, 50, tzinfo=NEW_YORK).timestamp()  # a Sunday on which the clocks changed
    said = [turn("hi", destination="common/greeting"), turn("a"), turn("b", "clarify"), turn("c", "decline", "oos")]
    converse(database, "sunday", *said, turn("d", "decline", "oos"), at=late)
    converse(database, "monday", turn("e"), at=late + 900)
    for name, amount in {"chats queued": 3, "chats taken": 2, "chats missed": 1, "seconds waited": 150}.items():
        counts.add(database, name, late, amount)
    day = "from=2025-03-09&to=2025-03-09"
    shown = words(desk.get(f"figures?{day}"))
    assert "Answered 1 25% of 4 questions" in shown and "Average wait 1 min 15 s" in shown
    sunday, monday = table(desk.get("figures/days.csv?from=2025-03-09&to=2025-03-10"))
    assert list(sunday.values()) == ["2025-03-09", "1", "1", "1", "2", "0", "0", "0", "3", "2", "1", "75"]
    assert (monday["Answered"], monday["Average wait in seconds"]) == ("1", "")
    assert table(desk.get(f"figures/hours.csv?{day}"))[23]["Sunday"] == "1"
    assert [row["Questions"] for row in table(desk.get(f"figures/subjects.csv?{day}"))] == ["2", "2"]
    assert "Nobody wrote" in words(desk.get("figures?from=2020-01-01&to=2020-12-31"))


def test_a_rating_shows_in_the_transcript(database, desk):
    key = converse(database, "rater", turn("a"))
    SessionStore(database).rate(key, 1, False)
    assert "Rated unhelpful" in words(desk.get(f"conversations/{key}"))


@pytest.mark.parametrize("last", [date(2024, 1, 1), date(2024, 3, 2), date(2024, 12, 31), date(2027, 6, 1), date.max])
def test_a_chart_of_any_range_holds_every_count_and_stays_inside(database, last):
    counts.add(database, f"until {last}", datetime(2024, 1, 1, 12, tzinfo=NEW_YORK).timestamp(), 7)
    periods = tallies.read(database, Days(date(2024, 1, 1), min(last, date(2099, 1, 1)), NEW_YORK)).periods()
    chart = charts.columns(periods, [f"until {last}"])
    assert len(periods) <= 100 and chart.labels
    assert [(bar.y, bar.height) for bar in chart.bars] == [(12.5, 87.5)] and chart.levels[-1] == (0, 8)


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n=1", "\uff1d1"])
def test_no_title_is_a_formula_in_a_spreadsheet(title):
    assert sheets.as_csv([[title, 3]]).decode("utf-8-sig") == f'"\'{title.strip()}",3\r\n'
