"""What is owed, what a bill is made of, and why it differs from the one before."""

import re
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from threadline import Call, Option, Response, claim, english
from threadline.knowledge.packs.telecom.service.counter import LOOK, Counter, Result, self_service, system_for
from threadline.knowledge.packs.telecom.service.wording import bullets, day, money, named, sentences, short_day
from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Bill, Charge

EARLIER = r"last month'?s?|previous|earlier|before that|one before"
PAYING = frozenset(english.words("pay paying paid put take enough"))

WHY_SO_MUCH = re.compile(r"\b(why|how come)\b.*\b(high\w*|much|more|expensive|big\w*|up|low\w*|less)\b", re.I)


@claim(when=lambda call: call.focus and call.focus.name == "bill" and call.destination == "telecom/balance")
def surprise_at_balance(call: Call) -> str | None:
    return "bill_changes" if WHY_SO_MUCH.search(call.text) else None


@claim(when=lambda call: call.signed_in and "$" in call.text and call.move == "question")
def charge_asked_about(call: Call) -> str | None:
    """Only the bill can tell that "what is the $15 for?" speaks of one of its charges."""
    system = system_for(call)
    if not system or PAYING.intersection(english.words(call.text)):
        return None
    return "bill_charges" if _charged(call, system.bills(call.account().id)[:1]) else None


def _charged(call: Call, bills: Sequence[Bill]) -> list[Charge]:
    amounts = english.amounts_in(call.text) if "$" in call.text else []
    return [charge for bill in bills for charge in bill.charges if abs(charge.amount) in amounts]


@self_service()
def about_balance(counter: Counter) -> Result:
    return counter.offer_unless_asked(LOOK, _balance)


@self_service()
def tell_balance(counter: Counter) -> Result:
    return _balance(counter)


def _balance(counter: Counter) -> Result:
    counter.call.focus_on("bill", Option("latest", "your bill"))
    account = counter.account
    if not any(line.plan for line in account.lines) and not account.due:
        credits = [f"Your {named(line)} has {money(line.credit)} of credit." for line in account.lines if line.credit]
        return Response(sentences("Your account is prepaid, so there is no bill.", *credits), ["Top up my line"])
    if account.balance <= 0:
        credit = f"Your account is {money(-account.balance)} in credit." if account.balance else ""
        return sentences("You have nothing to pay at the moment.", credit)
    owed = f"Your balance is {money(account.balance)}"
    if account.due and account.due < counter.call.today:
        return Response(f"{owed}, and it was due on {day(account.due)}.", ["Pay my bill"])
    due = f"{owed}, due on {day(account.due)}." if account.due else f"{owed}."
    autopay = f"Autopay is on, with your {account.autopay.label}." if account.autopay else ""
    return Response(sentences(due, autopay), ["Pay my bill", "Break down my bill"])


@self_service()
def about_bills(counter: Counter) -> Result:
    return counter.offer_unless_asked("Shall I go through your latest bill with you?", _charges)


@self_service()
def bill_charges(counter: Counter) -> Result:
    return _charges(counter)


@self_service()
def bill_changes(counter: Counter) -> Result:
    if not counter.call.signed_in:
        counter.call.say(
            "A bill usually changes because an offer ended or there was a one-off charge. Let's check yours."
        )
    latest, *earlier = _bills(counter)
    if not earlier:
        return f"This is your first bill, so there is none to compare it with.\n{_itemised(latest)}"
    rise, changes = latest.total - earlier[0].total, differences(earlier[0], latest)
    compared = f"{money(abs(rise))} {'more' if rise > 0 else 'less'} than" if rise else "the same as"
    summary = f"Your bill of {short_day(latest.issued)} is {money(latest.total)}, {compared} the one before"
    if not changes:
        return Response(f"{summary}. No charge has changed.", ["Break down my bill"])
    return bullets(f"{summary} ({money(earlier[0].total)}). What changed:", changes)


def differences(old: Bill, new: Bill) -> list[str]:
    """The biggest first. Together they come to the difference between the totals."""
    before, after = _by_label(old), _by_label(new)
    notes = {charge.label: f" ({charge.note})" for charge in (*old.charges, *new.charges) if charge.note}
    rises = {label: after.get(label, Decimal(0)) - before.get(label, Decimal(0)) for label in after | before}
    described = []
    for label in sorted(filter(rises.get, rises), key=lambda label: -abs(rises[label])):
        if label in before and label in after:
            event = f"went from {money(before[label])} to {money(after[label])}"
        else:
            event = "is new" if label in after else "has ended"
        sign = "+" if rises[label] > 0 else ""
        described.append(f"{label}{notes.get(label, '')} {event}: {sign}{money(rises[label])}")
    return described


def _by_label(bill: Bill) -> dict[str, Decimal]:
    totals: dict[str, Decimal] = defaultdict(Decimal)
    for charge in bill.charges:
        totals[charge.label] += charge.amount
    return dict(totals)


def _bills(counter: Counter) -> list[Bill]:
    if bills := counter.system.bills(counter.customer):
        return list(bills)
    raise RefusedError("There are no bills on your account.")


def _charges(counter: Counter) -> str:
    bills = _bills(counter)
    if charges := _charged(counter.call, bills[:1]):
        labels = " or ".join(f"{c.label}{f' ({c.note})' if c.note else ''}" for c in charges)
        return f"The {money(charges[0].amount)} on your bill of {short_day(bills[0].issued)} is for: {labels}."
    # "May" is a month only where it cannot be the verb.
    month = [bill for bill in bills if counter.says(f"{bill.issued:%B}".replace("May", "(in|for|of) May|May bill"))]
    return _itemised((month or (bills[1:] if counter.says(EARLIER) else []) or bills)[0])


def _itemised(bill: Bill) -> str:
    items = [f"{c.label}{f' ({c.note})' if c.note else ''}: {money(c.amount)}" for c in bill.charges]
    return bullets(f"Your bill of {short_day(bill.issued)} comes to {money(bill.total)}:", items)
