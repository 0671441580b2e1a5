"""Tickets as staff read them."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from threadline.engine.language.english.words import clean
from threadline.engine.tickets.tickets import Ticket

WEBHOOK_FORMAT = 1


def as_table(tickets: Sequence[Ticket]) -> str:
    rows = [("Ticket", "Opened", "Status", "Contact", "Subject")]
    rows += [(str(t.number), _local(t.opened), _status(t), clean(t.contact), clean(t.subject)) for t in tickets]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def in_full(ticket: Ticket, notices: Sequence[tuple[str, str]] = ()) -> str:
    fields = [
        ("Status", _status(ticket)),
        ("Opened", _local(ticket.opened)),
        ("Contact", ticket.contact),
        ("Signed in", ticket.account),
        ("Assigned to", ticket.assignee),
        *((channel.capitalize(), state) for channel, state in notices),
    ]
    lines = [f"Ticket {ticket.number}: {clean(ticket.subject)}"]
    lines += [f"{name}: {clean(value)}" for name, value in fields if value] + [""]
    for turn in ticket.transcript:
        lines.append(f"{turn['role'].capitalize() + ':':6}" + "\n      ".join(map(clean, turn["text"].splitlines())))
    return "\n".join(lines)


def as_json(ticket: Ticket) -> dict[str, Any]:
    times = {"opened": ticket.opened, "closed": ticket.closed}
    moments = {name: at and datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds") for name, at in times.items()}
    fields = {name: value for name, value in vars(ticket).items() if name != "assignee"}  # Staff's names stay inside.
    return {"format": WEBHOOK_FORMAT, "text": one_line(ticket)} | fields | moments


def one_line(ticket: Ticket) -> str:
    """With none of the user's words, since chat services read markup."""
    return f"Ticket {ticket.number} is waiting for a person."


def _status(ticket: Ticket) -> str:
    return "open" if ticket.closed is None else "closed"


def _local(at: float) -> str:
    return datetime.fromtimestamp(at).astimezone().strftime("%Y-%m-%d %H:%M %Z")
