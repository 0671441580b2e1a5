"""/healthz and /metrics."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from threadline.engine.channels.web.rasa import keyed
from threadline.engine.channels.web.service import Service

HEALTH_SECONDS = 3


def monitoring_routes(service: Service) -> list[BaseRoute]:
    async def health(request: Request) -> Response:
        try:
            service.check_running()
            await service.threads.run(service.store.check, HEALTH_SECONDS)
        except Exception as error:
            return JSONResponse({"status": "unavailable", "message": str(service.refuse(error))}, 503)
        return JSONResponse({"status": "ok"})

    async def metrics(request: Request) -> Response:
        return Response(service.metrics.render(), media_type="text/plain; version=0.0.4")

    return [Route("/healthz", health), Route("/metrics", keyed(service, metrics))]
