import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import eventually


def test_a_conversation_goes_on_after_reconnecting(site):
    first = site.visit()
    reply = first.say("can I print here", "a")
    assert (reply["type"], reply["id"], reply["seq"], reply["destination"]) == ("reply", "a", 1, "library/printing")
    second = site.visit(first.token)
    assert second.token == first.token
    assert [{"type": "reply"} | record for record in second.history] == [reply]
    follow_up = second.say("how much")
    assert (follow_up["seq"], follow_up["destination"]) == (2, "library/printing")


def test_a_message_sent_again_gets_the_stored_reply(site):
    visitor = site.visit()
    reply = visitor.say("can I print here", "a")
    visitor.say("when is the library open")
    assert visitor.say("something else entirely", "a") == reply
    assert len(site.visit(visitor.token).history) == 2
    assert site.visit().say("hello", "a")["destination"] == "common/greeting"


def test_an_unknown_token_gets_a_new_session(site):
    visitor = site.visit("made-up")
    assert visitor.token != "made-up"
    assert visitor.history == []


def test_ending_a_chat_ends_it_in_every_tab(site):
    tab = site.visit()
    other = site.visit(tab.token)
    tab.say("hello")
    assert tab.ask(type="end") == {"type": "ended"}
    assert tab.say("hello")["code"] == other.say("hello")["code"] == "no_session"
    again = site.visit(tab.token)
    assert (again.history, again.token == tab.token) == ([], False)


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "hello",
        b'{"type": "ping"}',
        "[]",
        "[" * 50_000,
        '{"type": ["ping"]}',
        '{"type": "hello", "session": 7}',
        '{"type": "message", "text": "hi"}',
        '{"type": "message", "id": {}, "text": "hi"}',
        '{"type": "message", "id": "' + "x" * 129 + '", "text": "hi"}',
        '{"type": "message", "id": ' + "9" * 9000 + ', "text": "hi"}',
        '{"type": "message", "id": "a", "text": 5}',
        '{"type": "message", "id": "a", "text": "\\ud800"}',
    ],
    ids=lambda frame: repr(frame[:50]),
)
def test_a_malformed_frame_gets_an_error_and_leaves_the_socket_open(site, frame):
    visitor = site.visit()
    visitor.socket.send(frame)
    assert visitor.receive()["code"] == "bad_request"
    assert visitor.ask(type="ping") == {"type": "pong"}


def test_a_message_needs_a_hello_first(site):
    assert site.connect().say("hi")["code"] == "no_session"


def test_the_explanation_is_sent_only_for_the_inspector(site, serve):
    assert not {"ranking", "topics", "word_weights", "milliseconds"} & site.visit().say("can I print here").keys()
    inspected = serve(inspector=True)
    visitor = inspected.visit()
    reply = visitor.say("can I print here")
    assert reply["ranking"][0]["destination"] == "library/printing"
    assert {"type": "reply"} | inspected.visit(visitor.token).history[0] == reply


def test_messages_sent_at_once_are_taken_one_at_a_time(site):
    token = site.visit().token
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda number: site.visit(token).say("hello", f"n{number // 2}"), range(16)))
    assert sorted({(reply["seq"], reply["id"]) for reply in replies}) == [
        (record["seq"], record["id"]) for record in site.visit(token).history
    ]
    assert {reply["seq"] for reply in replies} == set(range(1, 9))


def test_slow_turns_hold_up_no_other_session(site, bot, monkeypatch):
    respond, release, waiting = bot.respond, threading.Event(), []

    def slowly(state, text):
        if text == "slow":
            waiting.append(text)
            release.wait()
        return respond(state, text)

    monkeypatch.setattr(bot, "respond", slowly)
    slow = [site.visit() for _ in range(20)]
    try:
        for visitor in slow:
            visitor.send(type="message", id="a", text="slow")
        eventually(lambda: len(waiting) == 20)
        assert site.visit().say("hello")["type"] == "reply"
    finally:
        release.set()
    assert {visitor.receive()["type"] for visitor in slow} == {"reply"}


def test_a_client_that_stops_reading_holds_up_nobody(serve, monkeypatch):
    monkeypatch.setattr("threadline.engine.channels.web.websocket.SEND_SECONDS", 0.5)
    site = serve(rate_limit=False)
    deaf = site.visit(max_queue=1)
    for _ in range(10):
        deaf.say("printing" * 240)
    for _ in range(700):  # Each is answered with the history, until every buffer on the way is full.
        deaf.send(type="hello", session=deaf.token)
    assert site.post("someone", "hello").status_code == 200
    eventually(lambda: "threadline_open_sockets 0" in site.http.get("metrics").text)


def test_a_fault_in_a_turn_is_logged_and_not_shown(site, bot, monkeypatch, caplog):
    visitor = site.visit()
    with monkeypatch.context() as patch:
        patch.setattr(bot, "respond", lambda *_: {}["private detail"])
        error = visitor.say("hello", "a")
    assert (error["code"], error["id"]) == ("internal", "a")
    assert "private detail" in caplog.text
    assert "private detail" not in error["message"]
    assert visitor.say("hello", "a")["seq"] == 1
