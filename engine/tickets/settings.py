"""Where staff are told of tickets. It is set in the environment, for the addresses hold passwords."""

import os
from dataclasses import dataclass, field
from urllib.parse import SplitResult, unquote, urlsplit

from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.values import EMAIL
from threadline.engine.tickets.webhooks import GENERIC, STYLES, style_of

SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


@dataclass(frozen=True)
class MailServer:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)


@dataclass(frozen=True)
class Settings:
    smtp: MailServer | None = None
    recipients: tuple[str, ...] = ()
    sender: str = ""
    webhook: str = field(default="", repr=False)
    webhook_secret: str = field(default="", repr=False)
    webhook_style: str = GENERIC

    @property
    def channels(self) -> tuple[str, ...]:
        return ("e-mail",) * bool(self.smtp) + ("webhook",) * bool(self.webhook)


def from_environment() -> Settings:
    smtp, webhook = _mail_server(), _webhook()
    recipients = _addresses("THREADLINE_TICKET_EMAIL")
    if bool(smtp) != bool(recipients):
        raise ThreadlineError("To send tickets by e-mail, set both THREADLINE_SMTP_URL and THREADLINE_TICKET_EMAIL.")
    sender = "".join((_addresses("THREADLINE_TICKET_FROM") or recipients)[:1])
    secret = os.environ.get("THREADLINE_TICKET_WEBHOOK_SECRET", "")
    return Settings(smtp, recipients, sender, webhook.geturl() if webhook else "", secret, _style(webhook))


def _mail_server() -> MailServer | None:
    """The login is cut out by hand, since a URL parser would end it at a /, ? or # in the password."""
    if not (written := os.environ.get("THREADLINE_SMTP_URL", "").strip()):
        return None
    scheme, _, rest = written.partition("://")
    login, _, place = rest.rpartition("@")
    user, _, password = login.partition(":")
    url = _url(f"{scheme}://{place}", tuple(SMTP_PORTS))
    if url is None:
        example = "smtp+starttls://user:password@mail.example.org"
        raise ThreadlineError(f"THREADLINE_SMTP_URL must be an address such as {example}.")
    password = os.environ.get("THREADLINE_SMTP_PASSWORD") or unquote(password)
    if password and not user:
        raise ThreadlineError(
            "A mail password needs a user in THREADLINE_SMTP_URL, as in smtps://user@mail.example.org."
        )
    return MailServer(url.scheme, url.hostname or "", url.port or SMTP_PORTS[url.scheme], unquote(user), password)


def _webhook() -> SplitResult | None:
    written = os.environ.get("THREADLINE_TICKET_WEBHOOK", "").strip()
    url = _url(written, ("http", "https"))
    if written and url is None:
        raise ThreadlineError("THREADLINE_TICKET_WEBHOOK must be an address such as https://example.org/tickets.")
    return url


def _style(webhook: SplitResult | None) -> str:
    style = "-".join(os.environ.get("THREADLINE_TICKET_WEBHOOK_STYLE", "").lower().replace("_", " ").split())
    if style and style not in STYLES:
        raise ThreadlineError(f"THREADLINE_TICKET_WEBHOOK_STYLE must be one of {', '.join(STYLES)}.")
    return style or (style_of(webhook) if webhook else GENERIC)


def _url(written: str, schemes: tuple[str, ...]) -> SplitResult | None:
    try:
        url = urlsplit(written)
        return url if url.scheme in schemes and (url.hostname or "").encode("idna") and url.port != 0 else None
    except ValueError:
        return None


def _addresses(name: str) -> tuple[str, ...]:
    addresses = tuple(os.environ.get(name, "").replace(",", " ").replace(";", " ").split())
    if not all(EMAIL.fullmatch(address) or address.endswith("@localhost") for address in addresses):
        raise ThreadlineError(f"{name} must be e-mail addresses with commas between them.")
    return addresses
