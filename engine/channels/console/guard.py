"""What every request to the console passes before its view: the sign-in, the role, and where it came from."""

import asyncio
import hmac
import inspect
import logging
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.section import Endpoint
from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import StoreError, ThreadlineError
from threadline.engine.staff import sign_ins

log = logging.getLogger("threadline.server")

BODY_SECONDS = 120
MOST_FIELDS = 2000


async def answer(endpoint: Endpoint, visit: Visit) -> Response:
    try:
        with visit.service.under_way():
            return await _guarded(endpoint, visit)
    except Exception as error:
        return _failure(visit, error)
    finally:
        await visit.form.close()


async def _guarded(endpoint: Endpoint, visit: Visit) -> Response:
    if visit.token:
        visit.signed_in = await visit.in_thread(lambda: sign_ins.holder(visit.database, visit.token))
    if endpoint.role and not visit.signed_in and endpoint.method == "GET" and not _wants_json(visit):
        wanted = "?".join(filter(None, (visit.path, visit.request.url.query)))
        return visit.redirect(f"sign-in?{urlencode({'next': wanted})}" if wanted else "sign-in")
    if endpoint.role and not visit.member.may(endpoint.role):
        raise PageError(403, f"This is for an {endpoint.role}. Ask an admin if you need it.")
    if endpoint.method == "POST":
        _check_origin(visit)
        await _read_form(visit, endpoint.most_bytes)
        if endpoint.role:
            _check_token(visit)
    if inspect.iscoroutinefunction(endpoint.view):
        return await endpoint.view(visit)
    response = await visit.in_thread(lambda: endpoint.view(visit))
    assert isinstance(response, Response)
    return response


def _check_origin(visit: Visit) -> None:
    """The sites that may embed the chat have no standing here."""
    headers = visit.request.headers
    origin = headers.get("origin")
    own = origin is None or origin.partition("://")[2].lower() == headers.get("host", "").lower()
    if not own or headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        raise PageError(403, "That came from another site, or through a proxy that does not pass the Host header on.")


def _check_token(visit: Visit) -> None:
    offered = visit.request.headers.get("x-form-token") or visit.secret("token")
    if not hmac.compare_digest(offered.encode(errors="replace"), sign_ins.form_token(visit.token).encode()):
        raise PageError(403, "That page was opened before you last signed in. Copy what you typed, and reload it.")


async def _read_form(visit: Visit, most_bytes: int) -> None:
    headers = visit.request.headers
    if "transfer-encoding" in headers:
        raise PageError(411, "The request must state its length.")
    if int(headers.get("content-length", 0)) > most_bytes:
        most = f"{most_bytes // 2**20} MB" if most_bytes >= 2**20 else f"{most_bytes // 1024} KB"
        raise PageError(413, f"That is larger than {most}, so nothing was changed.")
    try:
        async with asyncio.timeout(BODY_SECONDS):
            visit.form = await visit.request.form(max_files=20, max_fields=MOST_FIELDS)
    except (TimeoutError, ClientDisconnect, HTTPException, ValueError):
        raise PageError(400, "The form did not arrive whole, so nothing was changed. Please try again.") from None


def _failure(visit: Visit, error: Exception) -> Response:
    if isinstance(error, StoreError):
        log.error("store_failed", extra={"fields": {"reason": str(error)}})
        status, message = 503, "The database cannot be reached just now. Please try again in a moment."
    elif isinstance(error, ThreadlineError):
        status, message = getattr(error, "status", 400), str(error)
    else:
        log.error("console_failed", exc_info=error)
        status, message = 500, "Something went wrong on our side. The server's log has the details."
    if _wants_json(visit):
        return JSONResponse({"message": message}, status)
    return visit.page("frame/failure.html", status=status, message=message)


def _wants_json(visit: Visit) -> bool:
    return visit.request.headers.get("accept", "").startswith("application/json")
