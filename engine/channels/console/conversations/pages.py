"""Conversations: search them, read one, and see why the bot replied as it did."""

import math
from functools import partial
from pathlib import Path

from starlette.responses import Response

from threadline.engine.channels.console.conversations import erasing, finding, transcript, why
from threadline.engine.channels.console.conversations.listing import Days, Paging, subject_title
from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import StoreError, ThreadlineError
from threadline.engine.language.redaction import details
from threadline.engine.storage import outcomes
from threadline.engine.storage.conversations import links
from threadline.engine.storage.searching import terms

section = Section(Path(__file__).parent)

FILTERS = ("from", "to", "outcome", "subject", "rated", "handed")
TURNS_ON_A_PAGE = 300


@section.get("conversations", "desk", menu="Conversations")
def listed(visit: Visit) -> Response:
    agent, paging = visit.service.bot.agent, Paging(visit)
    subjects = [(id, one.title) for id, one in agent.destinations.items() if id not in agent.small_talk]
    subjects.sort(key=lambda subject: subject[1].casefold())
    for other in dict.fromkeys([outcomes.NO_SUBJECT, visit.text("subject")]):
        if other and other not in dict(subjects):
            subjects.append((other, subject_title(agent, other)))
    page = partial(
        visit.page,
        "conversations/list.html",
        subjects=subjects,
        filtered=any(map(visit.text, FILTERS)),
        paging=paging,
        subject_title=partial(subject_title, agent),
        button_title=partial(transcript.button_title, agent),
        seeks_contact=bool(details(visit.text("q")[:300])),
    )
    try:
        found, total = finding.search(visit.database, _wanted(visit), paging.size, paging.skip)
    except StoreError:
        raise
    except ThreadlineError as error:
        return page(status=400, problem=str(error), found=[], total=0)
    return page(found=found, total=total) if found or not paging.skip else visit.redirect(paging.link(1))


section.get("conversations/erase", "admin")(erasing.begin)
section.post("conversations/erase/find", "admin")(erasing.find)
section.post("conversations/erase", "admin")(erasing.erase)


@section.get("conversations/{key}", "desk")
def one(visit: Visit) -> Response:
    key, paging = visit.text("key"), Paging(visit, TURNS_ON_A_PAGE)
    found = transcript.read(visit.database, visit.service.bot.agent, key, _started(visit), paging.size, paging.skip)
    if not found:
        kept = f"Conversations are deleted after {visit.service.settings.retention_days:g} days"
        raise PageError(404, f"There is no such conversation. {kept}, or sooner if an admin erases them.")
    tickets = [link.ticket for link in links(visit.database, [key]) if link.started == found.started]
    return visit.page("conversations/one.html", key=key, talk=found, tickets=tickets, paging=paging, why=why.explain)


def _wanted(visit: Visit) -> finding.Wanted:
    days, outcome, rated = Days.asked(visit), visit.text("outcome"), visit.text("rated")
    handed_over = {"": None, "yes": True, "no": False}
    if outcome not in ("", *outcomes.QUESTIONS) or rated not in ("", *finding.RATED):
        raise PageError(400, "Choose each filter from its list.")
    words, subject = terms(visit.text("q")), visit.text("subject")
    return finding.Wanted(days.start, days.end, words, outcome, subject, rated, handed_over.get(visit.text("handed")))


def _started(visit: Visit) -> float | None:
    try:
        started = float(visit.text("started"))
    except ValueError:
        return None
    return started if math.isfinite(started) else None
