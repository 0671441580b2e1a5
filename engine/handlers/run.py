"""The engine's side of a `Call`: where each detail comes from, and what the run leaves behind."""

import hashlib
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NoReturn

from threadline.engine.handlers.pack import PackContext
from threadline.engine.language.english import phrases, references, sentences
from threadline.engine.language.english.mentions import named_value
from threadline.engine.language.english.negation import Wishes
from threadline.engine.language.english.secrets import MASK, Message
from threadline.engine.language.english.values import blanked, find_value
from threadline.engine.language.redaction import redact
from threadline.engine.storage.store import Store
from threadline.engine.types.kinds import CHOICE, CHOICES, CONFIRMATION, CONTACT, HIDDEN
from threadline.engine.types.tasks import MOST_DETAILS, Detail, Focus, HandlerState, Remembered, Task

MOST_REMEMBERED = 20
MOST_TICKETS = 3  # from one session


class Interruption(BaseException):
    """Ends a run. Not an Exception, so that a handler's own `except` lets it through."""


class Asked(Interruption):
    def __init__(self, detail: Detail) -> None:
        self.detail = detail


class Rejected(Interruption):
    """A detail was dropped, so the handler must run again to ask for it."""


class Unamended(Interruption):
    """The user asked for a change that no detail has taken up."""


class SignInNeeded(Interruption):
    pass


@dataclass(eq=False)
class Run:
    pack: PackContext
    store: Store
    state: HandlerState
    task: Task
    message: Message
    now: float
    written: str = ""
    confidence: float = 1.0
    secret: str = field(default="", repr=False)  # given in this turn, for the detail that was asked for
    channels: Sequence[str] = ()  # by which staff are told of a ticket
    remarks: list[str] = field(default_factory=list)
    hint: str = ""  # on signing in
    ignores_request: bool = False
    used_focus: bool = False
    confirmed: Detail | None = None
    ticket: int | None = None
    interrupted: bool = False  # The user agreed before, and it is not known whether the action was done.
    visited: set[str] = field(default_factory=set)  # the keys of the details that this run has looked at
    classify: Callable[[], str] = lambda: "request"  # the move that the request makes
    compare: Callable[[Sequence[str]], float] = lambda examples: 0.0  # its likeness to the nearest example

    @property
    def today(self) -> date:
        return self.pack.moment(self.now).date()

    @property
    def wishes(self) -> Wishes:
        task = self.task
        wanted = task.text if task.wanted is None else task.wanted
        return Wishes(task.text.replace(MASK, ""), wanted.replace(MASK, ""), task.ruled_out)

    def need(self, detail: Detail) -> str:
        if detail.kind in (CHOICE, CHOICES) and not detail.options:
            raise ValueError(f"there are no options for '{detail.name}'")
        if detail.kind in HIDDEN:
            value = self.secret if self.task.asking and self.task.asking.name == detail.name else None
        else:
            value = self.look_for(detail) or self._recall(detail)
        if not value:
            raise Asked(detail)
        return value

    def look_for(self, detail: Detail) -> str | None:
        self.visited.add(detail.key)
        known = self.task.details.get(detail.key)
        ids = {option.id for option in detail.options}
        if known and known.kind == detail.kind and known.value and (not ids or ids >= set(known.value.split("\n"))):
            return self._keep(detail, known.value)
        value = None if detail.name in self.task.rejected else self._from_payload(detail) or self._from_words(detail)
        # One that is only looked for is kept even if absent, so that a correction can supply it.
        return self._keep(detail, value) if value or not detail.question else None

    def _keep(self, detail: Detail, value: str | None) -> str | None:
        if len(self.task.details) > MOST_DETAILS:
            raise ValueError(f"a request may have at most {MOST_DETAILS} details")
        self.task = self.task.given(detail, value)
        name = f"{self.pack.name}/{detail.name}"
        if value and not detail.options and detail.kind != "yesno":
            remembered = self.state.remembered | {name: Remembered(replace(detail, value=value), self.task.handler)}
            self.state = replace(self.state, remembered=dict([*remembered.items()][-MOST_REMEMBERED:]))
        return value

    def reject(self, name: str, reason: str) -> NoReturn:
        if name not in self.task.details and not self.secret:
            raise ValueError(f"there is no detail '{name}' to reject")
        details = {key: detail for key, detail in self.task.details.items() if key != name}
        remembered = {key: kept for key, kept in self.state.remembered.items() if key != f"{self.pack.name}/{name}"}
        self.task = replace(self.task, details=details, rejected=tuple({*self.task.rejected, name}))
        self.state, self.secret = replace(self.state, remembered=remembered), ""
        self.remarks.append(reason)
        raise Rejected

    def confirm(self, question: str) -> str:
        digest = hashlib.sha256(question.encode()).hexdigest()[:12]
        detail = Detail(f"{CONFIRMATION} {digest}", CONFIRMATION, question)
        known = self.task.details.get(detail.name)
        if not known or known.kind != CONFIRMATION:
            # A detail from a path that the handler no longer takes must not catch the next correction.
            details = {key: given for key, given in self.task.details.items() if key in self.visited}
            unread = self.task.amendment and not self.task.amended
            self.task = replace(self.task, details=details, amendment="")
            raise Unamended if unread else Asked(detail)
        self.confirmed = detail
        return f"{self.task.key}-{digest}"

    def as_confirmed(self, name: str, value: str) -> str:
        if self.interrupted:
            return self.task.noted.get(name, value)
        self.task = replace(self.task, noted=self.task.noted | {name: value})
        return value

    def say(self, text: str) -> None:
        checksum = zlib.crc32(text.encode())
        if checksum not in self.task.said:
            self.task = replace(self.task, said=(*self.task.said[-MOST_DETAILS:], checksum))
            self.remarks.append(text)

    def set_focus(self, focus: Focus) -> None:
        self.state = replace(self.state, focus=focus)

    def sign_in(self) -> NoReturn:
        raise SignInNeeded

    def sign_out(self) -> None:
        self.state = self.state.signed_out()

    def hand_off(self, subject: str) -> str:
        from threadline.engine.tickets import tickets

        earlier = [number for key, number in self.state.tickets.items() if key != self.task.key]
        if len(earlier) >= MOST_TICKETS:
            return sentences.TICKET_EXISTS.format(number=earlier[-1])
        asking = Detail(CONTACT, CONTACT, sentences.CONTACT_QUESTION)
        if earlier and f"{self.pack.name}/{CONTACT}" in self.state.remembered:
            question = f"{sentences.TICKET_EXISTS.format(number=earlier[-1])} {sentences.ANOTHER_TICKET}"
            asking = replace(asking, question=question, optional=True)
        contact = self.need(asking)
        account = ", ".join(f"{pack}: {account.id}" for pack, account in self.state.accounts.items())
        transcript = (*self.state.transcript, (redact(self.message.text), ""))
        request = tickets.NewTicket(self.task.key, contact, subject, self.task.destination, account, transcript)
        self.ticket = tickets.store(self.store.database(), request, self.channels, self.now)
        self.state = replace(self.state, tickets=self.state.tickets | {self.task.key: self.ticket})
        return sentences.TICKET_OPENED.format(number=self.ticket, contact=contact)

    def ticket_status(self) -> str | None:
        contact = self.state.remembered.get(f"{self.pack.name}/{CONTACT}")
        if not self.state.tickets or not contact:
            return None
        return sentences.TICKET_STATUS.format(number=max(self.state.tickets.values()), contact=contact.detail.value)

    def _from_payload(self, detail: Detail) -> str | None:
        given = self.task.slots.get(detail.name)
        if given is None or detail.optional:
            return None
        if detail.kind == "yesno":
            return {"true": "yes", "false": "no"}.get(given.lower()) or phrases.yes_or_no(given)
        if detail.options:
            return next((o.id for o in detail.options if given.lower() in (o.id.lower(), o.label.lower())), None)
        found = find_value(detail, given, self.today, asked=True)
        return found[0] if found else None

    def _from_words(self, detail: Detail) -> str | None:
        task = self.task
        if task.amendment and (value := self._from_amendment(detail)):
            self.task = replace(task, amended=True)
            return value
        if detail.kind in (CHOICE, CHOICES):
            return self._from_references(detail)
        for place, text in enumerate(task.unread):
            skipped = self.ignores_request and not place
            if not skipped and (found := find_value(detail, text, self.today, False) or named_value(detail, text)):
                unread = (*task.unread[:place], blanked(text, found[1]), *task.unread[place + 1 :])
                self.task = replace(task, unread=unread)
                return found[0]
        return None

    def _from_amendment(self, detail: Detail) -> str | None:
        text = self.task.amendment
        if detail.options:
            focus = self.task.focus if self.task.focus and self.task.focus.name == detail.name else None
            meant = references.refer(text, detail.options, focus and replace(focus, item=None), self.today, False)[0]
            return meant[0].id if len(meant) == 1 else None
        takes_any_words = detail.kind == "text" and not detail.question and not self.task.amended
        found = find_value(detail, text, self.today, asked=takes_any_words) or named_value(detail, text)
        return found[0] if found else None

    def _from_references(self, detail: Detail) -> str | None:
        task = self.task
        if not self.ignores_request:
            focus = task.focus if task.focus and task.focus.name == detail.name else None
            meant, inherited = self.wishes.refer(detail.options, focus, self.today, asked=False)
            if len(meant) == 1 or (meant and detail.kind == CHOICES):
                self.used_focus |= inherited
                return "\n".join(option.id for option in meant)
        meant = references.named(" ".join(task.unread[1:]), detail.options, self.today) if detail.question else []
        return meant[0].id if len(meant) == 1 else None

    def _recall(self, detail: Detail) -> str | None:
        kept = self.state.remembered.get(f"{self.pack.name}/{detail.name}")
        if not kept or (kept.detail.kind, kept.detail.pattern) != (detail.kind, detail.pattern):
            return None
        return self._keep(detail, kept.detail.value) if detail.remember or kept.handler != self.task.handler else None
