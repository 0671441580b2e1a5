"""Try the mail server and the webhook for `threadline check --connect`, without sending a notice."""

import smtplib
import time
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from threadline.engine.language.english.words import clean
from threadline.engine.outside.faults import Connectable, Trial, network_fault
from threadline.engine.outside.web import fetch
from threadline.engine.tickets.mail import TIMEOUT_SECONDS, connected
from threadline.engine.tickets.settings import Settings

PORTS = "The usual pairs are smtp+starttls:// on port 587 and smtps:// on port 465."


def channels(settings: Settings) -> list[Connectable]:
    """Those that are set."""
    mail: list[Connectable] = [Mail(settings)] if settings.smtp else []
    return [*mail, Webhook(settings)] if settings.webhook else mail


@dataclass(frozen=True)
class Mail:
    settings: Settings

    @property
    def heading(self) -> str:
        assert self.settings.smtp
        return f"Tickets: mail through {self.settings.smtp.host}:{self.settings.smtp.port}"

    def trials(self) -> Iterator[Trial]:
        """Log in and name the sender and the recipients, and stop before any message."""
        mail = self.settings.smtp
        assert mail
        try:
            with connected(mail) as server:
                encrypted = "with" if mail.user or mail.scheme != "smtp" else "without"
                yield Trial(
                    "works", f"It {'accepts the password' if mail.user else 'answers'}, {encrypted} encryption."
                )
                yield from self._addresses(server)
        except smtplib.SMTPAuthenticationError:
            remedy = (
                "Check THREADLINE_SMTP_URL. Many providers want an app password, or SMTP turned on for the mailbox."
            )
            yield Trial("fails", "It refused the user name and password.", remedy)
        except smtplib.SMTPNotSupportedError:
            yield Trial("fails", "It does not offer encryption and a login on this port.", PORTS)
        except OSError as error:
            fault = network_fault("It", error, "unsent")
            yield Trial("fails", fault.cause, f"{fault.remedy} {PORTS}")

    def _addresses(self, server: smtplib.SMTP) -> Iterator[Trial]:
        code, said = server.mail(self.settings.sender)
        if code != 250:
            remedy = "Set THREADLINE_TICKET_FROM to an address that this login may send from."
            yield Trial("fails", f"It refuses mail from {self.settings.sender}: {_said(code, said)}", remedy)
            return
        for recipient in self.settings.recipients:
            code, said = server.rcpt(recipient)
            if code in (250, 251):
                yield Trial("works", f"It takes mail for {recipient}. None was sent.")
            else:
                remedy = "Check THREADLINE_TICKET_EMAIL, or ask your mail administrator to let this machine relay."
                yield Trial("fails", f"It refuses mail for {recipient}: {_said(code, said)}", remedy)
        server.rset()


@dataclass(frozen=True)
class Webhook:
    settings: Settings

    @property
    def heading(self) -> str:
        return f"Tickets: webhook at {urlsplit(self.settings.webhook).hostname} ({self.settings.webhook_style})"

    def trials(self) -> Iterator[Trial]:
        """Only Discord describes a webhook when asked. The others can be proved only by posting to them."""
        is_discord = self.settings.webhook_style == "discord"
        deadline = time.monotonic() + TIMEOUT_SECONDS
        status = fetch("It", "GET" if is_discord else "HEAD", self.settings.webhook, deadline).status
        if is_discord and status == 200:
            yield Trial("works", "Discord knows this webhook. Nothing was posted.")
        elif status == 410 or (is_discord and status in (401, 404)):
            yield Trial("fails", "It does not know this webhook.", "Make a new one, and copy its whole address.")
        elif status in (502, 503, 504):
            yield Trial("fails", f"It is out of order (HTTP status {status}).", "Try again later.")
        else:
            yield Trial("works", "Its server can be reached.")
            moved = " It redirected the trial, and a notice does not follow a redirect." if 300 <= status < 400 else ""
            remedy = "To prove it, ask the bot for a person, and then run 'threadline tickets notify'."
            yield Trial("note", f"Nothing was posted, so the rest of the address is not proved.{moved}", remedy)


def _said(code: int, said: bytes) -> str:
    return f"{code} {clean(said.decode(errors='replace'))[:150]}"
