"""Limits on a request's headers, for which uvicorn would wait for ever and of which it would keep any amount."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_SECONDS = 10
MAX_HEADER_BYTES = 64 * 1024


class LimitedProtocol(HttpToolsProtocol):
    _timer: asyncio.TimerHandle | None = None  # runs while headers are awaited
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # ASGI tells of a closed connection only to a task that waits for it. This is `state.gone`, of a websocket too.
        self.app_state = self.app_state | {"gone": transport.is_closing}
        self._await_headers()

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._await_headers()
        if self._timer:
            # The parser gets no more than there is room for, or headers of any size would pass if they came at once.
            room = MAX_HEADER_BYTES - self._header_bytes
            head, data = data[:room], data[room:]
            self._header_bytes += len(head)
            super().data_received(head)
        if not data or self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        if self._timer:
            self.send_400_response(f"The headers are larger than {MAX_HEADER_BYTES // 1024} KiB.")
        else:
            super().data_received(data)

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _await_headers(self) -> None:
        self._timer = self._timer or self.loop.call_later(HEADER_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._header_bytes = None, 0
