"""Rasa's REST channel and its /model/parse, so that a client written for Rasa works unchanged."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from datetime import datetime
from typing import Any

from pydantic_core import from_json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from threadline.engine.channels.web.rasa_entities import rasa_entities
from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.service import Service
from threadline.engine.channels.web.settings import MAX_FRAME_BYTES
from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.payloads import read_payload
from threadline.engine.conversation.turn import checked
from threadline.engine.conversation.understand import Part, understand
from threadline.engine.conversation.verdict import judge
from threadline.engine.language.english.secrets import Message
from threadline.engine.storage.sessions import name_key
from threadline.engine.types.state import State

FALLBACK = "nlu_fallback"
RESTARTS = ("/restart", "/session_start")
BODY_SECONDS = 10


def rasa_routes(service: Service, built_in: Container[str]) -> list[BaseRoute]:
    """`built_in` names the packs that come with the product."""

    async def webhook(request: Request) -> Response:
        body = await _body(request)
        # Callers who give no sender do not share a conversation: each gets a name of its own.
        sender = secrets.token_hex(16) if body.get("sender") in (None, "") else body["sender"]
        if type(sender) not in (str, int):
            raise RefusedError("bad_request", "'sender' must be a string.")
        key, text = name_key(str(sender)), _text(body, "message")
        address = service.access.address(request)
        service.limits.spend(key, address)
        messages: list[dict[str, Any]] = []
        if text.strip() in RESTARTS:
            await service.threads.run(lambda: service.store.end(key), service.caller(key, address))
        else:
            turn = (await service.turn(key, text, address=address, gone=request.state.gone)).turn
            buttons = {"buttons": [vars(button) for button in turn.buttons]} if turn.buttons else {}
            messages.append({"recipient_id": str(sender), "text": turn.reply, **buttons})
        if request.query_params.get("stream", "").lower() == "true":
            return Response("".join(json.dumps(message) + "\n" for message in messages), media_type="text/event-stream")
        return JSONResponse(messages)

    async def model_parse(request: Request) -> Response:
        text = _text(await _body(request), "text")
        checked(text)
        caller = service.caller("", service.access.address(request), request.state.gone)
        service.limits.spend(None, caller.address)
        return JSONResponse(await service.threads.run(lambda: parse(service.bot.agent, text, built_in), caller, "turn"))

    async def status(request: Request) -> Response:
        return JSONResponse({"status": "ok"})

    return [
        Route("/webhooks/rest/webhook", keyed(service, webhook), methods=["POST"]),
        Route("/model/parse", keyed(service, model_parse), methods=["POST"]),
        Route("/webhooks/rest/", keyed(service, status)),
    ]


def keyed(
    service: Service, endpoint: Callable[[Request], Awaitable[Response]]
) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint that needs the key, and whose failures have the shape of Rasa's."""

    async def guarded(request: Request) -> Response:
        try:
            service.access.require_key(request)
            service.check_running()
            with service.under_way():
                return await endpoint(request)
        except Exception as error:
            refusal = service.refuse(error)
        body = {"status": "failure", "code": refusal.status, "reason": refusal.code, "message": str(refusal)}
        if wait := refusal.retry_after:
            return JSONResponse(body | {"retry_after": wait}, refusal.status, {"Retry-After": str(wait)})
        return JSONResponse(body, refusal.status, {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else None)

    return guarded


def parse(agent: Agent, text: str, built_in: Container[str] = ()) -> dict[str, Any]:
    """Route a text with no context. No handler runs, and nothing is stored."""
    cleaned = checked(text)
    if payload := read_payload(agent, cleaned):
        ranking = {payload.destination: 1.0}
    else:
        ranking = understand(Analyser(agent), Part(Message(cleaned), 0), State()).ranking
    verdict = judge(ranking, agent.small_talk)
    best = FALLBACK if verdict.action == "decline" else verdict.destination
    others = {label: p for label, p in ranking.items() if label not in (best, OUT_OF_SCOPE, VAGUE)}
    # A bot that was imported keeps the names that its clients know.
    own, *more = {label.partition("/")[0] for label in agent.knowledge.destinations} - {"common"}
    prefix = "" if more or own in built_in else f"{own}/"
    intents = [
        {"name": name.removeprefix(prefix), "confidence": round(probability, 4)}
        for name, probability in ({best: verdict.confidence} | others).items()
    ]
    zones = (pack.context.time_zone for pack in agent.handlers.packs.values())
    entities = rasa_entities(agent, text, datetime.now(next(filter(None, zones), None)))
    return {"text": text, "intent": intents[0], "intent_ranking": intents, "entities": entities}


async def _body(request: Request) -> dict[str, Any]:
    data = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > MAX_FRAME_BYTES:
                    raise RefusedError("too_long", f"The body is larger than {MAX_FRAME_BYTES // 1024} KiB.")
    except (TimeoutError, ClientDisconnect):
        raise RefusedError("timeout", f"The body did not arrive within {BODY_SECONDS} seconds.") from None
    with suppress(ValueError):
        if isinstance(body := from_json(data, cache_strings=False), dict):
            return body
    raise RefusedError("bad_request", "The body must be a JSON object, in UTF-8.")


def _text(body: dict[str, Any], name: str) -> str:
    if not isinstance(text := body.get(name), str):
        raise RefusedError("bad_request", f"The body needs '{name}', as a string.")
    return text
