"""A real server whose turns are held, so that it is as busy as a test needs."""

import socket
import threading
from contextlib import contextmanager

import pytest

from tests.serving import eventually
from threadline.engine.channels.web import line, processor, threads
from threadline.engine.channels.web.line import Standing
from threadline.engine.storage.sessions import name_key, token_key


@pytest.fixture
def busy(serve, bot, monkeypatch):
    """A server with one thread and a clock that stands still. Its `begun` has the messages that the bot has read."""
    site, respond, released = serve(rate_limit=False), bot.respond, threading.Event()
    site.service.threads, site.begun = threads.Threads(1, clock=lambda: 0), []
    monkeypatch.setattr("threadline.engine.channels.web.service.HASTE_SECONDS", 0)

    def noted(state, text):
        site.begun.append(text)
        if text == "held":
            released.wait()
        return respond(state, text)

    @contextmanager
    def held():
        site.visit().send(type="message", id="a", text="held")
        eventually(lambda: "held" in site.begun)
        yield
        released.set()

    monkeypatch.setattr(bot, "respond", noted)
    site.held = held
    yield site
    released.set()


def waiting(site, count):
    eventually(lambda: len(site.service.threads.line) == count)


def test_a_conversation_under_way_passes_a_new_visitor(busy):
    talker, newcomer = busy.visit(), busy.visit()
    talker.say("hello")
    with busy.held():
        newcomer.send(type="message", id="b", text="new")
        waiting(busy, 1)
        talker.send(type="message", id="b", text="under way")
        waiting(busy, 2)
    assert newcomer.receive()["type"] == talker.receive()["type"] == "reply"
    assert busy.begun == ["hello", "held", "under way", "new"]


def test_a_refusal_has_a_time_to_retry_and_no_effect(busy, monkeypatch, caplog):
    monkeypatch.setattr("threadline.engine.channels.web.service.OVERLOAD_LOG_SECONDS", 3600)
    first, second = busy.visit(), busy.visit()
    with busy.held(), monkeypatch.context() as patch:
        first.send(type="message", id="b", text="fits")
        waiting(busy, 1)
        patch.setattr(line, "PATIENCE_SECONDS", 0)
        patch.setattr(line, "PATIENCE_IN_A_RUSH", dict.fromkeys(Standing, 0))
        error, response = second.say("refused", "b"), busy.post("gil", "refused")
        assert (error["code"], error["id"], error["retry_after"]) == ("unavailable", "b", 1)
        assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
        assert busy.http.post("model/parse", json={"text": "refused"}).status_code == 503
        assert [busy.http.get(path).status_code for path in ("livez", "metrics")] == [200, 200]
        eventually(lambda: busy.http.get("healthz").status_code == 200)
    assert first.receive()["type"] == "reply"
    assert "refused" not in busy.begun
    assert "threadline_busy_refusals_total 3.0" in busy.http.get("metrics").text
    assert [record.fields for record in caplog.records if record.msg == "overloaded"] == [{"waiting": 1}]
    assert busy.service.store.history(token_key(second.token)) == []
    assert busy.service.store.history(name_key("gil")) is None
    assert second.say("again", "b")["seq"] == 1


def test_a_request_whose_client_has_gone_is_dropped(busy):
    body = b'{"sender": "hal", "message": "abandoned"}'
    head = b"POST /webhooks/rest/webhook HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body)
    with busy.held():
        with socket.create_connection(("127.0.0.1", busy.http.base_url.port)) as connection:
            connection.sendall(head + body)
            waiting(busy, 1)
        waiting(busy, 0)
    busy.post("hal", "hello")
    assert busy.begun == ["held", "hello"]


def test_staff_leave_visitors_one_place(busy, monkeypatch):
    busy.service.threads = threads.Threads(8, clock=lambda: 0)
    monkeypatch.setattr(processor, "is_idle", lambda *_: False)  # so that the held turn seems to compute
    first, second = busy.visit(), busy.visit()
    with busy.held():
        assert first.say("beside it")["type"] == "reply"
        staff = busy.service.threads.staff_first()
        staff.__enter__()
        second.send(type="message", id="b", text="behind it")
        waiting(busy, 1)
        assert "behind it" not in busy.begun
    assert second.receive()["type"] == "reply"
