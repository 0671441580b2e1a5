"""The websocket protocol. Each frame from the client gets one frame back, in order.

Frames that nobody asked for, which tell of a live chat, go only to a client whose hello has "push".
"""

import asyncio
import json
import logging
import secrets
from contextlib import suppress
from functools import partial

from pydantic_core import from_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from threadline.engine.channels.web.live.feed import Feed, Frame, message_fields
from threadline.engine.channels.web.live.turns import LiveTurn, Relayed
from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.service import Service
from threadline.engine.storage.records import MessageId, StoredTurn
from threadline.engine.storage.sessions import token_key

log = logging.getLogger("threadline.server")

PUBLIC_FIELDS = (
    "text",
    "reply",
    "action",
    "destination",
    "confidence",
    "shift",
    "answer_type",
    "buttons",
    "masked",
    "signed_out",
)
MAX_ID_LENGTH = 128
SEND_SECONDS = 30
REFUSAL_PAUSE_SECONDS = 0.002
NORMAL, POLICY, TRY_LATER = 1000, 1008, 1013  # close codes


async def serve_socket(service: Service, socket: WebSocket) -> None:
    if not service.access.allows_origin(socket):
        service.metrics.errors.labels("origin").inc()
        log.warning("origin_refused", extra={"fields": {"origin": socket.headers["origin"][:200]}})
        await socket.close(POLICY)  # Before the handshake, this is a 403.
        return
    with suppress(WebSocketDisconnect, TimeoutError):  # The client has gone, or has stopped reading.
        await socket.accept()
        await Connection(service, socket).run()


class Connection:
    def __init__(self, service: Service, socket: WebSocket) -> None:
        self._service, self._socket = service, socket
        self._address = service.access.address(socket)
        self._key: str | None = None
        self._place = socket.query_params.get("place", "")[:MAX_ID_LENGTH]
        self._stranger = secrets.token_hex(8)  # what its frames are counted under, apart from messages
        self._feed: Feed | None = None
        self._speaking = asyncio.Lock()

    async def run(self) -> None:
        try:
            with self._service.limits.socket(self._address), self._service.metrics.sockets.track_inprogress():
                while (data := await self._receive()) is not None:
                    with self._service.under_way():
                        async with self._speaking:
                            answer = await self._answer(data)
                            await self._send(answer)
                    # Frames that are already here are read without a pause, so a flood would keep the loop to itself.
                    await asyncio.sleep(REFUSAL_PAUSE_SECONDS if answer["type"] == "error" else 0)
        except RefusedError as refusal:
            await self._send(self._error(refusal, None))
            await self._close(TRY_LATER, str(refusal))
        finally:
            self._attach(None)

    def _attach(self, key: str | None, push: bool = False) -> None:
        if self._feed:
            self._feed.close()
        self._key = key
        self._feed = Feed(self._service, key, self._send, self._speaking) if key and push else None

    async def _receive(self) -> str | bytes | None:
        seconds = self._service.settings.idle_seconds
        try:
            async with asyncio.timeout(seconds):
                event = await self._socket.receive()
        except TimeoutError:
            await self._close(NORMAL, f"Idle for {seconds:g} seconds. Connect again to resume.")
            return None
        return None if event["type"] == "websocket.disconnect" else event.get("text") or event.get("bytes") or ""

    async def _send(self, frame: Frame) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            with suppress(RuntimeError):  # uvicorn has closed the socket meanwhile, as the next receive will say.
                await self._socket.send_text(json.dumps(frame))

    async def _close(self, code: int, reason: str) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            with suppress(RuntimeError):
                await self._socket.close(code, reason)

    async def _answer(self, data: str | bytes) -> Frame:
        frame = _parse(data)
        kind, message_id = frame.get("type"), _message_id(frame)
        try:
            self._service.check_running()
            self._service.limits.spend((kind == "message" and self._key) or self._stranger, self._address)
            match kind:
                case "message":
                    return await self._message(message_id, frame.get("text"), late=frame.get("late") is True)
                case "hello":
                    return await self._hello(frame.get("session"), push=frame.get("push") is True)
                case "rate":
                    return await self._rate(frame.get("seq"), frame.get("helpful", ...))
                case "leave":
                    return await self._leave()
                case "end":
                    return await self._end()
                case "ping":
                    return {"type": "pong"}
            kinds = "hello, message, rate, leave, end or ping"
            raise RefusedError("bad_request", f"A frame is a JSON object whose 'type' is {kinds}.")
        except Exception as error:
            return self._error(error, message_id)

    async def _hello(self, token: object, push: bool) -> Frame:
        if not isinstance(token, str | None):
            raise RefusedError("bad_request", "'session' must be the token that an earlier 'ready' gave.")
        store = self._service.store

        def resume() -> tuple[str, list[Frame]]:
            if token and (history := store.history(token_key(token))) is not None:
                return token, [self._record(stored) for stored in history]
            return store.issue(), []

        caller = self._service.caller(token_key(token) if token else "", self._address, self._socket.state.gone)
        issued, history = await self._service.threads.run(resume, caller)
        if history:
            self._service.note_under_way(token_key(issued))
        self._attach(token_key(issued), push)
        ready = {"type": "ready", "session": issued, "history": history}
        if self._feed and history:
            live = await self._feed.read()
            return ready | {"live": live} if self._feed.involved else ready
        return ready

    async def _message(self, message_id: MessageId | None, text: object, late: bool) -> Frame:
        if message_id is None or not isinstance(text, str):
            raise RefusedError(
                "bad_request", f"A message needs 'text', and an 'id' of 1 to {MAX_ID_LENGTH} characters."
            )
        key, gone = self._session(), self._socket.state.gone
        turn = partial(self._service.turn, key, text, message_id, self._place, late, self._address, gone=gone)
        if not self._feed:
            return {"type": "reply"} | self._record(await turn())
        live = LiveTurn(self._service.bot, key, text, message_id, self._feed.involved)
        try:
            stored = await turn(around=live.around)
        except Relayed as relayed:
            self._service.note_under_way(key)
            self._feed.note_change()
            return {"type": "sent"} | message_fields(relayed.message)
        if live.waiting:
            await self._feed.note_turn()
        return {"type": "reply"} | self._record(stored)

    async def _rate(self, seq: object, helpful: object) -> Frame:
        if type(seq) is not int or not isinstance(helpful, bool | None):
            raise RefusedError("bad_request", "A rating needs a reply's 'seq', and 'helpful': true, false or null.")
        if not await self._service.threads.run(partial(self._service.store.rate, self._session(), seq, helpful)):
            raise RefusedError("bad_request", "This chat has no reply with that 'seq'.")
        return {"type": "rated", "seq": seq, "helpful": helpful}

    async def _leave(self) -> Frame:
        self._session()
        if not self._feed:
            raise RefusedError("bad_request", "Only a client whose hello has 'push' is ever in the queue.")
        return {"type": "left"} | await self._feed.leave_queue()

    def _session(self) -> str:
        if not self._key:
            raise RefusedError("no_session", "There is no session on this socket. Send 'hello' first.")
        return self._key

    async def _end(self) -> Frame:
        if key := self._key:
            await self._service.threads.run(lambda: self._service.store.end(key))
        self._attach(None)
        return {"type": "ended"}

    def _record(self, stored: StoredTurn) -> Frame:
        record = stored.turn.to_dict()
        shown = record if self._service.settings.inspector else {name: record[name] for name in PUBLIC_FIELDS}
        rating = {} if stored.rating is None else {"helpful": stored.rating}
        return {"id": stored.id, "seq": stored.seq} | shown | rating

    def _error(self, error: Exception, message_id: MessageId | None) -> Frame:
        refusal = self._service.refuse(error)
        frame: Frame = {"type": "error", "id": message_id, "code": refusal.code, "message": str(refusal)}
        return frame | {"retry_after": refusal.retry_after} if refusal.retry_after else frame


def _parse(data: str | bytes) -> Frame:
    """Empty for anything but a JSON object in a text frame."""
    with suppress(ValueError):
        if isinstance(data, str) and isinstance(frame := from_json(data, cache_strings=False), dict):
            return frame
    return {}


def _message_id(frame: Frame) -> MessageId | None:
    value = frame.get("id")
    return value if type(value) in (str, int) and 0 < len(str(value)) <= MAX_ID_LENGTH else None
