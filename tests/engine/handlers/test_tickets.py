import email
import email.policy
import hmac
import json
import queue
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from aiosmtpd.controller import Controller

from threadline.engine.errors import ThreadlineError
from threadline.engine.tickets import commands, outbox, tickets

PERSON = "I want to talk to a human"


def test_a_ticket_holds_the_transcript_and_no_secret(arrive, store):
    guest = arrive(store=store)
    database = guest.bot.database
    assert "ticket" not in guest.say("what is my bill", "70001111", "4821", "book a table", PERSON)
    assert guest.turn.action == "ask" and not tickets.listed(database)
    assert "ticket 1" in guest.say("an@example.org")
    assert (guest.turn.action, guest.turn.destination) == ("handoff", "common/human")
    assert "ticket 1" in guest.say("sorry, ann@example.org")
    shown = commands.show(database, 1)
    assert "Contact: ann@example.org" in shown and "User: book a table" in shown and "hotel: ann" in shown
    assert "4821" not in shown and "70001111" not in shown
    with pytest.raises(ThreadlineError, match="no ticket 2"):
        commands.close(database, [1, 2])
    assert "ann@example.org" in commands.list_tickets(database, closed_too=False, as_json=False)
    assert commands.close(database, [1]) == "Ticket 1 is closed."
    assert commands.list_tickets(database, closed_too=False, as_json=False) == "There are no open tickets."


def test_the_offer_after_misses(guest):
    assert "ticket" not in guest.say("asdf qwer", "zxcv lkj", "poiu mnb")
    assert "ticket 1" in guest.say("yes", "555 123 4567")
    assert (guest.turn.action, guest.turn.destination) == ("handoff", "oos")


def test_nobody_is_promised_where_no_ticket_was_stored(arrive, tmp_path):
    guest = arrive(store=f"sqlite:///{tmp_path}/missing/store.db")
    reply = guest.say(PERSON, "ann@example.org")
    assert reply.startswith("Sorry") and "ticket" not in reply and guest.turn.action != "handoff"


def test_a_webhook_is_retried_and_no_turn_waits(arrive, monkeypatch):
    posts, replied, statuses = queue.Queue(), threading.Event(), [500, 503, 204]

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            posts.put((replied.wait(8), body, self.headers["Threadline-Signature"]))
            self.send_response(statuses.pop(0))
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(outbox, "RETRY_SECONDS", (0.01,) * 5)
        monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK", f"http://127.0.0.1:{server.server_port}/hook")
        monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK_SECRET", "key")
        guest = arrive()
        guest.say(PERSON, "ann@example.org")
        replied.set()
        received = [posts.get(timeout=20) for _ in range(3)]
        guest.bot.notifier.close()
        server.shutdown()
    after_the_reply, body, signature = received[0]
    assert after_the_reply and json.loads(body)["contact"] == "ann@example.org"
    assert signature == "sha256=" + hmac.new(b"key", body, "sha256").hexdigest()
    assert outbox.states(guest.bot.database, 1) == [(1, "webhook", "sent")]


def test_mail_that_was_refused_is_sent_by_the_next_process(arrive, monkeypatch):
    mails, open_for_mail = queue.Queue(), threading.Event()

    class Inbox:
        async def handle_DATA(self, server, session, envelope):  # noqa: N802
            if not open_for_mail.is_set():
                return "451 Try again later"
            mails.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Controller(Inbox(), hostname="127.0.0.1", port=port)
    server.start()
    try:
        monkeypatch.setenv("THREADLINE_SMTP_URL", f"smtp://127.0.0.1:{port}")
        monkeypatch.setenv("THREADLINE_TICKET_EMAIL", "desk@example.org")
        guest = arrive()
        guest.say("where is the caf\u00e9 car park\r\nBcc: x", PERSON, "ann@example.org")
        guest.bot.notifier.close()
        assert "451" in commands.show(guest.bot.database, 1)
        open_for_mail.set()
        arrive()
        mail = mails.get(timeout=20)
    finally:
        server.stop()
    assert (mail["To"], mail["Reply-To"], mail["Bcc"]) == ("desk@example.org", "ann@example.org", None)
    assert "User: where is the caf\u00e9 car park" in mail.get_content()


def test_half_a_setting_is_refused(arrive, monkeypatch):
    monkeypatch.setenv("THREADLINE_TICKET_EMAIL", "desk@example.org")
    with pytest.raises(ThreadlineError, match="THREADLINE_SMTP_URL"):
        arrive()
