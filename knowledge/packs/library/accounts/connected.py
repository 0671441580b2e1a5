"""A library's own system as the handlers use it: with each change made once, and an apology when it fails."""

import json
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NoReturn, TypeVar

from threadline import Account, Call, Secret, outside
from threadline.knowledge.packs.library.accounts.backend import Backend, PinWantedError, Visit
from threadline.knowledge.packs.library.accounts.changes import Change, Changes, Found, NotMadeError, UnsureError
from threadline.knowledge.packs.library.accounts.circulation import Fine, Hold, Loan
from threadline.knowledge.packs.library.catalogue.records import Record
from threadline.knowledge.packs.library.catalogue.terms import title_forms
from threadline.knowledge.packs.library.hours.dates import say_date

T = TypeVar("T")

RENEWAL_RESTS = 30 * 60  # seconds. Asking again so soon means that the patron missed the answer.
LIST_KEPT_SECONDS = 300
PIN_AGAIN = "The library's system needs your PIN again for this. What is it?"

_lists: dict[tuple[str, str], tuple[float, Any]] = {}  # the loans or holds that each request in hand was last shown
_listing = threading.Lock()


class Connected:
    """For one run of a handler. The `patron` and `key` of the Circulation interface are taken from the call."""

    def __init__(self, call: Call, backend: Backend) -> None:
        self._call, self._backend = call, backend
        self._so_far: list[str] = []  # what this run has done, which an apology must not leave unsaid

    def sign_in(self, card: str, pin: str) -> Account | None:
        with self._apologising():
            patron = self._visit.sign_in(card, pin)
        return Account(patron.label, patron.name, self._sealer.seal(patron.key)) if patron else None

    def loans(self, patron: str) -> Sequence[Loan]:
        return self._listed("loans", lambda: self._visit.loans(self._patron))

    def holds(self, patron: str) -> Sequence[Hold]:
        """Those that this request has cancelled are still listed, so that trying it again picks no other."""
        holds = list(self._listed("holds", lambda: self._visit.holds(self._patron)))
        for sealed in self._changes.begun("cancel"):
            cancelled = Hold(*json.loads(self._sealer.unseal(sealed)))
            if all(hold.id != cancelled.id for hold in holds):
                holds.append(cancelled)
        return holds

    def fines(self, patron: str) -> Sequence[Fine]:
        with self._apologising():
            return self._with_pin(lambda: self._visit.fines(self._patron))

    def renew(self, patron: str, loan: str, key: str) -> Loan | str:
        with self._apologising():
            held = self._with_pin(lambda: self._visit.loan(self._patron, loan))
        if held is None:
            return "it is no longer on loan to you"
        with self._apologising(_quoted(held.title), "renewed"):
            outcome = self._with_pin(lambda: self._renew(held))
        if not isinstance(outcome, str):
            self._so_far.append(f"{_quoted(held.title)} is renewed{self._now_due(outcome)}.")
        return outcome

    def place_hold(self, patron: str, record: str, title: str, key: str) -> Hold | str:
        return self.place_hold_on(Record(record, title))

    def place_hold_on(self, record: Record) -> Hold | str:
        """The whole record is better than its id, since a system may want a barcode."""
        with self._apologising(f"your hold on {_quoted(record.title)}", "placed"):
            return self._with_pin(lambda: self._place(record))

    def cancel_hold(self, patron: str, hold: str, key: str) -> str | None:
        with self._apologising():
            holds = self._with_pin(lambda: self._visit.holds(self._patron))
        held = next((other for other in holds if other.id == hold), None)
        if held is None:
            return None
        with self._apologising(f"your hold on {_quoted(held.title)}", "cancelled"):
            refusal = self._with_pin(lambda: self._cancel(held))
        if refusal is None:
            self._so_far.append(f"Your hold on {_quoted(held.title)} is cancelled.")
        return refusal

    def _renew(self, loan: Loan) -> Loan | str:
        def current() -> Loan:
            return self._visit.loan(self._patron, loan.id) or loan

        def shows(before: str) -> bool | None:
            return current().mark != before if before and current().mark else None

        subject = self._subject("renew", loan.id)
        change = Change(subject, loan.mark, lambda: self._visit.renew(self._patron, loan), shows, RENEWAL_RESTS)
        outcome = self._changes.once(change)
        if outcome is Found.FOR_AN_EARLIER_ONE:
            return f"it has just been renewed{self._now_due(current(), 'is ')}"
        return current() if isinstance(outcome, Found) else outcome

    def _place(self, record: Record) -> Hold | str:
        def holds() -> Sequence[Hold]:
            return self._visit.holds_on(self._patron, record)

        def send() -> Hold | str:
            if any(hold.record for hold in holds()):
                return "you already have a hold on it"
            return self._visit.place_hold(self._patron, record)

        subject = self._subject("place", record.id)
        outcome = self._changes.once(Change(subject, str(len(holds())), send, lambda then: len(holds()) > int(then)))
        if outcome is Found.FOR_AN_EARLIER_ONE:
            return "you already have a hold on it"
        if isinstance(outcome, Found):
            return next((hold for hold in holds() if hold.record), Hold("", record.title))
        return outcome

    def _cancel(self, hold: Hold) -> str | None:
        def is_gone(before: str) -> bool:
            return all(other.id != hold.id for other in self._visit.holds(self._patron))

        subject, before = self._subject("cancel", hold.id), self._sealer.seal(json.dumps([hold.id, hold.title]))
        outcome = self._changes.once(
            Change(subject, before, lambda: self._visit.cancel_hold(self._patron, hold), is_gone)
        )
        return outcome if isinstance(outcome, str) else None

    def _listed(self, kind: str, read: Callable[[], Sequence[T]]) -> Sequence[T]:
        """A handler reads its list on each turn of a request. Where that takes the PIN, the last one is used."""
        key, now = (self._call.request_key, kind), time.monotonic()
        with _listing:
            for old in [old for old, (at, _) in _lists.items() if at < now - LIST_KEPT_SECONDS]:
                del _lists[old]
            earlier = _lists.get(key)
        with self._apologising():
            try:
                listed = read()
            except PinWantedError:
                if earlier:
                    return earlier[1]
                self._ask_pin()
                listed = read()
        with _listing:
            _lists[key] = (now, listed)
        return listed

    def _with_pin(self, step: Callable[[], T]) -> T:
        try:
            return step()
        except PinWantedError:
            self._ask_pin()
        return step()

    def _ask_pin(self) -> None:
        """It lasts for this run only. A wrong one ends the sign-in, so that guesses stay limited."""
        pin = str(self._call.ask("PIN again", Secret, PIN_AGAIN))
        if not self._visit.sign_in(self._patron, pin):
            self._sign_out("That PIN doesn't match, so I have signed you out. Ask me again to sign in.")

    def _sign_out(self, reply: str) -> NoReturn:
        self._call.sign_out()
        raise outside.Refused(reply)

    @contextmanager
    def _apologising(self, thing: str = "", verb: str = "") -> Iterator[None]:
        url = self._call.pack.facts.get("account_url")
        try:
            yield
        except outside.OutsideError as error:
            if isinstance(error, UnsureError):
                sorry = f"Sorry, the library's system has not answered, so I can't yet tell whether {thing} was {verb}."
                advice = f"You can check at {url} or try again in a minute." if url else "Try again in a minute."
                advice += " I will look first, so it won't be done twice."
            else:
                sorry = "Sorry, I can't reach the library's system just now"
                sorry += f", and {thing} was not {verb}." if isinstance(error, NotMadeError) else "."
                advice = f"You can use your account at {url} instead." if url else "Please try again later."
            error.apology = " ".join([*self._so_far, sorry, advice])
            raise

    def _now_due(self, loan: Loan, verb: str = "") -> str:
        return f", and {verb}now due {say_date(loan.due, self._call.today)}" if loan.due else ""

    def _forget(self) -> None:
        self._visit.forget()

    def _subject(self, kind: str, thing: str) -> str:
        return f"{kind} {self._sealer.digest(self._patron, thing)}"

    @property
    def _visit(self) -> Visit:
        return outside.kept_for_the_run(self._backend, self._backend.visit)

    @cached_property
    def _patron(self) -> str:
        patron = self._sealer.unseal(self._call.account().sealed)
        return patron or self._sign_out("Your sign-in has lapsed. Ask me again to sign in.")

    @cached_property
    def _sealer(self) -> outside.Sealer:
        return outside.Sealer(self._call.pack, self._backend.heading)

    @cached_property
    def _changes(self) -> Changes:
        return Changes(self._call.pack.database, self._call.request_key, self._forget)


def _quoted(title: str) -> str:
    return f'"{title_forms(title)[-1]}"'
