"""Sign in through the organisation's OpenID Connect provider, to an account that an admin has made."""

import hmac
import logging
from typing import Any
from urllib.parse import parse_qsl, urlencode

from starlette.responses import RedirectResponse, Response

from threadline.engine.channels.console.staff.admitting import admit
from threadline.engine.channels.console.visit import ROOT, PageError, Visit
from threadline.engine.channels.web.access import names_loopback
from threadline.engine.channels.web.settings import Settings
from threadline.engine.staff import members

log = logging.getLogger("threadline.server")

COOKIE = "threadline_provider"  # what the browser keeps while it is away, so that any worker can take it back
AWAY_SECONDS = 600
PROVIDER_SECONDS = 10
LONGEST_NEXT = 500


async def through_provider(visit: Visit) -> Response:
    """Both where the browser sets out and where it returns."""
    if not visit.service.settings.oidc_issuer:
        raise PageError(404, "This server has no other way to sign in.")
    returning = any(name in visit.request.query_params for name in ("code", "state", "error"))
    try:
        return await (_return(visit) if returning else _set_out(visit))
    except PageError:
        raise
    except Exception as error:  # Authlib passes on its HTTP client's errors, and its token library's.
        log.error("provider_failed", extra={"fields": {"reason": f"{type(error).__name__}: {error}"[:300]}})
        raise PageError(502, "The organisation's sign-in did not work. The server's log says why.") from None


async def _set_out(visit: Visit) -> Response:
    begun = await _client(visit.service.settings).create_authorization_url(_address(visit))
    kept = {name: begun[name] for name in ("state", "nonce", "code_verifier")}
    kept["next"] = visit.text("next")[:LONGEST_NEXT]
    response = RedirectResponse(begun["url"], 303)
    visit.set_cookie(response, COOKIE, urlencode(kept), AWAY_SECONDS, None)
    return response


async def _return(visit: Visit) -> Response:
    kept = dict(parse_qsl(visit.request.cookies.get(COOKIE, "")))
    is_ours = hmac.compare_digest(kept.get("state", "").encode(), visit.text("state").encode())
    if visit.text("error") or not visit.text("code"):
        raise PageError(403, "The organisation's sign-in was refused or cancelled.")
    if not (is_ours and kept.keys() >= {"state", "nonce", "code_verifier"}):
        raise PageError(403, "That sign-in was not begun in this browser, or took too long. Please start again.")
    claims = await _claims(visit, kept)
    address = str(claims.get("email") or "")
    if not address or str(claims.get("email_verified", True)).lower() != "true":
        raise PageError(403, "The organisation's sign-in gave no confirmed e-mail address for you.")
    subject = f"{visit.service.settings.oidc_issuer} {claims['sub']}"
    member = await visit.in_thread(lambda: members.with_provider(visit.database, address, subject))
    if member is None:
        raise PageError(403, f"You have no account here as {address}. Ask an admin to add one.")
    response = await visit.in_thread(lambda: admit(visit, member, kept.get("next", "")))
    visit.set_cookie(response, COOKIE, "", 0, None)
    return response


async def _claims(visit: Visit, kept: dict[str, str]) -> dict[str, Any]:
    client = _client(visit.service.settings)
    token = await client.fetch_access_token(
        _address(visit), code=visit.text("code"), code_verifier=kept["code_verifier"]
    )
    claims = await client.parse_id_token(token, kept["nonce"])
    if "email" in claims:
        return dict(claims)
    more = await client.userinfo(token=token)  # Some providers keep the address out of the token.
    return dict(more if more.get("sub") == claims["sub"] else claims)


def _client(settings: Settings) -> Any:
    from authlib.integrations.starlette_client import OAuth

    return OAuth().register(
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret,
        server_metadata_url=f"{settings.oidc_issuer}/.well-known/openid-configuration",
        client_kwargs={"scope": "openid email", "code_challenge_method": "S256", "timeout": PROVIDER_SECONDS},
    )


def _address(visit: Visit) -> str:
    scheme = "http" if names_loopback(visit.request) else "https"
    return visit.service.settings.oidc_redirect or f"{scheme}://{visit.request.url.netloc}{ROOT}provider"
