"""Patrons' accounts in Koha. The API acts as staff, so every id that is sent comes from the patron's own lists."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Any

from threadline import english, outside
from threadline.knowledge.packs.library.accounts.backend import Patron
from threadline.knowledge.packs.library.accounts.circulation import Fine, Hold, Loan
from threadline.knowledge.packs.library.accounts.koha.api import CHECK_ADDRESS, Answer, Api
from threadline.knowledge.packs.library.accounts.koha.copies import live_copies, record_number
from threadline.knowledge.packs.library.accounts.koha.reasons import reason
from threadline.knowledge.packs.library.catalogue.readers.findings import trimmed
from threadline.knowledge.packs.library.catalogue.records import Copy, Record
from threadline.knowledge.packs.library.gate import Gate

VALIDATION = "/auth/password/validation"
WAITING = "W"  # a hold's status, once it is on the shelf for collection


class Koha:
    """A library's Koha. `pickup` is the branch for every hold, in place of each patron's own."""

    def __init__(self, address: str, pickup: str = "") -> None:
        self.api, self.pickup, self._gate = Api(address), pickup, Gate()
        self.heading = f"Accounts: Koha at {self.api.host}"

    @contextmanager
    def visit(self) -> Iterator["KohaVisit"]:
        """It holds one of the places that limit how many conversations use Koha at once."""
        with self._gate.entered(self.api.name):
            yield KohaVisit(self.api, self.pickup)

    def copies(self, record: Record) -> tuple[Copy, ...] | None:
        """As they are now, or None where the record cannot be found in Koha."""
        with self._gate.entered(self.api.name), understood(self.api):
            return live_copies(self.api, record)

    def trials(self) -> Iterator[outside.Trial]:
        """For `threadline check --connect`."""
        from threadline.knowledge.packs.library.accounts.koha.trials import try_koha

        return try_koha(self)


@contextmanager
def understood(api: Api) -> Iterator[None]:
    """A reply of another shape, such as a proxy's page, is a fault of the system like any other."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        cause = f"{api.name} sent a reply that is not as its API describes ({type(error).__name__})."
        raise outside.OutsideError(cause, CHECK_ADDRESS) from None


class KohaVisit:
    """A Visit. The patron's key is Koha's borrower number."""

    def __init__(self, api: Api, pickup: str) -> None:
        self._api, self._pickup = api, pickup
        self._loans: list[Loan] | None = None
        self._holds: list[Hold] | None = None
        self._titles: dict[int, str] = {}

    def sign_in(self, card: str, pin: str) -> Patron | None:
        with understood(self._api):
            answer = self._validate({"identifier": card, "password": pin}, 201)
            if answer.status == 201:
                patron = self._api.get(f"/patrons/{int(answer.body['patron_id'])}")
            elif not (_wants_userid(answer) and (patron := self._by_userid(card, pin))):
                return None
            name = english.clean(
                f"{patron.get('preferred_name') or patron.get('firstname') or ''} {patron['surname'] or ''}"
            )
            return Patron(str(int(patron["patron_id"])), f"Koha patron {patron['patron_id']}", name)

    def loans(self, patron: str) -> list[Loan]:
        if self._loans is None:
            with understood(self._api):
                checkouts = self._api.every_if_there(f"/patrons/{patron}/checkouts", "item.biblio")
                if checkouts is None:  # an older Koha
                    checkouts = self._api.every("/checkouts", patron_id=patron)
                self._loans = [_loan(checkout, self._title_lent(checkout)) for checkout in _own(patron, checkouts)]
        return self._loans

    def loan(self, patron: str, loan: str) -> Loan | None:
        return next((held for held in self.loans(patron) if held.id == loan), None)

    def renew(self, patron: str, loan: Loan) -> Loan | str:
        with understood(self._api):
            with _before_the_change():
                allowed = self._api.get(f"/checkouts/{loan.id}/allows_renewal")
            if not allowed["allows_renewal"]:
                return reason(allowed.get("error") or "")
            answer = self._api.request("POST", f"/checkouts/{loan.id}/renewal", [201, 403, 404], changing=True)
            if answer.status == 201:
                return _loan(answer.body, loan.title)
            return reason("no_checkout" if answer.status == 404 else answer.error)

    def holds(self, patron: str) -> list[Hold]:
        if self._holds is None:
            with understood(self._api):
                holds = _own(patron, self._api.every(f"/patrons/{patron}/holds"))
                self._holds = [_hold(hold, self._title(hold["biblio_id"])) for hold in holds]
        return self._holds

    def holds_on(self, patron: str, record: Record) -> list[Hold]:
        with understood(self._api):
            number = record_number(self._api, record)
        return [hold for hold in self.holds(patron) if hold.record == number]

    def place_hold(self, patron: str, record: Record) -> Hold | str:
        with understood(self._api):
            with _before_the_change():
                number, details = record_number(self._api, record), self._api.get(f"/patrons/{patron}")
            if not number:
                return "I cannot tell which record it is in the library's system"
            if details.get("restricted") or details.get("patron_card_lost"):  # An older Koha lets staff pass these.
                return reason("restricted" if details.get("restricted") else "card_lost")
            branch = self._pickup or details["library_id"]
            body = {"patron_id": int(patron), "biblio_id": int(number), "pickup_library_id": branch}
            answer = self._api.request("POST", "/holds", [201, 400, 403, 404, 409], body=body, changing=True)
            return _hold(answer.body, record.title) if answer.status == 201 else reason(answer.error)

    def cancel_hold(self, patron: str, hold: Hold) -> str | None:
        # A book that is waiting must be taken off the shelf, so staff are asked, as from Koha's own catalogue.
        headers = {"x-koha-override": "cancellation-request-flow"} if hold.ready else {}
        answer = self._api.request("DELETE", f"/holds/{hold.id}", [202, 204, 403, 404], headers=headers, changing=True)
        if answer.status == 202:
            return "it is already waiting for you. I have asked staff to cancel it"
        return reason(answer.error) if answer.status == 403 else None

    def fines(self, patron: str) -> list[Fine]:
        with understood(self._api):
            account = self._api.get(f"/patrons/{patron}/account")
            balance = Decimal(account["balance"])
            lines = (account.get("outstanding_debits") or {}).get("lines") or []
            fines = [Fine(Decimal(line["amount_outstanding"]), _charged_for(line)) for line in lines]
        if rest := round(balance - sum(fine.amount for fine in fines), 2):
            fines.append(Fine(rest, "credit on your account" if rest < 0 else "other charges"))
        return fines if balance > 0 else []

    def forget(self) -> None:
        self._loans = self._holds = None

    def _validate(self, credentials: dict[str, str], success: int) -> Answer:
        answer = self._api.request("POST", VALIDATION, [success, 400, 404], body=credentials)
        if answer.status == 404:
            remedy = f"{CHECK_ADDRESS} If this Koha is too old to have {VALIDATION}, use SIP2."
            raise outside.OutsideError(f"{self._api.name} has no way to check a PIN.", remedy)
        return answer

    def _by_userid(self, card: str, pin: str) -> Any:
        """The older sign-in takes a user name, and does not say who it was."""
        patrons = self._api.every("/patrons", cardnumber=card)
        same = [patron for patron in patrons if (patron["cardnumber"] or "").upper() == card.upper()]
        if len(same) != 1 or not same[0]["userid"]:
            return None
        return same[0] if self._validate({"userid": same[0]["userid"], "password": pin}, 204).status == 204 else None

    def _title_lent(self, checkout: Any) -> str:
        item = checkout.get("item") or self._api.get(f"/items/{int(checkout['item_id'])}")
        return _title(item["biblio"]) if item.get("biblio") else self._title(item["biblio_id"])

    def _title(self, number: int) -> str:
        if number not in self._titles:
            self._titles[number] = _title(self._api.get(f"/biblios/{int(number)}"))
        return self._titles[number]


@contextmanager
def _before_the_change() -> Iterator[None]:
    try:
        yield
    except outside.OutsideError as error:
        error.fate = "unsent"
        raise


def _wants_userid(answer: Answer) -> bool:
    """The body's shape was refused, not its PIN. Trying a wrong PIN both ways would count twice towards a lockout."""
    return "errors" in answer.body or "userid" in answer.error or "identifier" in answer.error


def _own(patron: str, objects: list[Any]) -> list[Any]:
    return [found for found in objects if str(found["patron_id"]) == patron]


def _loan(checkout: Any, title: str) -> Loan:
    """Koha writes times in the library's own zone, so the date is the one that the desk would give."""
    mark = f"{checkout['due_date']} {checkout.get('renewals_count', checkout.get('renewals')) or 0}"
    return Loan(str(int(checkout["checkout_id"])), title, date.fromisoformat(checkout["due_date"][:10]), mark)


def _hold(hold: Any, title: str) -> Hold:
    ready = hold.get("status") == WAITING
    until = date.fromisoformat(hold["expiration_date"][:10]) if ready and hold.get("expiration_date") else None
    return Hold(str(int(hold["hold_id"])), title, hold.get("priority") or 0, until, ready, str(hold["biblio_id"]))


def _title(biblio: Any) -> str:
    return trimmed(english.clean(biblio.get("title") or "")) or "an untitled item"


def _charged_for(line: Any) -> str:
    kind = english.clean(line.get("debit_type") or line.get("account_type") or "").replace("_", " ").lower()
    description = english.clean(line.get("description") or "")[:120]
    return f"{description} ({kind})" if description and kind else description or kind or "a charge"
