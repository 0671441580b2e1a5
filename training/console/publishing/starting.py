"""Start one's own content on a bot that has only built-in content, and choose among several packs."""

from starlette.responses import Response

from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import ThreadlineError
from threadline.training.console.publishing.choosing import COOKIE, chosen_pack, draft_of
from threadline.training.console.publishing.section import section
from threadline.training.console.publishing.showing import live_state
from threadline.training.editing.own import in_plain_words
from threadline.training.editing.starting import LONGEST_TITLE, start_pack

BASES = {
    "library": ("A library", "Ready-made answers on borrowing, hours, printing and more. You fill in your own facts."),
    "telecom": (
        "A phone or internet provider",
        "Ready-made answers on bills, plans and faults. You fill in your own facts.",
    ),
    "samples": ("Something else", "Three made-up sample subjects, for you to replace with your own."),
}


@section.get("publish/start", "editor")
def offer(visit: Visit, problem: str = "") -> Response:
    if own := chosen_pack(visit):
        return visit.page("publishing/started.html", own=own, live=live_state(visit, own), problem=problem)
    usual = next(map(str, visit.service.bot.sources), "library")
    values = {"bases": BASES, "base": visit.text("base", usual), "longest": LONGEST_TITLE}
    return visit.page("publishing/start.html", status=400 if problem else 200, problem=problem, **values)


@section.post("publish/start", "editor")
def start(visit: Visit) -> Response:
    if chosen_pack(visit):
        return offer(visit, "This bot has content of its own already, so nothing new was started.")
    base = visit.text("base")
    try:
        start_pack(visit.service.bot.sources, visit.database, visit.text("title"), None if base == "samples" else base)
    except ThreadlineError as error:
        return offer(visit, in_plain_words(error))
    visit.record("Started the bot's own content, in place of the built-in content")
    return visit.redirect("publish/start")


@section.post("publish/choose", "editor")
def choose(visit: Visit) -> Response:
    own, menu = draft_of(visit).own, visit.templates.globals["menu"]
    back = next((entry.path for entry in menu if entry.path == visit.text("back")), "publish")  # type: ignore[attr-defined]
    response = visit.redirect(back, f"You are now editing {own.pack().title}.")
    visit.set_cookie(response, COOKIE, own.key, 365 * 86400, "/")
    return response
