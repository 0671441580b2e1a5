"""One attempt to deliver a ticket, by e-mail or to a webhook."""

import hmac
import json
import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from urllib.parse import unquote

from engine.language.english.values import EMAIL
from engine.tickets.settings import SMTP_PORTS, Settings
from engine.tickets.tickets import Ticket
from engine.tickets.writing import as_json, in_full

TIMEOUT_SECONDS = 10


def send_email(settings: Settings, ticket: Ticket) -> None:
    assert settings.smtp
    url, message = settings.smtp, EmailMessage()
    message["Subject"] = f"Ticket {ticket.number}: {ticket.subject}"
    message["From"], message["To"] = settings.sender, ", ".join(settings.recipients)
    message["Date"], message["Auto-Submitted"] = formatdate(ticket.opened), "auto-generated"
    message["Message-ID"] = make_msgid(domain=settings.sender.rpartition("@")[2])
    if EMAIL.fullmatch(ticket.contact) and ticket.contact.isascii():
        message["Reply-To"] = ticket.contact
    message.set_content(in_full(ticket), cte="quoted-printable")
    host, port = url.hostname or "", url.port or SMTP_PORTS[url.scheme]
    with (
        smtplib.SMTP_SSL(host, port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
        if url.scheme == "smtps"
        else smtplib.SMTP(host, port, timeout=TIMEOUT_SECONDS)
    ) as server:
        # A password is never sent in the clear.
        if url.scheme == "smtp+starttls" or (url.scheme == "smtp" and url.username):
            server.starttls(context=ssl.create_default_context())
        if url.username:
            server.login(unquote(url.username), unquote(url.password or ""))
        server.send_message(message)


def post_webhook(settings: Settings, ticket: Ticket) -> None:
    import httpx

    body = json.dumps(as_json(ticket)).encode()
    headers = {"Content-Type": "application/json"}
    if settings.webhook_secret:
        headers["Threadline-Signature"] = (
            "sha256=" + hmac.new(settings.webhook_secret.encode(), body, "sha256").hexdigest()
        )
    with httpx.stream("POST", settings.webhook, content=body, headers=headers, timeout=TIMEOUT_SECONDS) as response:
        if not response.is_success:
            raise ConnectionError(f"HTTP {response.status_code}")  # httpx's own error would quote the address.


SENDERS = {"e-mail": send_email, "webhook": post_webhook}
