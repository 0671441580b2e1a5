"""The web client's files, and the settings that it reads."""

from pathlib import Path

from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from threadline.engine.channels.web.files import Files, SecurityHeaders
from threadline.engine.channels.web.service import Service
from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH

STATIC = Path(__file__).parent / "static"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


def page_routes(service: Service) -> list[BaseRoute]:
    files = Files(STATIC)
    guarded = [Middleware(SecurityHeaders, " ".join([POLICY, *service.settings.origins]))]

    def file_route(path: str, name: str) -> Route:
        async def send_file(request: Request) -> Response:
            return await files.get_response(name, request.scope)

        return Route(path, send_file, middleware=guarded)

    async def config(request: Request) -> Response:
        settings, knowledge = service.settings, service.bot.agent.knowledge
        values = {
            "title": settings.title or knowledge.title,
            "colour": settings.colour,
            "privacy_notice": settings.privacy_notice,
            "suggestions": knowledge.suggestions,
            "inspector": settings.inspector,
            "max_length": MAX_MESSAGE_LENGTH,
        }
        return JSONResponse(values)

    return [
        file_route("/", "index.html"),
        file_route("/widget.js", "widget.js"),
        Route("/config.json", config, middleware=guarded),
        Mount("/static", files, middleware=guarded),
    ]
