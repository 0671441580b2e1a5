"""Live chat: the desk, the news that every page of the console waits for, and what staff do with a chat."""

import time
from collections.abc import Callable
from pathlib import Path

from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.live import views
from threadline.engine.channels.console.live.suggestions import suggestions
from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.channels.web.live.chores import carry_news, prune_chats, sweep_chats
from threadline.engine.channels.web.live.news import news_of
from threadline.engine.live import desk, hiding, overview, presence
from threadline.engine.staff import sign_ins

section = Section(Path(__file__).parent, header="live/header.html", chores=[carry_news, sweep_chats, prune_chats])

HOLD_SECONDS = 5  # that a call for news waits. Each call shows that the browser is still there.
LONGEST_MESSAGE = 4000
LONGEST_ID = 64


@section.get("live", "desk", menu="Live chat")
def desk_page(visit: Visit) -> Response:
    return visit.page("live/desk.html", longest=LONGEST_MESSAGE)


@section.post("live/news", "desk")
async def news(visit: Visit) -> Response:
    """Answers once there is something after `revision`. A hidden tab's timers are slowed, but not its requests."""
    service = visit.service
    await visit.in_thread(lambda: presence.keep(visit.database, visit.token, time.time()))
    if visit.text("revision"):
        await news_of(service).beyond(visit.number("revision"), HOLD_SECONDS, lambda: service.stopping)
    if service.stopping:
        raise PageError(503, "The server is restarting.")
    return await visit.in_thread(lambda: _desk(visit))


@section.post("live/availability", "desk")
async def switch(visit: Visit) -> Response:
    if (wanted := visit.text("available")) not in ("true", "false"):
        raise PageError(400, "'available' must be true or false.")
    return await _change(
        visit, lambda now: presence.switch(visit.database, visit.token, visit.member.name, wanted == "true", now)
    )


@section.get("live/chats/{chat}", "desk")
def one_chat(visit: Visit) -> Response:
    return JSONResponse(views.chat(overview.transcript(visit.database, visit.number("chat")), visit.member))


@section.get("live/chats/{chat}/suggestions", "desk")
def suggested(visit: Visit) -> Response:
    transcript = overview.transcript(visit.database, visit.number("chat"))
    found = suggestions(visit.service.bot.agent, transcript, time.time())
    return JSONResponse({"suggestions": list(map(vars, found))})


@section.post("live/chats/{chat}/take", "desk")
async def take(visit: Visit) -> Response:
    number = visit.number("chat")
    return await _change(
        visit, lambda now: desk.take(visit.database, number, visit.member, now), f"Took the chat with visitor {number}"
    )


@section.post("live/chats/{chat}/say", "desk")
async def say(visit: Visit) -> Response:
    number, sent_as, typed = visit.number("chat"), visit.text("id"), visit.text("text")
    if not 0 < len(sent_as) <= LONGEST_ID:
        raise PageError(400, f"A message needs an 'id' of 1 to {LONGEST_ID} characters.")
    if len(typed) > LONGEST_MESSAGE:
        raise PageError(400, f"That is longer than {LONGEST_MESSAGE:,} characters. Please send it in parts.")

    def store(now: float) -> None:
        if not (text := hiding.from_staff(typed, visit.service.bot.agent.handlers.number_patterns)):
            raise PageError(400, "The message is empty.")
        desk.say(visit.database, number, visit.member, text, sent_as, now)

    return await _change(visit, store)


@section.post("live/chats/{chat}/pass", "desk")
async def pass_on(visit: Visit) -> Response:
    number, to = visit.number("chat"), visit.text("to")
    done = f"Passed the chat with visitor {number} to {to}"
    return await _change(visit, lambda now: desk.pass_on(visit.database, number, visit.member, to, now), done)


@section.post("live/chats/{chat}/close", "desk")
async def hand_back(visit: Visit) -> Response:
    number = visit.number("chat")
    done = f"Closed the chat with visitor {number}"
    return await _change(visit, lambda now: desk.hand_back(visit.database, number, visit.member, now), done)


async def _change(visit: Visit, change: Callable[[float], None], done: str = "") -> Response:
    """Make a change, and answer with the desk as it then stands. `done` goes to the log of who changed what."""

    def make() -> None:
        presence.keep(visit.database, visit.token, time.time())
        change(time.time())
        if done:
            visit.record(done)

    await visit.in_thread(make)
    news_of(visit.service).hurry()
    return await visit.in_thread(lambda: _desk(visit))


def _desk(visit: Visit) -> Response:
    visit.signed_in = sign_ins.holder(visit.database, visit.token)  # They may have signed out during the wait.
    now = time.time()
    return JSONResponse(views.desk(overview.overview(visit.database, now), visit.member, now))
