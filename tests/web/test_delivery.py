"""No message is lost, doubled or out of order."""

import json

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.web.driving import OPEN, Chat

THREE = ("when are you open", "how do I print", "thanks")


def test_messages_sent_without_waiting_keep_their_order(visit):
    chat = visit(line=True)
    chat.line.lose_replies = True
    chat.send(*THREE)
    chat.line.wait_for_loss()
    expect(chat.typing).to_be_visible()
    chat.line.release()
    chat.shows(*THREE)
    expect(chat.typing).to_be_hidden()


def test_a_reply_lost_with_the_connection_is_shown_once(visit):
    chat = visit(line=True)
    chat.line.lose_replies = True
    chat.send(THREE[0])
    chat.line.wait_for_loss()
    chat.line.cut()
    expect(chat.status).to_contain_text("Reconnecting")
    chat.send(*THREE[1:])
    chat.line.mend()
    chat.shows(*THREE)
    expect(chat.status).to_be_empty()
    chat.page.reload()
    chat.shows(*THREE)


def test_unsent_messages_outlast_a_reload(visit):
    chat = visit(line=True)
    chat.say(THREE[0])
    chat.line.cut()
    chat.send(*THREE[1:])
    chat.page.reload()
    expect(chat.status).to_contain_text("Reconnecting")
    chat.line.mend()
    chat.shows(*THREE)


def test_going_offline_is_noticed_at_once(chat):
    chat.page.context.set_offline(True)
    chat.send(*THREE)
    expect(chat.status).to_contain_text("Reconnecting")
    chat.page.context.set_offline(False)
    chat.shows(*THREE)


def test_a_connection_that_goes_silent_is_replaced(visit):
    chat = visit(line=True)
    chat.page.clock.install()
    chat.line.lose_replies = True
    chat.send("when are you open")
    chat.line.wait_for_loss()
    chat.page.clock.fast_forward(21_000)
    expect(chat.replies).to_have_text([OPEN])


def test_a_passing_error_is_shown_and_the_message_sent_again(visit):
    chat = visit(line=True)
    chat.line.errors = ["unavailable", "rate_limited"]
    chat.send(*THREE)
    expect(chat.status).to_have_text("rate_limited")
    chat.shows(*THREE)
    expect(chat.status).to_be_empty()


def test_the_chat_goes_on_after_the_server_is_killed(chat, server):
    chat.say(THREE[0])
    server.kill()
    try:
        chat.send(*THREE[1:])
        expect(chat.status).to_contain_text("Reconnecting")
    finally:
        server.start()
    chat.shows(*THREE)


def test_a_duplicated_tab_catches_up_and_learns_that_the_chat_has_ended(chat):
    chat.say(THREE[0])
    with chat.page.expect_popup() as opened:
        chat.page.evaluate("open(location.href)")
    twin = Chat(opened.value)
    twin.shows(THREE[0])
    twin.say(THREE[1])
    chat.send(THREE[2])
    chat.shows(*THREE)

    with twin.page.expect_websocket():
        twin.button("End chat").click()
    expect(chat.status).to_contain_text("Chat ended")
    chat.send("hello")
    chat.shows("hello")


def test_a_session_that_the_server_has_dropped_is_cleared(chat, server):
    chat.say(THREE[0])
    token = json.loads(chat.page.evaluate("sessionStorage['threadline:/']"))["token"]
    with connect(server.url.replace("http", "ws") + "ws", proxy=None) as socket:
        for frame in ({"type": "hello", "session": token}, {"type": "end"}):
            socket.send(json.dumps(frame))
            socket.recv()
    chat.send("hello")
    chat.shows("hello")
    expect(chat.status).to_contain_text("has expired")


@pytest.mark.parametrize("reload", [False, True])
def test_a_yes_that_waited_through_an_outage_is_asked_for_again(visit, reload):
    chat = visit(line=True)
    chat.say("pay now")
    chat.line.cut()
    chat.button("Yes").click()
    expect(chat.status).to_contain_text("Reconnecting")
    if reload:
        chat.page.reload()
    chat.line.mend()
    expect(chat.replies.last).to_contain_text("so I am asking again. Pay $3 now?")
    chat.button("Yes").last.click()
    expect(chat.replies.last).to_have_text("Paid.")


def test_a_yes_that_arrived_before_the_outage_is_not_asked_for_again(visit):
    chat = visit(line=True)
    chat.say("pay now")
    chat.line.lose_replies = True
    chat.button("Yes").click()
    chat.line.wait_for_loss()
    chat.line.cut()
    expect(chat.status).to_contain_text("Reconnecting")
    chat.line.mend()
    expect(chat.replies).to_have_text(["Pay $3 now?", "Paid."])


def test_a_yes_sent_ahead_of_its_question_confirms_nothing_and_a_no_still_refuses(visit):
    chat = visit(line=True)
    chat.line.lose_replies = True
    chat.send("pay now", "yes", "when are you open", "no")
    chat.line.wait_for_loss()
    chat.line.release()
    expect(chat.replies).to_contain_text(["Pay $3 now?", "asking again", OPEN, "OK"])
    expect(chat.log).not_to_contain_text("Paid")
