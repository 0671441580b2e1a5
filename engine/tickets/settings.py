"""Where staff are told of tickets. It is set in the environment, for the addresses hold passwords."""

import os
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from engine.errors import ThreadlineError
from engine.language.english.values import EMAIL

SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


@dataclass(frozen=True)
class Settings:
    smtp: SplitResult | None = field(default=None, repr=False)
    recipients: tuple[str, ...] = ()
    sender: str = ""
    webhook: str = field(default="", repr=False)
    webhook_secret: str = field(default="", repr=False)

    @property
    def channels(self) -> tuple[str, ...]:
        return ("e-mail",) * bool(self.smtp) + ("webhook",) * bool(self.webhook)


def from_environment() -> Settings:
    smtp = _url("THREADLINE_SMTP_URL", tuple(SMTP_PORTS), "smtp+starttls://user:password@mail.example.org")
    webhook = _url("THREADLINE_TICKET_WEBHOOK", ("http", "https"), "https://example.org/tickets")
    recipients = _addresses("THREADLINE_TICKET_EMAIL")
    if bool(smtp) != bool(recipients):
        raise ThreadlineError("To send tickets by e-mail, set both THREADLINE_SMTP_URL and THREADLINE_TICKET_EMAIL.")
    sender = "".join((_addresses("THREADLINE_TICKET_FROM") or recipients)[:1])
    secret = os.environ.get("THREADLINE_TICKET_WEBHOOK_SECRET", "")
    return Settings(smtp, recipients, sender, webhook.geturl() if webhook else "", secret)


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not (written := os.environ.get(name, "").strip()):
        return None
    try:
        url = urlsplit(written)
        if url.scheme in schemes and url.hostname and url.port != 0:
            return url
    except ValueError:
        pass
    raise ThreadlineError(f"{name} must be an address such as {example}.")


def _addresses(name: str) -> tuple[str, ...]:
    addresses = tuple(os.environ.get(name, "").replace(",", " ").replace(";", " ").split())
    if not all(EMAIL.fullmatch(address) or address.endswith("@localhost") for address in addresses):
        raise ThreadlineError(f"{name} must be e-mail addresses with commas between them.")
    return addresses
