"""What an operator can set about the server."""

import ipaddress
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

from threadline.engine.errors import ThreadlineError

MAX_FRAME_BYTES = 128 * 1024  # also of a request's body
ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")
ISSUER = re.compile(r"https://\S+|http://(localhost|127\.0\.0\.1)(:\d+)?(/\S*)?")
COLOUR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
USUAL_PORTS = {"http": "80", "https": "443"}


@dataclass
class Settings:
    """Checked, and put in one spelling, when made."""

    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    key: str | None = None
    origins: Sequence[str] = ()
    trusted_proxies: Sequence[str] = ()
    title: str | None = None
    colour: str = "#1f4e79"
    privacy_notice: str = ""
    inspector: bool = False
    reload: bool = True
    session_hours: float = 24
    retention_days: float = 30
    rate_limit: bool = True
    session_rate: int = 60  # a minute
    address_rate: int = 12_000  # a minute
    max_connections: int = 10_000
    address_connections: int = 5_000
    idle_seconds: float = 1800
    wait_seconds: float = 120  # in the queue for a person, before a ticket is offered
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: str = ""
    oidc_redirect: str = ""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type in (int, float) and field.name != "port" and not value > 0:
                raise ThreadlineError(f"--{field.name.replace('_', '-')} must be more than 0, not {value}.")
        if not 0 <= self.port <= 65535:
            raise ThreadlineError(f"--port must be from 0 to 65535, not {self.port}.")
        if not (colour := COLOUR.fullmatch(self.colour.strip().lower())):
            raise ThreadlineError(f"--colour must be written like '#1f4e79', not {self.colour!r}.")
        self.colour = "#" + (colour[1] if len(colour[1]) == 6 else "".join(2 * digit for digit in colour[1]))
        self.origins = tuple(map(_origin, _items(self.origins)))
        self.trusted_proxies = tuple(map(_network, _items(self.trusted_proxies)))
        self.oidc_issuer = _issuer(self.oidc_issuer) if self.oidc_issuer else ""
        if bool(self.oidc_issuer) != bool(self.oidc_client_id):
            raise ThreadlineError("--oidc-issuer and --oidc-client-id go together. Give both.")


def _items(values: Iterable[str]) -> list[str]:
    return " ".join(values).replace(",", " ").split()


def _origin(text: str) -> str:
    if text == "*":
        return text
    if not (match := ORIGIN.fullmatch(text.lower())):
        raise ThreadlineError(f"--origin must be a site with no path, like https://library.example.edu, not {text!r}.")
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + (f":{port}" if port and port != USUAL_PORTS[scheme] else "")


def _issuer(text: str) -> str:
    issuer = text.strip().removesuffix("/.well-known/openid-configuration").rstrip("/")
    if not ISSUER.fullmatch(issuer):
        raise ThreadlineError(f"--oidc-issuer must be an address that begins with https://, not {text!r}.")
    return issuer


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise ThreadlineError(
            f"--trusted-proxy must be an address or a network like 10.0.0.0/8, not {text!r}."
        ) from None
