import json

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.web.driving import PIN


def token_of(chat):
    return json.loads(chat.page.evaluate("sessionStorage['threadline:/']"))["token"]


def is_live(token, server):
    with connect(server.url.replace("http", "ws") + "ws", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "session": token}))
        return json.loads(socket.recv())["session"] == token


def assert_unseen(chat):
    assert PIN not in chat.page.content() + chat.storage() + chat.field.input_value()


def test_end_chat_clears_the_screen_and_ends_the_session(chat, server):
    chat.say("how do I print")
    token = token_of(chat)
    assert is_live(token, server)
    chat.field.fill("half a thought")
    with chat.page.expect_websocket():
        chat.button("End chat").click()
    expect(chat.status).to_contain_text("Chat ended")
    expect(chat.field).to_be_empty()
    expect(chat.field).to_be_focused()
    assert "desk/printing" not in chat.page.content()
    assert token not in chat.storage() and not is_live(token, server)
    chat.say("when are you open")
    chat.page.reload()
    chat.shows("when are you open")


def test_a_chat_ended_without_a_connection_never_comes_back(visit, server):
    chat = visit(line=True)
    chat.say("how do I print")
    token = token_of(chat)
    chat.line.cut()
    chat.button("End chat").click()
    chat.shows()
    chat.page.reload()
    chat.send("when are you open")
    chat.line.mend()
    chat.shows("when are you open")
    assert not is_live(token, server)


def test_a_reply_that_arrives_after_end_chat_is_not_shown(visit):
    chat = visit(line=True)
    chat.line.lose_replies = True
    chat.send("how do I print")
    chat.line.wait_for_loss()
    chat.button("End chat").click()
    chat.line.release()
    chat.say("when are you open")
    chat.shows("when are you open")


def test_a_pin_is_masked_and_never_stored_even_while_it_waits(visit):
    chat = visit(line=True)
    chat.say("open my locker")
    expect(chat.pin).to_be_focused()
    expect(chat.pin).to_have_attribute("type", "password")
    chat.line.cut()
    chat.page.reload()
    chat.pin.fill(PIN)
    chat.pin.press("Enter")
    expect(chat.said.last).to_have_text("••••")
    assert_unseen(chat)
    chat.line.mend()
    expect(chat.replies.last).to_have_text("Your locker is open.")
    expect(chat.field).to_be_focused()
    chat.page.reload()
    chat.shows("open my locker", "••••")
    assert_unseen(chat)


def test_a_pin_sent_ahead_of_its_question_is_hidden_when_the_question_comes(visit):
    chat = visit(line=True)
    chat.line.lose_replies = True
    chat.send("open my locker", PIN)
    chat.line.wait_for_loss()
    chat.line.release()
    expect(chat.replies.last).to_have_text("Your locker is open.")
    assert_unseen(chat)
