"""Tickets: find them, read one, assign it, close it and open it again."""

import time
from pathlib import Path
from urllib.parse import quote

from starlette.responses import Response

from threadline.engine.channels.console.conversations.finding import of_sessions
from threadline.engine.channels.console.conversations.listing import Paging
from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import StoreError, ThreadlineError
from threadline.engine.language.english.contacts import EMAIL
from threadline.engine.staff import members
from threadline.engine.storage.conversations import links
from threadline.engine.tickets import finding, outbox, tickets
from threadline.engine.tickets.tickets import Ticket

section = Section(Path(__file__).parent)

VIEWS: dict[finding.Standing, str] = {
    "open": "Open",
    "mine": "Mine",
    "unassigned": "Unassigned",
    "closed": "Closed",
    "all": "All",
}


@section.get("tickets", "desk", menu="Tickets")
def listed(visit: Visit) -> Response:
    database, words, name, paging = visit.database, visit.text("q"), visit.member.name, Paging(visit)
    view: finding.Standing = next((view for view in VIEWS if view == visit.text("show")), "open")
    shared = {"views": VIEWS, "view": view, "paging": paging, "names": _names(visit)}
    try:
        found = finding.search(database, words, view, name, paging.size, paging.skip)
    except StoreError:
        raise
    except ThreadlineError as error:
        return visit.page("tickets/list.html", 400, str(error), **shared)
    if paging.skip and not found:
        return visit.redirect(paging.link(1))
    tally, unsent = finding.tally(database, words, name), {number for number, _, _ in outbox.states(database)}
    return visit.page("tickets/list.html", 200, "", found=found, tally=tally, unsent=unsent, **shared)


@section.get("tickets/{number}", "desk")
def one(visit: Visit) -> Response:
    return _shown(visit, _ticket(visit))


@section.post("tickets/{number}/assign", "desk")
def assign(visit: Visit) -> Response:
    ticket, name, names = _ticket(visit), visit.text("to"), _names(visit)
    if name and name not in names:
        return _shown(visit, ticket, 400, "That colleague no longer has an account. Choose another.")
    if not tickets.assign(visit.database, ticket.number, name or None, instead_of=visit.text("was")):
        return _shown(visit, _ticket(visit), 409, "A colleague has just changed who has this ticket. Look again.")
    visit.record(f"Assigned ticket {ticket.number} to {name or 'nobody'}")
    whose = "yours" if name == visit.member.name else f"with {names[name]}" if name else "unassigned"
    return visit.redirect(f"tickets/{ticket.number}", f"Ticket {ticket.number} is now {whose}.")


@section.post("tickets/{number}/close", "desk")
def close(visit: Visit) -> Response:
    number = _ticket(visit).number
    if tickets.close(visit.database, number, time.time()):
        visit.record(f"Closed ticket {number}")
    return visit.redirect("tickets", f"Ticket {number} is closed.")


@section.post("tickets/{number}/reopen", "desk")
def reopen(visit: Visit) -> Response:
    number = _ticket(visit).number
    if tickets.reopen(visit.database, number):
        visit.record(f"Reopened ticket {number}")
    return visit.redirect(f"tickets/{number}", f"Ticket {number} is open again.")


def _ticket(visit: Visit) -> Ticket:
    found = tickets.among(visit.database, [visit.number("number")])
    if not found:
        raise PageError(404, "There is no such ticket. It may have been erased.")
    return found[0]


def _names(visit: Visit) -> dict[str, str]:
    return {member.name: member.shown for member in members.listed(visit.database)}


def _shown(visit: Visit, ticket: Ticket, status: int = 200, problem: str = "") -> Response:
    link = next(iter(links(visit.database, tickets=[ticket.number])), None)
    is_kept = link and any(talk.started == link.started for talk in of_sessions(visit.database, [link.key]))
    return visit.page(
        "tickets/one.html",
        status,
        problem,
        ticket=ticket,
        names=_names(visit),
        notices=outbox.states(visit.database, ticket.number),
        conversation=link if is_kept else None,
        reach=_way_to_reach(ticket),
    )


def _way_to_reach(ticket: Ticket) -> str:
    """A link that writes to the visitor or rings them."""
    if EMAIL.fullmatch(ticket.contact):
        return f"mailto:{quote(ticket.contact, safe='@')}?subject={quote(f'Your question (ticket {ticket.number})')}"
    dialled = "".join(sign for sign in ticket.contact if sign in "+0123456789")
    return f"tel:{dialled}" if finding.PHONE.fullmatch(ticket.contact) else ""
