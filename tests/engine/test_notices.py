"""Tickets' notices: mail over TLS to a real server on loopback, and each chat service's body."""

import json
import logging
import socket
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from threadline.engine.errors import ThreadlineError
from threadline.engine.tickets.sending import post_webhook, send_email
from threadline.engine.tickets.settings import from_environment
from threadline.engine.tickets.tickets import Ticket
from threadline.engine.tickets.trials import channels

TICKET = Ticket(7, "ann@example.org", "@everyone look", "common/human", "", [{"role": "user", "text": "hi"}], 0, None)
LINE = "Ticket 7 is waiting for a person."


def trials():
    return [(trial.outcome, trial.text) for channel in channels(from_environment()) for trial in channel.trials()]


class Inbox:
    def __init__(self, password):
        self.password, self.mails, self.logins = password, [], 0

    def authenticate(self, server, session, envelope, mechanism, given):
        self.logins += 1
        return AuthResult(
            success=(given.login, given.password) == (b"bot@example.org", self.password.encode()), handled=False
        )

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return "250 OK" if address.endswith("example.org") else "550 Relaying denied"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.mails.append((server.transport.get_extra_info("ssl_object") is not None, session.authenticated))
        return "250 OK"


@pytest.fixture
def mail_server(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    monkeypatch.setenv("THREADLINE_TICKET_EMAIL", "desk@example.org")

    @contextmanager
    def running(scheme, password="right", written=None, encrypts=True):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        inbox, tls = (
            Inbox(password),
            {"ssl_context" if scheme == "smtps" else "tls_context": context if encrypts else None},
        )
        server = Controller(inbox, "127.0.0.1", port, authenticator=inbox.authenticate, auth_require_tls=False, **tls)
        monkeypatch.setenv("THREADLINE_SMTP_URL", f"{scheme}://bot@example.org:{written or password}@127.0.0.1:{port}")
        server.start()
        try:
            yield inbox
        finally:
            server.stop()

    return running


@pytest.mark.parametrize("scheme", ["smtp", "smtp+starttls", "smtps"])
@pytest.mark.parametrize(("password", "written"), [("a/b#c?d@e:[f", None), ("a/b", "a%2Fb"), ("pässword", None)])
def test_mail_is_encrypted_and_any_password_works(mail_server, scheme, password, written):
    with mail_server(scheme, password, written) as inbox:
        send_email(from_environment(), TICKET)
    assert inbox.mails == [(True, True)]


def test_a_password_in_a_variable_of_its_own_is_taken_as_written(mail_server, monkeypatch):
    monkeypatch.setenv("THREADLINE_SMTP_PASSWORD", "100%41")
    with mail_server("smtps", "100%41") as inbox:
        send_email(from_environment(), TICKET)
    assert inbox.mails and "100%41" not in repr(from_environment())


@pytest.mark.parametrize("scheme", ["smtp+starttls", "smtps"])
def test_no_password_goes_to_a_server_that_is_not_trusted(mail_server, monkeypatch, scheme):
    monkeypatch.delenv("SSL_CERT_FILE")
    with mail_server(scheme) as inbox:
        assert trials() == [("fails", "It has a certificate that this machine does not trust.")]
    assert not inbox.logins


def test_no_password_goes_to_a_server_without_tls(mail_server):
    with mail_server("smtp", encrypts=False) as inbox, pytest.raises(OSError, match="STARTTLS"):
        send_email(from_environment(), TICKET)
    assert not inbox.logins


def test_a_trial_of_the_mail_server_sends_nothing(mail_server, monkeypatch):
    monkeypatch.setenv("THREADLINE_TICKET_EMAIL", "desk@example.org, someone@example.net")
    with mail_server("smtp+starttls") as inbox:
        assert [outcome for outcome, _ in trials()] == ["works", "works", "fails"]
    assert not inbox.mails
    with mail_server("smtps", written="wrong"):
        assert trials() == [("fails", "It refused the user name and password.")]


@pytest.fixture
def hook(monkeypatch):
    requests = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(
                (self.command, json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "0"))
            )
            self.send_response(200 if self.path.endswith("t0ken") else 404)
            self.end_headers()

        do_GET = do_HEAD = do_POST  # noqa: N815

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK", f"http://127.0.0.1:{server.server_port}/t0ken")
        yield requests
        server.shutdown()


def test_each_chat_service_gets_its_own_body_and_the_address_is_not_logged(hook, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    for style in ["Slack", "mattermost", "Google Chat", "discord", "teams", ""]:
        monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK_STYLE", style)
        post_webhook(from_environment(), TICKET)
    *plain, discord, teams, generic = [body for _, body in hook]
    assert plain == [{"text": LINE}] * 3 and discord == {"content": LINE}
    assert teams["type"] == "message" and teams["attachments"][0]["content"]["body"][0]["text"] == LINE
    assert (generic["format"], generic["text"], generic["contact"]) == (1, LINE, "ann@example.org")
    assert "t0ken" not in caplog.text


@pytest.mark.parametrize(
    ("address", "style"),
    [
        ("https://hooks.slack.com/services/x", "slack"),
        ("https://ptb.discord.com/api/webhooks/1/x", "discord"),
        ("https://discord.com/api/webhooks/1/x/slack", "slack"),
        ("https://chat.googleapis.com/v1/spaces/x/messages?key=y", "google-chat"),
        ("https://ours.webhook.office.com/x", "teams"),
        ("https://notdiscord.com/discord.com", "json"),
    ],
)
def test_the_service_is_told_from_the_address_without_contacting_it(monkeypatch, address, style):
    monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK", address)
    assert from_environment().webhook_style == style


def test_an_unknown_style_is_refused(monkeypatch):
    monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK_STYLE", "irc")
    with pytest.raises(ThreadlineError, match="slack"):
        from_environment()


def test_a_trial_of_the_webhook_posts_nothing(hook, monkeypatch):
    assert [outcome for outcome, _ in trials()] == ["works", "note"]
    monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK_STYLE", "discord")
    assert [outcome for outcome, _ in trials()] == ["works"]
    monkeypatch.setenv("THREADLINE_TICKET_WEBHOOK", from_environment().webhook + "-deleted")
    assert [outcome for outcome, _ in trials()] == ["fails"]
    assert [method for method, _ in hook] == ["HEAD", "GET", "GET"]
