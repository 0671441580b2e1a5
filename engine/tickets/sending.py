"""One attempt to deliver a ticket, by e-mail or to a webhook."""

import hmac
import json
import time
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from threadline.engine.language.english.values import EMAIL
from threadline.engine.tickets.mail import TIMEOUT_SECONDS, connected
from threadline.engine.tickets.settings import Settings
from threadline.engine.tickets.tickets import Ticket
from threadline.engine.tickets.webhooks import CHAT_BODIES
from threadline.engine.tickets.writing import as_json, in_full, one_line


def send_email(settings: Settings, ticket: Ticket) -> None:
    assert settings.smtp
    message = EmailMessage()
    message["Subject"] = f"Ticket {ticket.number}: {ticket.subject}"
    message["From"], message["To"] = settings.sender, ", ".join(settings.recipients)
    message["Date"], message["Auto-Submitted"] = formatdate(ticket.opened), "auto-generated"
    message["Message-ID"] = make_msgid(domain=settings.sender.rpartition("@")[2])
    if EMAIL.fullmatch(ticket.contact) and ticket.contact.isascii():
        message["Reply-To"] = ticket.contact
    message.set_content(in_full(ticket), cte="quoted-printable")
    with connected(settings.smtp) as server:
        server.send_message(message)


def post_webhook(settings: Settings, ticket: Ticket) -> None:
    from threadline.engine.outside.web import fetch

    for_chat = CHAT_BODIES.get(settings.webhook_style)
    body = json.dumps(for_chat(one_line(ticket)) if for_chat else as_json(ticket)).encode()
    headers = {"Content-Type": "application/json"}
    if settings.webhook_secret:
        headers["Threadline-Signature"] = (
            "sha256=" + hmac.new(settings.webhook_secret.encode(), body, "sha256").hexdigest()
        )
    deadline = time.monotonic() + TIMEOUT_SECONDS
    status = fetch("The webhook", "POST", settings.webhook, deadline, content=body, headers=headers).status
    if not 200 <= status < 300:
        advice = " If it is a chat service's, set THREADLINE_TICKET_WEBHOOK_STYLE." if status == 400 else ""
        raise ConnectionError(f"HTTP {status}.{advice}")


SENDERS = {"e-mail": send_email, "webhook": post_webhook}
