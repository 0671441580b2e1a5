"""Patrons' accounts over SIP2."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from threadline import outside
from threadline.knowledge.packs.library.accounts.backend import Patron, PinWantedError
from threadline.knowledge.packs.library.accounts.circulation import Fine, Hold, Loan
from threadline.knowledge.packs.library.accounts.settings import AccountSettings
from threadline.knowledge.packs.library.accounts.sip2 import messages
from threadline.knowledge.packs.library.accounts.sip2.connection import Connection
from threadline.knowledge.packs.library.accounts.sip2.messages import HOLD, ITEM, PATRON, RENEW, Reply
from threadline.knowledge.packs.library.accounts.sip2.values import read_amount, read_date
from threadline.knowledge.packs.library.catalogue.readers.findings import trimmed
from threadline.knowledge.packs.library.catalogue.records import Record, Status
from threadline.knowledge.packs.library.catalogue.terms import title_forms, title_key
from threadline.knowledge.packs.library.gate import Gate

log = logging.getLogger("threadline.accounts")

OF_THE_PIN = re.compile(r"\b(pin|password|passcode)\b", re.IGNORECASE)
ON_THE_HOLD_SHELF = "08"  # a circulation status
ANY_COPY = "2"  # a hold type
COUNTS = 35  # where the six counts of four digits start, in the fixed fields of a patron's information


@dataclass(frozen=True)
class Listing:
    """One of the lists in a patron's information."""

    place: int  # among the counts, and in the request's summary
    field: str

    def count(self, reply: Reply) -> int:
        """How many it should hold. A server that does not count leaves spaces."""
        digits = reply.fixed[COUNTS + 4 * self.place :][:4].strip()
        return int(digits) if digits.isdecimal() else 0


HOLDS, OVERDUE, LOANS = Listing(0, "AS"), Listing(1, "AT"), Listing(2, "AU")
FINES, QUEUED_HOLDS = Listing(3, "AV"), Listing(5, "CD")


class Sip2:
    """A library's SIP2 server."""

    def __init__(self, settings: AccountSettings) -> None:
        self.settings, self._gate = settings, Gate()
        self.heading = f"Accounts: SIP2 at {settings.sip2.partition('://')[2]}"

    @contextmanager
    def visit(self) -> Iterator["Sip2Visit"]:
        """Each has a connection of its own, so no patron can get another's reply."""
        with closing(Connection(self.settings)) as connection, self._gate.entered(connection.name):
            yield Sip2Visit(self.settings, connection)

    def trials(self) -> Iterator[outside.Trial]:
        """For `threadline check --connect`."""
        from threadline.knowledge.packs.library.accounts.sip2.trials import try_sip2

        return try_sip2(self)


class Sip2Visit:
    """A Visit. The patron's key is the card number."""

    def __init__(self, settings: AccountSettings, connection: Connection) -> None:
        self._settings, self.connection = settings, connection
        self._pin: str | None = None  # confirmed during this visit
        self._read: dict[object, Reply] = {}

    def sign_in(self, card: str, pin: str) -> Patron | None:
        if not (card and pin and messages.can_send(card + pin, self._settings.encoding)):
            return None
        reply = self.information(card, pin)
        # Servers send the patron's name and address for a wrong PIN too. Only CQ says that it was right.
        if set(reply.all("CQ")) != {"Y"} or "N" in reply.all("BL"):
            if reply["BL"] == "Y" and not reply["CQ"]:
                log.warning("%s did not say whether a PIN was right, so nobody was signed in.", self.connection.name)
            return None
        self._pin, self._read = pin, {}
        return Patron(card, f"card ending {card[-4:]}" if len(card) > 7 else "a card", reply["AE"])

    def loans(self, patron: str) -> list[Loan]:
        return [self._loan(entry) for entry in self._on_loan(patron)]

    def loan(self, patron: str, loan: str) -> Loan | None:
        return self._loan(loan) if loan in self._on_loan(patron) else None

    def renew(self, patron: str, loan: Loan) -> Loan | str:
        # Not for a third party, and not forced. The second date counts only if forced, but some servers want one.
        reply = self._change(RENEW, f"NN{messages.now() * 2}", patron, {"AB": loan.id})
        if isinstance(reply, str):
            return reply
        return replace(loan, due=read_date(reply["AH"], self._settings.dates), mark=reply["AH"])

    def holds(self, patron: str) -> list[Hold]:
        # Some servers list every hold in the first list, and the queued ones again in the second.
        first, queued = self._entries(patron, HOLDS), self._entries(patron, QUEUED_HOLDS)
        holds = []
        for entry in dict.fromkeys(filter(None, first + queued)):
            item = self._item(entry)
            ready = entry not in queued and item.fixed[:2] == ON_THE_HOLD_SHELF
            until = read_date(item["CM"], self._settings.dates) if ready else None
            holds.append(Hold(entry, _title(entry, item), ready_until=until, ready=ready, record=entry))
        unnamed = max(first.count(""), queued.count(""))  # A hold on a title has no barcode until a copy is chosen.
        return holds + [Hold(f"unnamed {number}", "a title that the system does not name") for number in range(unnamed)]

    def holds_on(self, patron: str, record: Record) -> list[Hold]:
        barcodes, title = {copy.barcode for copy in record.copies}, title_key(record.title)
        holds = self.holds(patron)
        return [hold for hold in holds if not hold.record or hold.record in barcodes or title_key(hold.title) == title]

    def place_hold(self, patron: str, record: Record) -> Hold | str:
        copies = sorted(record.copies, key=lambda copy: copy.status in (Status.LIBRARY_USE, Status.UNAVAILABLE))
        barcode = next((copy.barcode for copy in copies if copy.barcode), "")
        wanted = {"AB": barcode} if barcode else {"AJ": title_forms(record.title)[-1]}
        if not all(messages.can_send(value, self._settings.encoding) for value in wanted.values()):
            return "I have no way to name it to the library's system"
        fields = {"BS": self._settings.pickup or None, "BY": ANY_COPY, **wanted}
        reply = self._change(HOLD, f"+{messages.now()}", patron, fields)
        if isinstance(reply, str):
            return reply
        return Hold(barcode, record.title, int(reply["BR"]) if reply["BR"].isdecimal() else 0)

    def cancel_hold(self, patron: str, hold: Hold) -> str | None:
        if not hold.record or not messages.can_send(hold.record, self._settings.encoding):
            return "the library's system does not tell me which hold it is"
        field = "AB" if self._item(hold.record)["AJ"] or _is_barcode(hold.record) else "AJ"
        reply = self._change(HOLD, f"-{messages.now()}", patron, {field: hold.record})
        return reply if isinstance(reply, str) else None

    def fines(self, patron: str) -> list[Fine]:
        """Only the total has a standard form."""
        reply = self._account(patron, FINES)
        owed = read_amount(reply["BV"])
        if owed is None and (reply["BV"] or FINES.count(reply)):
            remedy = "Ask your vendor to send the amount owed in the field BV."
            raise outside.OutsideError(f"{self.connection.name} gave no amount for a patron's fines.", remedy)
        return [Fine(owed, "fines and fees on your account")] if owed and owed > 0 else []

    def forget(self) -> None:
        self._read.clear()

    def information(self, card: str, pin: str | None, listing: Listing | None = None, **more: str) -> Reply:
        """Ask for a patron's information, with at most one of its lists."""
        summary = (" " * listing.place + "Y" if listing else "").ljust(10)
        return self.connection.request(PATRON, f"000{messages.now()}{summary}", {"AA": card, "AD": pin, **more})

    def _on_loan(self, patron: str) -> list[str]:
        entries = self._entries(patron, LOANS)
        if OVERDUE.count(self._account(patron, LOANS)):  # Some servers leave these out of the loans.
            entries += self._entries(patron, OVERDUE)
        return list(dict.fromkeys(filter(None, entries)))

    def _loan(self, entry: str) -> Loan:
        item = self._item(entry)
        return Loan(entry, _title(entry, item), read_date(item["AH"], self._settings.dates), mark=item["AH"])

    def _entries(self, patron: str, listing: Listing) -> list[str]:
        """Barcodes, or from some servers titles. A server may send only so many at a time."""
        reply = self._account(patron, listing)
        entries, count = reply.all(listing.field), listing.count(reply)
        while len(entries) < count:
            more = self._account(patron, listing, BP=str(len(entries) + 1), BQ=str(count)).all(listing.field)
            if not more or (more[0] and more[0] in entries):
                if listing in (HOLDS, QUEUED_HOLDS):
                    return entries + [""] * (count - len(entries))
                remedy = "Ask your vendor to list a patron's items, by barcode, in the patron information reply."
                raise outside.OutsideError(f"{self.connection.name} counts more loans than it lists.", remedy)
            entries += more
        return entries

    def _account(self, patron: str, listing: Listing, **more: str) -> Reply:
        key = (listing, *more.values())
        if key not in self._read:
            if self._pin is None and self._settings.ask_pin == "always":
                raise PinWantedError
            reply = self.information(patron, self._pin, listing, **more)
            if self._pin is None and _is_withheld(reply, listing):
                raise PinWantedError
            if reply["BL"] == "N":
                raise outside.OutsideError(f"{self.connection.name} no longer knows a patron who signed in.")
            self._read[key] = reply
        return self._read[key]

    def _item(self, entry: str) -> Reply:
        if not messages.can_send(entry, self._settings.encoding):  # a title that came in another encoding
            return Reply("", "", (), None, checked=False)
        if entry not in self._read:
            self._read[entry] = self.connection.request(ITEM, messages.now(), {"AB": entry})
        return self._read[entry]

    def _change(self, code: str, fixed: str, patron: str, fields: Mapping[str, str | None]) -> Reply | str:
        if self._pin is None and self._settings.ask_pin != "when refused":
            raise PinWantedError
        reply = self.connection.request(code, fixed, {"AA": patron, "AD": self._pin, **fields}, changing=True)
        if reply.fixed[0] == "1":
            return reply
        said = " ".join(reply.all("AF")).replace(patron, "your card")
        if self._pin is None and (OF_THE_PIN.search(said) or reply["CQ"] == "N"):
            raise PinWantedError
        if self._pin:
            said = re.sub(rf"\b{re.escape(self._pin)}\b", "your PIN", said)
        said = said[:200].strip(" .!")
        return f'the library\'s system says "{said}"' if said else "the library's system does not allow it"


def _is_withheld(reply: Reply, listing: Listing) -> bool:
    """Without a PIN, some servers answer as for an empty account. That must not become "you have nothing on loan"."""
    if reply["BL"] == "N":
        return True
    if reply["CQ"] != "N" or reply.all(listing.field):
        return False
    if listing is FINES:
        return not read_amount(reply["BV"]) and (bool(FINES.count(reply)) or not reply.fixed[COUNTS:].strip("0 "))
    return bool(listing.count(reply)) or not reply.fixed[COUNTS:].strip("0 ")


def _is_barcode(entry: str) -> bool:
    return bool(re.fullmatch(r"\S*\d{3}\S*", entry)) and len(entry) > 4


def _title(entry: str, item: Reply) -> str:
    return trimmed(item["AJ"].partition(" / ")[0]) or (f"item {entry}" if _is_barcode(entry) else entry)
