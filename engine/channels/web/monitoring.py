"""/livez, /healthz and /metrics. None of them waits in line."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from threadline.engine.channels.web.rasa import keyed
from threadline.engine.channels.web.service import RESTARTING, Service

CANNOT_STORE = "The chat cannot write to its database just now. The server's log has the cause."


def monitoring_routes(service: Service) -> list[BaseRoute]:
    async def alive(request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def health(request: Request) -> Response:
        if not service.stopping and await service.health.can_store():
            return JSONResponse({"status": "ok"})
        return JSONResponse({"status": "unavailable", "message": RESTARTING if service.stopping else CANNOT_STORE}, 503)

    async def metrics(request: Request) -> Response:
        return Response(service.metrics.render(), media_type="text/plain; version=0.0.4")

    return [Route("/livez", alive), Route("/healthz", health), Route("/metrics", keyed(service, metrics))]
