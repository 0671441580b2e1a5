"""Reach the mail server."""

import base64
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from threadline.engine.tickets.settings import MailServer

TIMEOUT_SECONDS = 10


@contextmanager
def connected(mail: MailServer) -> Iterator[smtplib.SMTP]:
    """Encrypted as the address asks, and logged in. A password is never sent in the clear."""
    with _opened(mail) as server:
        if mail.scheme == "smtp+starttls" or (mail.scheme == "smtp" and mail.user):
            server.starttls(context=ssl.create_default_context())
        server.ehlo_or_helo_if_needed()
        if mail.user:
            _log_in(server, mail)
        yield server


def _opened(mail: MailServer) -> smtplib.SMTP:
    if mail.scheme == "smtps":
        return smtplib.SMTP_SSL(mail.host, mail.port, timeout=TIMEOUT_SECONDS, context=ssl.create_default_context())
    return smtplib.SMTP(mail.host, mail.port, timeout=TIMEOUT_SECONDS)


def _log_in(server: smtplib.SMTP, mail: MailServer) -> None:
    if (mail.user + mail.password).isascii():
        server.login(mail.user, mail.password)
        return
    # smtplib knows only ASCII, and its error would quote a letter of the password.
    credentials = base64.b64encode(f"\0{mail.user}\0{mail.password}".encode()).decode()
    code, reply = server.docmd("AUTH", f"PLAIN {credentials}")
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, reply)
