"""Serve a page's files, with the headers that keep a browser strict about them."""

import os
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Windows' registry may call a script plain text, which a browser then refuses to run.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class Files(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder)

    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if "content-type" in response.headers and (media_type := MEDIA_TYPES.get(Path(full_path).suffix)):
            response.headers["content-type"] = f"{media_type}; charset=utf-8"
        return response


class SecurityHeaders:
    """By default a browser asks each time, so that it never mixes the files of two versions."""

    def __init__(self, app: ASGIApp, policy: str, referrer: str = "no-referrer", cache: str = "no-cache") -> None:
        self._app = app
        self._headers = [
            (b"content-security-policy", policy.encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", referrer.encode()),
            (b"cache-control", cache.encode()),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers]
            await send(message)

        await self._app(scope, receive, send_with_headers)
