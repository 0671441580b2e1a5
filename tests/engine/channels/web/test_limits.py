import socket
import time

import pytest
from websockets.exceptions import ConnectionClosed

from tests.serving import eventually
from threadline.engine.channels.web.limits import Rate
from threadline.engine.channels.web.settings import MAX_FRAME_BYTES
from threadline.engine.channels.web.tally import Table


def closing(visitor):
    with pytest.raises(ConnectionClosed) as closed:
        visitor.receive()
    return closed.value.rcvd


def raw_answer(site, data):
    with socket.create_connection(("127.0.0.1", site.http.base_url.port), timeout=30) as connection:
        connection.sendall(data)
        return connection.recv(4096)


def test_a_long_message_is_refused(site):
    visitor = site.visit()
    error = visitor.say("a" * 2001, "a")
    assert (error["code"], error["id"]) == ("too_long", "a")
    assert visitor.say("\N{BOOKS}" * 2000)["seq"] == 1
    assert site.post("a", "a" * 2001).status_code == 413


def test_a_large_frame_or_body_is_refused(site):
    visitor = site.visit()
    visitor.socket.send("a" * (MAX_FRAME_BYTES + 1))
    assert closing(visitor).code == 1009
    assert "128 KiB" in site.post("a", "a" * MAX_FRAME_BYTES).json()["message"]


def test_a_request_that_never_ends_is_cut_off(site, monkeypatch):
    start = b"POST /model/parse HTTP/1.1\r\nHost: localhost\r\n"
    assert b"64 KiB" in raw_answer(site, (start + b"Cookie: ").ljust(64 * 1024 + 1, b"a"))
    monkeypatch.setattr("threadline.engine.channels.web.request_limits.HEADER_SECONDS", 0.2)
    assert raw_answer(site, b"") == raw_answer(site, start) == b""
    monkeypatch.undo()
    monkeypatch.setattr("threadline.engine.channels.web.rasa.BODY_SECONDS", 0.2)
    assert b" 408 " in raw_answer(site, start + b"Content-Length: 5\r\n\r\n")


@pytest.mark.parametrize(("size", "status"), [(60_000, b" 200 "), (66_000, b" 400 "), (100_000, b" 400 ")])
def test_headers_that_come_all_at_once_are_held_to_the_limit(site, size, status):
    start = b"POST /model/parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10000\r\nCookie: "
    assert status in raw_answer(site, start + b"a" * size + b"\r\n\r\n" + b'{"text": "hi"}'.ljust(10_000))


def test_one_sessions_flood_limits_that_session_alone(serve):
    site = serve(session_rate=3, address_rate=12)
    flooder = site.visit()
    assert [flooder.say("hi").get("code") for _ in range(20)] == [None] * 3 + ["rate_limited"] * 17
    assert site.visit(flooder.token).say("hi")["code"] == "rate_limited"
    assert site.visit().say("hi")["type"] == "reply"
    assert [site.post("flooder", "hi").status_code for _ in range(4)] == [200, 200, 200, 429]


def test_an_address_has_a_rate_whatever_it_claims_to_be(serve):
    def statuses(site):
        forwarded = [{"X-Forwarded-For": f"203.0.113.{n}", "Authorization": "Bearer k"} for n in range(3)]
        return [site.post(None, "hi", headers=headers).status_code for headers in forwarded]

    assert statuses(serve(address_rate=2, key="k")) == [200, 200, 429]
    assert statuses(serve(address_rate=2, key="k", trusted_proxies=["127.0.0.1"])) == [200] * 3
    assert statuses(serve(address_rate=2, key="k", rate_limit=False)) == [200] * 3


def test_an_allowance_comes_back_when_it_was_said_to():
    rate = Rate(2, Table())
    assert [rate.spend("a", now) for now in (0, 0, 0, 29, 31, 31)] == [0, 0, 30, 1, 0, 29]


@pytest.mark.parametrize("limit", ["max_connections", "address_connections"])
def test_a_connection_too_many_is_told_so(serve, limit):
    site = serve(**{limit: 2})
    first, second, third = site.visit(), site.visit(), site.connect()
    assert "too many connections" in third.receive()["message"]
    assert closing(third).code == 1013
    first.socket.close()
    eventually(lambda: "threadline_open_sockets 1" in site.http.get("metrics").text)
    assert site.visit().say("hi")["type"] == second.say("hi")["type"] == "reply"


def test_an_idle_socket_is_closed_and_its_session_stays(site, serve):
    visitor = site.visit()
    assert "Idle" in closing(serve(idle_seconds=0.5).visit(visitor.token)).reason
    assert site.visit(visitor.token).token == visitor.token


def test_a_turn_that_takes_too_long_is_refused_and_its_reply_kept(serve, bot, monkeypatch):
    site, respond = serve(), bot.respond
    visitor = site.visit()
    with monkeypatch.context() as patch:
        patch.setattr("threadline.engine.channels.web.threads.TURN_SECONDS", 0.2)
        patch.setattr(bot, "respond", lambda *arguments: time.sleep(0.6) or respond(*arguments))
        assert visitor.say("can I print here", "a")["code"] == "unavailable"
    assert visitor.say("ignored", "a")["destination"] == "library/printing"
