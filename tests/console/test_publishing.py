"""Editing from the browser through to visitors, at real servers."""

import time

import psutil
import pytest
from playwright.sync_api import expect

from tests.console.staffing import Staff, assert_accessible, signed_in, words
from tests.serving import command_site, eventually, threaded_site
from tests.training.editing.drafting import FACTS, ROOMS, opened, own_pack, replacing, writing
from threadline.engine.storage.conversations import conversations, erase_session
from threadline.engine.storage.database import Database
from threadline.training.editing import jobs
from threadline.training.editing.drafts import Draft
from threadline.training.editing.own import own_packs
from threadline.training.editing.publishing import publish_change
from threadline.training.editing.rehearsing import NO_SIGN_IN
from threadline.training.editing.starting import started_pack
from threadline.training.runtime import Runtime

PRICE = "how much is a meeting room"
SLOW = {"timeout": 180_000}  # It may have to train.
HANDLERS = """
from threadline import Account, Call, handler, sign_in

@sign_in(number="card number", pin="PIN")
def check(call, number, pin):
    return Account(number, "Anyone")

@handler
def balance(call: Call):
    return f"{call.account().name} owes nothing."
"""


def polled(client, path, **fields):
    def ended():
        time.sleep(0.2)
        answer = client.post(path, data=fields, headers={"Accept": "application/json"}).json()
        return answer.get("state") != "running" and answer

    return eventually(ended)


def tried(client, text):
    return polled(client, "publish/chat", text=text)["exchanges"][-1]


def press(page, name, confirm=False):
    page.get_by_role("button", name=name).click()
    if confirm:
        page.get_by_role("dialog").get_by_role("button", name=name).click()


def test_from_built_in_content_to_one_s_own_published_undone_and_restarted(new_page, tmp_path):
    database, live = Database(), "Visitors now get everything"
    with command_site(tmp_path / "log", "library", "--workers=2", "--no-rate-limit") as site:
        visitor = site.visit()
        page = signed_in(new_page(), site.url, database, "editor", path="publish")
        page.get_by_role("link", name="Start your own").click()
        page.get_by_label("Name of your bot").fill("Riverside")
        page.get_by_label("Something else").check()
        assert_accessible(page)
        press(page, "Start", confirm=True)
        expect(page.get_by_text(live)).to_be_visible(**SLOW)
        expect(page.get_by_text(str(folder := started_pack(["library"], database)))).to_be_visible()
        assert_accessible(page)
        assert "$10" in visitor.say(PRICE)["reply"]

        page.get_by_role("link", name="Upload your FAQ").click()
        sheet = b"question,answer\nCan I park?,<b>Six</b> spaces.\n"
        page.get_by_label("File").set_input_files({"name": "faq.csv", "mimeType": "text/csv", "buffer": sheet})
        press(page, "Upload")
        expect(page.get_by_text("1 new, 0 changed, 0 gone")).to_be_visible(**SLOW)
        assert_accessible(page)

        Draft(opened(folder), "editor").apply("Changed the price", replacing(FACTS, "$10", "$12"))
        page.goto(f"{site.url}console/answers")
        for text, reply in ((PRICE, "$12"), ("where is it", "first floor"), ("Can I park?", "Six spaces")):
            page.get_by_label("Test message").fill(text)
            page.keyboard.press("Enter")
            expect(page.get_by_role("log")).to_contain_text(reply, **SLOW)
        assert_accessible(page)
        assert "$10" in visitor.say(PRICE)["reply"]

        page.get_by_role("link", name="2 unpublished changes: review and publish").click()
        expect(page.get_by_text("Of the last 2 messages from visitors, 2 would")).to_be_visible(**SLOW)
        assert_accessible(page)
        press(page, "Publish 2 changes")
        expect(page.get_by_text(live)).to_be_visible(**SLOW)
        assert len({event["time"] for event in site.events("reloaded")}) >= 3
        assert all("$12" in one.say(PRICE)["reply"] for one in (visitor, *(site.visit() for _ in range(6))))
        assert_accessible(page)

        press(page, "Undo", confirm=True)
        expect(page.get_by_text("Undid: Changed the price")).to_be_visible()
        expect(page.get_by_text(live)).to_be_visible(**SLOW)
        assert "$10" in visitor.say(PRICE)["reply"]
        page.get_by_role("link", name="History").click()
        assert_accessible(page)
    with command_site(tmp_path / "log", "library") as site:
        assert "$10" in site.visit().say(PRICE)["reply"]


@pytest.fixture
def site(tmp_path):
    """It does not reload."""
    own = own_pack(tmp_path / "desk")
    bot = Runtime(own.folder)
    with threaded_site(bot) as site, Staff(site.url, bot.database, "editor") as site.editor:
        site.database, site.own = bot.database, own_packs(bot)[0]
        site.draft = Draft(site.own, "editor")
        yield site
    bot.close()


def publish(site):
    return site.editor.post("publish", data={"changes": " ".join(change.id for change in site.draft.changes())})


def test_without_reloading_the_page_says_that_it_is_not_live(site):
    site.draft.apply("Changed the price", replacing(FACTS, "$10", "$12"))
    assert "Saved, but not live" in words(publish(site))
    assert "$10" in site.visit().say(PRICE)["reply"]
    (site.own.folder / ROOMS).write_text("answers: [")
    assert "has a fault" in words(site.editor.get("publish"))


def test_a_clash_is_shown_with_both_texts_and_an_error_blocks(site):
    site.draft.apply("Changed the price", replacing(FACTS, "$10", "$12"))
    publish_change(site.own, "Tom", "Less", replacing(FACTS, "$10", "$8"))
    refused = publish(site)
    assert refused.status_code == 409
    assert all(text in words(refused) for text in ("Tom changed the same thing", "$8", "$12"))
    site.editor.post("publish/insist", data={"change": site.draft.changes()[0].id})
    site.draft.apply("Emptied the address", replacing(FACTS, "1 Example Street", ""))
    assert "Must be mended An answer needs a fact that is empty" in words(site.editor.get("publish"))
    assert (publish(site).status_code, site.own.pack().facts["room_price"]) == (400, "$8 an hour")


def test_the_test_chat_changes_nothing(site):
    said = [tried(site.editor, text) for text in ("I want to talk to a person", "yes", "pat@example.org", "yes")]
    assert "handoff" in [exchange["action"] for exchange in said]
    assert list(conversations(site.database)) == []
    assert "pat@example.org" not in Staff(site.url, site.database).get("tickets").text
    assert site.editor.post("publish/chat", data={"text": "x" * 2001}).status_code == 400
    site.editor.post("publish/chat/again")
    assert site.editor.get("publish/chat").json()["exchanges"] == []


def test_the_test_chat_signs_in_to_no_real_account_and_erased_messages_leave_the_review(site):
    (site.own.folder / "handlers.py").write_text(HANDLERS)
    (visitor := site.visit()).say("what do I owe")
    entry = "examples: [what do I owe]\nanswers: [{text: Ask at the desk., handler: balance}]"
    site.draft.apply("Added", writing("destinations/balance.yaml", entry))
    assert [tried(site.editor, text)["reply"] for text in ("what do I owe", "21234000123456", "4321")][-1] == NO_SIGN_IN
    assert "4321" not in site.editor.get("publish/chat").text
    assert polled(site.editor, "publish/check")["state"] == "done"
    assert "“what do I owe”" in words(site.editor.get("publish"))
    erase_session(site.database, visitor.token)
    assert "“what do I owe”" not in words(site.editor.get("publish"))


def test_only_an_admin_may_add_an_address_and_it_must_be_one(site, tmp_path):
    assert site.editor.post("sources/address", data={"address": site.url}).status_code == 403
    admin = Staff(site.url, site.database)
    for address in (str(tmp_path), f"file://{tmp_path}", "../desk", ""):
        assert "Write the address like" in words(admin.post("sources/address", data={"address": address}))
    assert "That kind of file" in words(site.editor.post("sources/upload", files={"file": ("handlers.py", b"print()")}))
    assert jobs.Job(site.draft, "sources").status() is None


def test_one_job_runs_at_a_time_and_one_that_is_killed_says_so(site):
    mine, other = jobs.Job(site.draft, "sources"), jobs.Job(Draft(site.own, "tom"), "sources")
    before = psutil.Process().children()
    assert mine.start({"action": "sync"})
    assert not other.start({"action": "sync"})
    eventually(lambda: [child for child in psutil.Process().children() if child not in before])[0].kill()
    eventually(lambda: mine.status().state == "failed")
    assert jobs.CUT_SHORT in words(site.editor.get("sources"))
    assert other.start({"action": "sync"}, wait=5)
    other.stop()
    assert eventually(lambda: other.status().state != "running" and other.status()).words == jobs.CUT_SHORT
