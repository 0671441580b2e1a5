"""Turn the console's sections into routes."""

from collections.abc import Sequence
from pathlib import Path

from anyio import CapacityLimiter
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from threadline.engine.channels.console.guard import answer
from threadline.engine.channels.console.section import Endpoint, Section
from threadline.engine.channels.console.templates import FRAME, environment
from threadline.engine.channels.console.visit import ROOT, PageError, Visit
from threadline.engine.channels.web.files import Files, SecurityHeaders
from threadline.engine.channels.web.service import Service

THREADS = 12
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)


def console_routes(service: Service, sections: Sequence[Section]) -> list[BaseRoute]:
    templates, threads = environment(sections), CapacityLimiter(THREADS)

    def guarded(cache: str) -> list[Middleware]:
        # With no referrer at all, a browser would send its forms with the Origin "null".
        return [Middleware(SecurityHeaders, POLICY, referrer="same-origin", cache=cache)]

    def route(endpoint: Endpoint) -> Route:
        async def respond(request: Request) -> Response:
            return await answer(endpoint, Visit(service, request, templates, threads))

        return Route(ROOT + endpoint.path, respond, methods=[endpoint.method], middleware=guarded("no-store"))

    def files(folder: Path) -> Mount:
        return Mount(f"{ROOT}static/{folder.name}", Files(folder / "static"), middleware=guarded("no-cache"))

    endpoints = [endpoint for section in sections for endpoint in section.endpoints]
    folders = [FRAME, *(section.folder for section in sections)]
    return [
        Route(ROOT.rstrip("/"), lambda _: RedirectResponse("console/", 303)),
        *(files(folder) for folder in folders if (folder / "static").is_dir()),
        *map(route, [*endpoints, Endpoint("GET", "", "desk", _home), Endpoint("GET", "{rest:path}", "desk", _missing)]),
    ]


def _home(visit: Visit) -> Response:
    first = next(entry for entry in visit.templates.globals["menu"] if visit.member.may(entry.role))  # type: ignore[attr-defined]
    return visit.redirect(first.path)


def _missing(visit: Visit) -> Response:
    raise PageError(404, "There is no such page.")
