"""Erase a visitor's data: find it, show what will go, and then erase what is ticked."""

from starlette.responses import Response

from threadline.engine.channels import visitor_data
from threadline.engine.channels.console.conversations import finding
from threadline.engine.channels.console.templates import counted
from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.channels.visitor_data import Holdings
from threadline.engine.storage.conversations import links
from threadline.engine.tickets import tickets
from threadline.engine.tickets.finding import FEWEST_DIGITS, PHONE, number_in

TEMPLATE = "conversations/erase.html"
MOST_AT_ONCE = 200


def begin(visit: Visit) -> Response:
    """With the data of one session or ticket, or with a form to look for some."""
    key, number = visit.text("session"), visit.number("ticket")
    if not key and not number:
        return visit.page(TEMPLATE, groups=None)
    return _preview(visit, visitor_data.held(visit.database, [key] if key else [], [number] if number else []))


def find(visit: Visit) -> Response:
    """A form that is posted, so that the address stays out of browsers' histories and proxies' logs."""
    who = visit.text("who").removeprefix("mailto:").strip("<>")
    if "@" in who or (PHONE.fullmatch(who) and sum(map(str.isdigit, who)) >= FEWEST_DIGITS):
        return _preview(visit, visitor_data.held_under(visit.database, who))
    if number := number_in(who):
        return _preview(visit, visitor_data.held(visit.database, numbers=[number]))
    return visit.page(TEMPLATE, 400, "Give an e-mail address, a phone number or a ticket's number.", groups=None)


def erase(visit: Visit) -> Response:
    keys, numbers = ([str(value) for value in visit.form.getlist(name)] for name in ("session", "ticket"))
    wanted = [number for number in map(number_in, numbers) if number]
    if not (keys or wanted) or not all(map(str.isprintable, keys)):
        raise PageError(400, "Nothing was ticked, so nothing was erased.")
    erased = visitor_data.erase(visit.database, visitor_data.held(visit.database, keys, wanted))
    what = f"{counted(erased.turns + erased.live_messages, 'message')} and {counted(erased.tickets, 'ticket')}"
    visit.record(f"Erased a visitor's data: {what}")
    return visit.redirect("conversations", f"Erased {what}.")


def _preview(visit: Visit, holdings: Holdings) -> Response:
    """Each group is erased whole or not at all: a session with its tickets, or a ticket that has no session."""
    database = visit.database
    summaries, found = finding.of_sessions(database, holdings.keys), tickets.among(database, holdings.tickets)
    key_of = {link.ticket: link.key for link in links(database, holdings.keys)}
    groups = [
        ("session", key, [s for s in summaries if s.key == key], [t for t in found if key_of.get(t.number) == key])
        for key in holdings.keys
    ]
    groups += [("ticket", str(ticket.number), [], [ticket]) for ticket in found if ticket.number not in key_of]
    groups = [(field, value, talks, own) for field, value, talks, own in groups if talks or own]
    return visit.page(TEMPLATE, groups=groups[:MOST_AT_ONCE], more=len(groups) > MOST_AT_ONCE)
