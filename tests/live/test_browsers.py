"""A visitor and two members of staff, each in a browser of their own."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.console.staffing import assert_accessible, signed_in
from tests.live.chatting import PERSON, Guest
from tests.web.driving import OPEN, Chat, violations

MARKUP = "<img src=x onerror=alert(1)> what time do you close"
# Headless Chromium has neither speakers nor a desktop, so the page's requests for them are noted.
NOTE_ALERTS = """
window.alerts = [];
window.Notification = class { static permission = "granted"; constructor(words) { alerts.push(words); } };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { start.call(this, at); alerts.push("sound"); };
"""


def at_the_desk(new_page, site, role, name, path="live"):
    page = new_page()
    page.add_init_script(NOTE_ALERTS)
    signed_in(page, site.url, site.service.bot.database, role, name, path)
    page.get_by_role("switch", name="Available for chat").click()
    expect(page.get_by_role("switch")).to_be_checked()
    return page


def alerted(page, words):
    deadline = time.monotonic() + 15
    while not {words, "sound"} <= set(page.evaluate("alerts")):
        assert time.monotonic() < deadline, page.evaluate("alerts")
        page.wait_for_timeout(50)


def press(page, name):
    page.get_by_role("button", name=name).click()


def write(page, text):
    page.get_by_label("Your reply").fill(text)
    page.keyboard.press("Enter")


def visiting(new_page, site):
    page = new_page()
    page.goto(site.url)
    return Chat(page)


def test_a_chat_from_the_queue_through_two_members_and_back_to_the_bot(new_page, site):
    eve, bob = at_the_desk(new_page, site, "editor", "eve"), at_the_desk(new_page, site, "desk", "bob", "account")
    expect(eve.get_by_text("Nobody is waiting")).to_be_visible()
    assert_accessible(eve)
    chat = visiting(new_page, site)
    chat.say(PERSON)
    expect(chat.page.get_by_text("Waiting for a member of staff. You are next.")).to_be_visible()
    assert violations(chat.page) == []

    alerted(bob, "A visitor is waiting")
    bob.get_by_role("link", name="1 waiting").click()
    for page in (eve, bob):
        press(page, "Visitor")
        expect(page.get_by_role("log")).to_contain_text(PERSON)
    eve.keyboard.press("Enter")  # The focus is on "Take this chat".
    expect(bob.locator("#standing")).to_have_text("With Eve")
    expect(bob.get_by_role("button", name="Take this chat")).to_be_hidden()
    expect(chat.page.get_by_text("Live chat with Eve")).to_be_visible()

    chat.send(MARKUP)
    expect(eve.get_by_role("log")).to_contain_text(MARKUP)
    chat.send("when are you open")
    eve.get_by_role("button", name=OPEN).first.wait_for()
    assert_accessible(eve)
    press(eve, OPEN)
    eve.keyboard.press("Enter")
    from_staff = chat.log.locator(".staff")
    expect(from_staff).to_have_text([f"Eve{OPEN}"])
    link = eve.get_by_role("link", name="Save as an answer")
    assert link.get_attribute("href").startswith("inbox/from-chat?message=")

    # A reply that could not be sent, and a draft, outlive a reload.
    eve.route("**/say", lambda route: route.abort())
    write(eve, "<b>Anything else?</b>")
    eve.get_by_label("Your reply").fill("half a thought")
    eve.reload()
    chat.page.reload()
    eve.unroute("**/say")
    expect(eve.get_by_label("Your reply")).to_have_value("half a thought")
    expect(from_staff).to_have_text([f"Eve{OPEN}", "Eve<b>Anything else?</b>"])
    expect(link).to_have_count(2)
    assert violations(chat.page) == []

    press(eve, "Pass to a colleague")
    eve.get_by_role("dialog").get_by_role("button", name="Bob").click()
    alerted(bob, "Eve has passed you a chat")
    write(bob, "Bob here")
    expect(from_staff.last).to_have_text("BobBob here")
    expect(bob.get_by_role("link", name="Save as an answer")).to_have_count(0)
    press(bob, "Hand back to the bot")
    expect(chat.log).to_contain_text("Bob has left the chat")
    expect(chat.say("what time do you close")).to_have_text(OPEN)
    expect(chat.said).to_have_text([PERSON, MARKUP, "when are you open", "what time do you close"])

    chat.say(PERSON)
    chat.button("Leave the queue").click()
    expect(chat.log).to_contain_text("You have left the queue")
    expect(chat.button("Leave the queue")).to_be_hidden()
    expect(eve.locator("#closed")).to_contain_text("Missed")


@pytest.mark.parametrize("width, height", [(1366, 620), (768, 1024)])
def test_the_whole_menu_and_the_reply_field_fit_a_laptop_and_a_tablet(new_page, site, width, height):
    page = at_the_desk(new_page, site, "admin", "ada")
    page.set_viewport_size({"width": width, "height": height})
    for _ in range(2):
        Guest(site).say(PERSON)
    page.locator("#waiting button").first.click()
    press(page, "Take this chat")
    expect(page.get_by_role("link", name="1 waiting")).to_be_visible()
    for part in (*page.locator(".side a, .side button").all(), page.get_by_label("Your reply")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_many_tabs_share_one_call_for_news(new_page, site):
    first = at_the_desk(new_page, site, "desk", "bob")
    tabs = [first.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(f"{site.url}console/account")
    tabs.pop().close()
    visiting(new_page, site).say(PERSON)
    for tab in (first, *tabs):
        expect(tab.get_by_role("link", name="1 waiting")).to_be_visible()


def test_a_minimised_widget_shows_a_new_message_on_the_next_page_too(new_page, site, ann):
    page, host = new_page(), f"{site.url}host"
    body = '<!doctype html><title>Host</title><script src="widget.js"></script>'
    page.route(host, lambda route: route.fulfill(body=body, content_type="text/html"))
    page.goto(host)
    press(page, "Chat with us")
    chat = Chat(page, page.frame_locator("iframe"))
    chat.say(PERSON)
    expect(chat.button("Leave the queue")).to_be_visible()
    chat.button("Minimise chat").click()
    expect(page.get_by_role("button", name="Chat with us")).to_have_attribute("aria-expanded", "false")
    page.reload()
    ann.say(ann.take(), "Hello")
    press(page, "New message")
    expect(chat.log).to_contain_text("Hello")


def test_a_rating_shows_after_a_reload_and_can_be_taken_back(new_page, site):
    chat = visiting(new_page, site)
    chat.say("when are you open")
    token = json.loads(chat.page.evaluate("sessionStorage['threadline:/']"))["token"]
    for name, pressed, kept in (("Not helpful", "true", False), ("Helpful", "true", True), ("Helpful", "false", None)):
        chat.button(name).click()
        chat.page.reload()
        expect(chat.button(name)).to_have_attribute("aria-pressed", pressed)
        deadline = time.monotonic() + 15
        while site.visit(token).history[0].get("helpful") is not kept:
            assert time.monotonic() < deadline


def test_a_busy_server_is_left_alone_for_as_long_as_it_asks(new_page, site):
    page, times = new_page(), {"hello": [], "message": []}

    def connect(client):
        server = client.connect_to_server()

        def refuse_the_first(text):
            frame = json.loads(text)
            tries = times.get(frame["type"], [0])
            tries.append(time.monotonic())
            refusal = {"type": "error", "id": frame.get("id"), "code": "unavailable", "message": "", "retry_after": 1}
            server.send(text) if len(tries) > 1 else client.send(json.dumps(refusal))

        client.on_message(refuse_the_first)

    page.route_web_socket("**/ws", connect)
    page.goto(site.url)
    chat = Chat(page)
    expect(chat.status).to_contain_text("busy")
    chat.send("when are you open", "hello")  # Typing does not cut the wait short.
    chat.shows("when are you open", "hello")
    expect(chat.status).to_be_empty()
    assert all(second - first >= 0.9 for first, second, *_ in times.values())
