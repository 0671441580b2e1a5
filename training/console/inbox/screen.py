"""Gather what the inbox's page shows."""

import math
from collections.abc import Sequence
from typing import Any

from starlette.responses import Response

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import FileError
from threadline.knowledge.loader import join, read_packs
from threadline.training.console.inbox.form import Line, lines_sent
from threadline.training.console.inbox.listing import Example, Pile, examples, piles
from threadline.training.console.inbox.nearest import forms_of, nearest, search
from threadline.training.console.inbox.saving import LONGEST_WORDING
from threadline.training.console.inbox.sifting import MOST_TURNS, coverage
from threadline.training.console.inbox.tables import connected
from threadline.training.console.publishing.choosing import chosen_pack
from threadline.training.editing.own import in_plain_words
from threadline.training.review import flagged
from threadline.training.review.groups import GROUP_WORDINGS
from threadline.training.review.personal import impersonal
from threadline.training.review.settled import Settled

PAGE = 20
REASONS = {  # in staff's words, with the tag's colour
    flagged.DECLINED: ("Declined", ""),
    flagged.CLARIFIED: ("Unsure", "warn"),
    flagged.NONE_OF_THESE: ("No choice fitted", "warn"),
    flagged.NO_FACT: ("Missing fact", "warn"),
    flagged.REJECTED: ("Called wrong", "bad"),
    flagged.UNHELPFUL: ("Rated unhelpful", "bad"),
}


def settled_now(visit: Visit) -> Settled:
    """By the files, since the running bot is some seconds behind a decision or its undoing."""
    try:
        packs = read_packs(visit.service.bot.sources)
        return Settled.of(packs, join(packs))
    except FileError as error:
        raise PageError(
            409, f"Your bot's content has a fault that must be mended first. {in_plain_words(error)}"
        ) from error


def screen(visit: Visit, status: int = 200, problem: str = "", doubted: bool = False) -> Response:
    agent, sent = visit.service.bot.agent, lines_sent(visit)
    settled = settled_now(visit)
    with connected(visit.database) as connection:
        covered, found = coverage(connection), piles(connection, settled)
        pages = max(1, math.ceil(len(found) / PAGE))
        page = min(max(1, visit.number("page", 1)), pages)
        listed = found[(page - 1) * PAGE : page * PAGE]
        rows = [(pile, one) for pile in listed for one in examples(connection, agent, pile.wordings[:1])]
        asked_for = _holding(found, [line.mark for line in sent] or [visit.text("question")])
        chosen = asked_for or next(iter(listed), None)
        shown = list(examples(connection, agent, chosen.wordings[:GROUP_WORDINGS])) if chosen else []
    return visit.page(
        "inbox/inbox.html",
        status=status,
        problem=problem,
        rows=rows,
        total=len(found),
        page=page,
        pages=pages,
        covered=covered,
        most=MOST_TURNS,
        reasons=REASONS,
        own=chosen_pack(visit),
        chosen=chosen,
        group=_group(visit, shown, sent if asked_for else None, doubted) if shown else None,
    )


def _holding(found: Sequence[Pile], marks: Sequence[str]) -> Pile | None:
    return next((pile for pile in found if any(wording.mark in marks for wording in pile.wordings)), None)


def _group(visit: Visit, shown: Sequence[Example], sent: Sequence[Line] | None, doubted: bool) -> dict[str, Any]:
    """`sent` is this group's form as it came back, if it did."""
    agent, typed = visit.service.bot.agent, {line.mark: line for line in sent or ()}
    lines = [
        typed.get(one.mark) or Line(one.mark, impersonal(one.text), True, bool(one.follows))
        for one in (example.flagged for example in shown)
    ]
    find = visit.text("find")[:LONGEST_WORDING] if sent else ""
    choices = search(visit.service.bot, find) if find else nearest(agent, [one.flagged for one in shown])
    forms = forms_of(visit.service.bot, [one for one in choices if one.refused or not one.teachable])
    return {
        "lines": list(zip(lines, shown, strict=True)),
        "find": find,
        "choices": choices,
        "forms": forms,
        "filling": next((forms.get(one.name) for one in choices[:1] if not (find or one.teachable)), "") or "facts",
        "answer": visit.text("answer") if sent else "",
        "doubted": doubted or bool(sent and visit.text("vouched")),
        "no_fact": any(flagged.NO_FACT in example.flagged.reasons for example in shown),
    }
