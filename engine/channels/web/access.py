"""Who a caller is, and what they may reach."""

import hmac
import ipaddress
from functools import lru_cache

from starlette.requests import HTTPConnection

from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.settings import Settings

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
FORWARDING = (b"forwarded", b"x-forwarded-", b"x-real-ip", b"via")  # how a proxy's headers begin


class Access:
    def __init__(self, settings: Settings) -> None:
        self._key, self._origins = settings.key, settings.origins
        self._proxies = [ipaddress.ip_network(network) for network in settings.trusted_proxies]

    def address(self, caller: HTTPConnection) -> str:
        """The nearest hop that is not a trusted proxy: anything before it in X-Forwarded-For is the caller's word."""
        address = _peer(caller)
        hops = ",".join(caller.headers.getlist("x-forwarded-for")).split(",") if self._proxies else []
        while hops and address and any(address in network for network in self._proxies):
            address = _parse(hops.pop()) or address
        if isinstance(address, ipaddress.IPv6Address):  # One subscriber has a whole /64.
            return str(ipaddress.ip_network((address, 64), strict=False))
        return str(address)

    def allows_origin(self, caller: HTTPConnection) -> bool:
        origin = caller.headers.get("origin")
        if origin is None or "*" in self._origins or origin.lower() in self._origins:
            return True
        own_page = origin.partition("://")[2].lower() == caller.headers.get("host", "").lower()
        # Any site can point its own name at 127.0.0.1, and so look like this server's page to a browser here.
        return own_page and (names_loopback(caller) or not _direct(caller))

    def require_key(self, caller: HTTPConnection) -> None:
        if _direct(caller) and names_loopback(caller) and self.allows_origin(caller):
            return
        scheme, _, bearer = caller.headers.get("authorization", "").partition(" ")
        offered = bearer.strip() if scheme.lower() == "bearer" else caller.query_params.get("token", "")
        if not (self._key and hmac.compare_digest(offered.encode(), self._key.encode())):
            raise RefusedError(
                "unauthorised", "This needs the server's key, as 'Authorization: Bearer KEY' or ?token=KEY."
            )


def _direct(caller: HTTPConnection) -> bool:
    peer = _peer(caller)
    return bool(peer and peer.is_loopback) and not any(name.startswith(FORWARDING) for name, _ in caller.headers.raw)


def names_loopback(caller: HTTPConnection) -> bool:
    host = caller.headers.get("host", "localhost").lower()
    address = _parse(host)
    return address.is_loopback or address.is_unspecified if address else host.partition(":")[0] == "localhost"


def _peer(caller: HTTPConnection) -> Address | None:
    return _parse(caller.client.host) if caller.client else None


@lru_cache(1024)
def _parse(text: str) -> Address | None:
    """An address, which may come with a port."""
    text = text.strip()
    host = (
        text[1:].partition("]")[0] if text.startswith("[") else text.partition(":")[0] if text.count(":") == 1 else text
    )
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
