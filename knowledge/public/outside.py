"""`threadline.outside`: talk to another system within a handler's time, and say how it failed."""

from typing import TYPE_CHECKING, Any

from threadline.engine.handlers.signing_in import Refused
from threadline.engine.outside.faults import OutsideError, Trial, network_fault
from threadline.engine.storage.work import apart_from_the_run, kept_for_the_run, no_longer_than, seconds_left
from threadline.knowledge.public.sealer import Sealer

if TYPE_CHECKING:
    import httpx

    from threadline.engine.outside.web import Fetched

__all__ = [
    "OutsideError",
    "Refused",
    "Sealer",
    "Trial",
    "apart_from_the_run",
    "fetch",
    "kept_for_the_run",
    "network_fault",
    "no_longer_than",
    "seconds_left",
]


def fetch(name: str, method: str, url: "httpx.URL | str", deadline: float, **options: Any) -> "Fetched":
    """One HTTP request's `status` and `content`. `name` stands for the server in errors; the options are httpx's."""
    from threadline.engine.outside import web  # httpx is slow to import, and most packs call nobody.

    return web.fetch(name, method, url, deadline, **options)
