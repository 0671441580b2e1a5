"""The inbox, from a visitor's question that goes badly to the reply that the next visitor gets."""

import time
from contextlib import closing

import pytest
import sqlalchemy as sa
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.console.staffing import Staff, assert_accessible, signed_in, words
from tests.serving import eventually, threaded_site
from tests.training.authoring import rehearsal, starter
from tests.training.editing.packs import answer, extension, reword
from threadline.engine.live import tables as live
from threadline.engine.staff import changes
from threadline.engine.storage.conversations import erase_session, prune
from threadline.engine.storage.sessions import SessionStore, token_key
from threadline.engine.storage.tables import SESSIONS, turns
from threadline.knowledge.importers.importing import import_pack
from threadline.training.console.inbox import nearest, sifting, sorter
from threadline.training.console.inbox.tables import connected, entries
from threadline.training.review.command import Source, review_messages
from threadline.training.runtime import Runtime

DOGS = ["are dogs allowed", "Are dogs allowed?", "are dogs allowed in", "can I bring my dog"]
FOOTBALL = ["who won the football match"] * 2
GUIDE_DOGS = "Only guide dogs may come in."
UPSTAIRS = "The meeting rooms are on the first floor."


class Desk:
    """A served bot, its visitors and an editor."""

    def __init__(self, pack, bot, site):
        self.pack, self.bot, self.site, self.database = pack, bot, site, bot.database
        self.staff = site.enter_context(Staff(site.url, bot.database, "editor"))

    def chat(self, *texts):
        """One conversation. Returns its key."""
        store = SessionStore(self.database)
        key = token_key(store.issue())
        for text in texts:
            store.take(key, lambda state, text=text: self.bot.respond(state, text))
        return key

    def ask(self, *texts):
        return [self.chat(text) for text in texts]

    def reply(self, *texts):
        """What a new visitor is told, once the edits so far are live."""
        self.bot.reload()
        session = self.bot.session()
        return [session.say(text) for text in texts][-1].reply

    def page(self, path="inbox"):
        return eventually(lambda: "Still sorting" not in (page := self.staff.get(path)).text and page)

    def groups(self):
        links = LexborHTMLParser(self.page().text).css(".piles li a")
        return [(int(a.css_first(".count").text(deep=False)), a.css_first(".typed").text()) for a in links]

    def send(self, page, button, **changes):
        """Press a button in a page's form, as a browser would. A field changed to None is unticked."""
        form = LexborHTMLParser(page.text).css_first("main form")
        fields = {}
        for field in form.css("input, textarea"):
            given = field.attributes
            if given.get("type") != "checkbox" or "checked" in given:
                value = field.text() if field.tag == "textarea" else given.get("value") or ""
                fields.setdefault(given["name"], []).append(value)
        for name, value in changes.items():  # text_0 is the first wording's
            kind, _, number = name.rpartition("_")
            fields[f"{kind.replace('_', '-')}-{fields['shown'][int(number)]}" if kind else name] = value
        pressed = next(one for one in form.css("button") if button in one.parent.text() and _is(one, button))
        fields[pressed.attributes.get("name", "")] = pressed.attributes.get("value")
        return self.staff.post(form.attributes["action"], data={k: v for k, v in fields.items() if v is not None})

    def content(self):
        return "".join(path.read_text(errors="replace") for path in self.pack.rglob("*") if path.is_file())


def _is(button, wanted):
    """By its words or, for those that teach, by their answer's."""
    return button.text() == wanted or button.attributes.get("name") == "teach"


@pytest.fixture(autouse=True)
def eager(monkeypatch):
    for name, value in {"POLL_SECONDS": 0.05, "BUSY_REST": 0, "QUIET_REST": 0}.items():
        monkeypatch.setattr(sorter, name, value)


def serving(tmp_path, store):
    bot = Runtime(pack := starter(tmp_path), store=store)
    with threaded_site(bot) as site:
        yield Desk(pack, bot, site)
    bot.close()


@pytest.fixture
def desk(tmp_path):
    yield from serving(tmp_path, None)


@pytest.fixture
def either_store(tmp_path, store):
    yield from serving(tmp_path, store)


def test_a_new_answer_serves_the_group_and_a_paraphrase(either_store):
    desk = either_store
    assert "Nothing is waiting" in words(desk.page())
    keys = desk.ask(*FOOTBALL, "when are you open", *DOGS)
    assert desk.groups() == [(4, "Are dogs allowed?"), (2, FOOTBALL[0])]
    assert f"conversations/{keys[-1]}" in desk.page().text
    assert GUIDE_DOGS not in desk.reply("may my dog come inside with me")

    done = desk.send(desk.page(), "Publish the new answer", answer=GUIDE_DOGS)
    assert "Wrote a new answer for 3 wordings" in words(done)
    assert desk.groups() == [(2, FOOTBALL[0])]
    assert desk.reply("can I bring my dog") == desk.reply("may my dog come inside with me") == GUIDE_DOGS
    assert "dog" not in changes.latest(desk.database, 1)[0].what
    assert "Wrote a new answer for 3 wordings: “Are dogs allowed?” Editor" in words(desk.staff.get("publish/history"))


@pytest.mark.parametrize(
    ("asked", "title"),
    [("can i bring my dog", "Can I bring my dog?"), ("eScooter parking", "eScooter parking"), ("dogs!", "Dogs!")],
)
def test_a_new_answer_s_title_is_fit_for_other_visitors(desk, asked, title):
    desk.ask(DOGS[0])
    desk.send(desk.page(), "Publish the new answer", answer=GUIDE_DOGS, text_0=asked, vouched="yes")
    assert desk.groups() == []
    assert desk.reply(asked) == GUIDE_DOGS
    assert title in [destination.title for destination in desk.bot.agent.destinations.values()]


def test_a_new_answer_to_a_follow_up_joins_its_subject(desk):
    first, then, projector = "can I book a meeting room", "and is there a projector in it?", "Each has a projector."
    before = desk.reply(first)
    desk.chat(first, then)
    desk.send(desk.page(), "Publish the new answer", answer=projector)
    assert desk.groups() == []
    assert (desk.reply(first), desk.reply(first, then)) == (before, projector)
    assert then not in desk.bot.agent.destinations["desk/rooms"].all_examples


def test_an_answer_that_is_found_by_search_is_taught(desk):
    wordings = ["do I have to climb stairs to my booking", "must I climb the stairs to get to my booking"]
    paraphrase = "will I need to climb any stairs for my booking"
    assert UPSTAIRS not in (desk.reply(wordings[0]), desk.reply(paraphrase))
    desk.ask(*wordings)
    found = desk.send(desk.page(), "Search", find="first floor")
    assert "Taught 2 wordings to an answer on “Meeting rooms”" in words(desk.send(found, UPSTAIRS))
    assert desk.groups() == []
    assert desk.reply(wordings[0]) == desk.reply(paraphrase) == UPSTAIRS


def test_near_answers_are_suggested_and_the_one_that_did_not_help_comes_last(desk):
    SessionStore(desk.database).rate(desk.chat("what does a meeting room cost"), 1, False)
    desk.ask(*FOOTBALL)
    assert "None of your answers is close" in words(desk.page())
    desk.send(desk.page(), "Out of scope")
    choices = [one.text() for one in LexborHTMLParser(desk.page().text).css(".choices li")]
    assert all("Meeting rooms" in choice for choice in choices)
    assert ["did not help" in choice for choice in choices] == [False, False, True]
    assert "A meeting room costs" in choices[-1]
    changing = LexborHTMLParser(desk.page().text).css_first(".choices a").attributes["href"]
    assert "A meeting room costs" in LexborHTMLParser(desk.staff.get(changing).text).css_first("#text").text()


def test_a_missing_fact_leads_to_the_answer_that_waits_for_it(tmp_path):
    pack = extension(tmp_path, "library", "printing")
    with closing(Runtime(pack)) as bot, threaded_site(bot) as site:
        desk = Desk(pack, bot, site)
        desk.ask("how much is printing")
        form = desk.staff.get(LexborHTMLParser(desk.page().text).css_first(".banner a").attributes["href"])
        assert "facts/one?name=print_price_mono" in form.text


def test_search_finds_a_built_in_answer_whose_neighbours_an_import_has_displaced(tmp_path):
    folder = extension(tmp_path, "library", "return")
    reword(folder, "Anyone can return items", text="A friend may bring them back.")
    (sheet := tmp_path / "faq.csv").write_text("question,answer\nWhere do I return books?,In the box by the door.\n")
    import_pack(sheet, folder, add=True)
    with closing(Runtime(folder)) as bot:
        written, found = answer(folder, "A friend may"), nearest.search(bot, "a friend may bring them back")[0]
        assert found.destination.position(found.answer.id) != written.position
        assert found.answer.text == "A friend may bring them back."
        assert written.key in nearest.forms_of(bot, [found])[found.name]


def test_unticked_wordings_stay_and_reworded_ones_are_taught_as_typed(desk):
    desk.ask(*DOGS)
    desk.send(desk.page(), "Publish the new answer", answer=GUIDE_DOGS, text_0="Are pets welcome?", use_1=None)
    assert desk.groups() == [(1, "can I bring my dog")]
    assert "bring my dog" not in desk.content()
    assert desk.reply("are pets welcome") == GUIDE_DOGS


def test_out_of_scope_and_dismissed_groups_go_for_review_too(desk, capsys):
    desk.ask(*DOGS, *FOOTBALL)
    desk.send(desk.page(), "Dismiss")
    desk.send(desk.page(), "Out of scope")
    assert "dogs" not in desk.content()
    assert FOOTBALL[0] in (desk.pack / "out_of_scope.yaml").read_text()
    desk.ask(DOGS[0], FOOTBALL[0])
    assert desk.groups() == []
    review_messages([str(desk.pack)], Source(), rehearsal(desk.pack))
    assert "Nothing is left to review" in capsys.readouterr().out


def test_undoing_a_decision_brings_its_group_back(desk):
    desk.ask(*DOGS)
    desk.send(desk.page(), "Dismiss")
    assert desk.groups() == []
    (desk.pack / "reviewed.yaml").unlink()
    assert desk.groups() == [(4, "Are dogs allowed?")]


def test_a_form_that_a_colleague_has_dealt_with_changes_nothing(desk):
    desk.ask(*DOGS, *FOOTBALL)
    page = desk.page()
    desk.send(page, "Dismiss")
    assert "have just left the inbox" in words(desk.send(page, "Out of scope"))
    assert "dogs" not in desk.content()


def test_a_reply_that_is_called_wrong_or_rated_unhelpful_is_shown_until_the_rating_is_withdrawn(either_store):
    desk, store = either_store, SessionStore(either_store.database)
    key = desk.chat("where are the meeting rooms")
    assert desk.groups() == []
    store.rate(key, 1, False)
    assert f"Rated unhelpful Once · What the bot said {UPSTAIRS}" in words(desk.page())
    store.rate(key, 1, True)
    eventually(lambda: not desk.groups())
    desk.chat("where are the meeting rooms", "that's wrong")
    assert desk.groups() == [(1, "where are the meeting rooms")]
    assert "Called wrong" in words(desk.page())


def test_a_wording_is_never_taught_to_a_second_subject(desk):
    example = desk.bot.agent.destinations["desk/hours"].examples[0]
    SessionStore(desk.database).rate(desk.chat(example), 1, False)
    refused = desk.send(desk.page(), "Publish the new answer", answer=GUIDE_DOGS)
    assert "already leads to an answer on" in words(refused)
    assert GUIDE_DOGS in refused.text
    assert GUIDE_DOGS not in desk.content()


def test_a_follow_up_is_taught_for_its_subject_alone(desk):
    first, then = "can I book a meeting room", "and does it mean an elevator ride?"
    assert desk.reply(first, then) != UPSTAIRS
    desk.chat(first, then)
    page = desk.page()
    assert f"After: {first}" in words(page)
    assert "is a follow-up on “Meeting rooms”" in words(desk.send(page, "Out of scope"))
    desk.send(desk.send(page, "Search", find="first floor"), UPSTAIRS)
    assert desk.groups() == []
    assert desk.reply(first, then) == UPSTAIRS
    assert then not in desk.bot.agent.destinations["desk/rooms"].all_examples


def test_personal_details_stay_out_of_the_content(desk):
    desk.ask("My name is Ada Quill, my email is ada@example.org, are dogs allowed? Wilhelmina has a dog like Rufus")
    page = desk.page()
    assert "ada@example.org" not in page.text
    write = {"button": "Publish the new answer", "answer": GUIDE_DOGS}
    assert "“Rufus” may be someone's personal details" in words(doubted := desk.send(page, **write))
    for typed in ("are dogs allowed, ring 020 7946 0958", "are dogs allowed [email]"):
        assert desk.send(doubted, **write, text_0=typed, vouched="yes").status_code == 400
    assert desk.send(doubted, **write, text_0="are dogs allowed?").status_code == 200
    assert not any(detail in desk.content() for detail in ("Ada", "Quill", "Rufus", "[email]", "7946"))
    assert desk.groups() == []


def test_what_an_edit_elsewhere_has_mended_drops_out(desk):
    desk.ask("are dogs allowed in", *FOOTBALL)
    assert len(desk.groups()) == 2
    examples = "examples: [are dogs allowed, can I bring my dog, are dogs permitted]"
    (desk.pack / "destinations/dogs.yaml").write_text(f"{examples}\nanswers: {GUIDE_DOGS}\n")
    assert desk.reply("are dogs allowed in") == GUIDE_DOGS
    eventually(lambda: desk.groups() == [(2, FOOTBALL[0])])


def test_erased_and_expired_conversations_leave_nothing(either_store):
    desk = either_store
    centre = desk.chat(DOGS[0])
    desk.page()
    desk.ask(DOGS[2], DOGS[3])
    assert [count for count, _ in desk.groups()] == [3]
    erase_session(desk.database, centre)
    assert centre not in desk.page().text
    desk.ask("are dogs allowed inside")  # It still finds its group, whose centre went with that conversation.
    eventually(lambda: [count for count, _ in desk.groups()] == [3])
    prune(desk.database, retention_days=0)
    with connected(desk.database) as connection:
        assert connection.execute(entries.select()).all() == []
    assert "dog" not in desk.page().text


def test_the_page_says_what_it_covers(desk, monkeypatch):
    assert "This covers every conversation that is still kept" in words(desk.page())
    desk.ask(*DOGS)
    desk.page()
    monkeypatch.setattr(sifting, "MOST_TURNS", 2)
    desk.ask(*FOOTBALL)
    eventually(lambda: desk.groups() == [(2, FOOTBALL[0])])
    assert "This covers the conversations begun since" in words(desk.page())


def test_one_worker_sorts_and_the_page_says_what_is_not_sorted_yet(tmp_path, monkeypatch):
    monkeypatch.setattr(sorter, "POLL_SECONDS", 1000)
    for desk in serving(tmp_path, None):
        desk.ask(*DOGS)
        assert "Still sorting 4 messages" in words(desk.staff.get("inbox"))
        first, second = sorter.Sorter(desk.bot), sorter.Sorter(desk.bot)
        assert first.step()
        desk.ask(*FOOTBALL)
        assert not second.step()
        assert "Still sorting 2 messages" in words(desk.staff.get("inbox"))


def test_a_damaged_record_holds_nothing_up(desk):
    with desk.database.write(SESSIONS) as connection:
        row = {"key": "named-x", "started": time.time(), "seq": 1, "at": time.time(), "record": "{"}
        connection.execute(
            turns.insert(), dict.fromkeys(("action", "subject", "basis", "text"), "") | row | {"outcome": "declined"}
        )
    desk.ask(*FOOTBALL)
    assert desk.groups() == [(2, FOOTBALL[0])]


def live_reply(desk, question, reply):
    key = desk.chat(question, "can I talk to a person")
    with live.changing(desk.database) as connection:
        for author, text in (("staff", "Hello, how can I help?"), ("visitor", "hi"), ("staff", reply)):
            row = {"key": key, "after": 2, "at": time.time(), "author": author, "name": "Sam", "text": text}
            connection.execute(live.messages.insert(), row)
        return connection.scalar(sa.select(sa.func.max(live.messages.c.id)))


def test_a_reply_in_a_live_chat_becomes_an_answer(desk):
    id = live_reply(desk, "I'm Ada Quill. Are dogs allowed?", f"Hi Ada! {GUIDE_DOGS}")
    page = desk.staff.get(f"inbox/from-chat?message={id}")
    assert LexborHTMLParser(page.text).css_first("#questions").text() == "Are dogs allowed?"
    assert "“Ada” may be someone's personal details" in words(desk.send(page, "Publish the answer"))
    desk.send(page, "Publish the answer", answer=GUIDE_DOGS)
    assert desk.reply("are dogs allowed") == desk.reply("are dogs permitted") == GUIDE_DOGS
    assert "Ada" not in desk.content()
    eventually(lambda: not desk.groups())
    assert desk.staff.get(f"inbox/from-chat?message={id - 1}").status_code == 404  # the visitor's


def test_in_a_browser(desk, new_page):
    page = signed_in(new_page(), desk.site.url, desk.database, "editor", path="inbox")
    assert_accessible(page)
    desk.ask(*DOGS, "<b>who won</b> the football match")
    desk.page()
    page.reload()
    assert_accessible(page)
    page.get_by_role("link", name="<b>who won</b>").click()
    page.get_by_label("Look for another answer").fill("first floor")
    page.keyboard.press("Enter")  # It searches, and decides nothing.
    expect(page.locator(".choices li").first).to_contain_text(UPSTAIRS)
    page.get_by_role("button", name="Out of scope").click()
    expect(page.get_by_role("status").filter(has_text="Marked 1 wording as out of scope")).to_be_visible()
    expect(page.get_by_role("heading", name="Are dogs allowed?")).to_be_visible()
    page.goto(f"{desk.site.url}console/inbox/from-chat?message={live_reply(desk, DOGS[0], GUIDE_DOGS)}")
    assert_accessible(page)
