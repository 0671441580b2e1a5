"""Pay a bill and top up a prepaid line, with a stored method."""

from decimal import Decimal

from threadline import Call, Response, english
from threadline.knowledge.packs.telecom.service.counter import LOOK, Counter, Result, self_service
from threadline.knowledge.packs.telecom.service.wording import bullets, money, named, sentences, short_day
from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Line

PAY_HERE, TOP_UP_HERE = "Would you like to pay here, with a stored method?", "Would you like to top up here?"
NEW_CARD = r"(?:new|different|another)(?: credit| debit)? card|(?:card|visa|mastercard)(?: number)?(?: is)?\W+hidden"
WHOLE = frozenset(english.words("all everything whole full entire lot"))
PART = frozenset(english.words("part partial partly some bit portion little less something installment instalment"))
PAYMENTS_SHOWN = 3
CENT = Decimal("0.01")


@self_service()
def ways_to_pay(counter: Counter) -> Result:
    return counter.offer_unless_asked(PAY_HERE, _pay)


@self_service(PAY_HERE)
def pay(counter: Counter) -> Result:
    return _pay(counter)


def _pay(counter: Counter) -> str:
    call = counter.call
    owed = Decimal(call.as_confirmed("balance", counter.account.balance))
    if owed <= 0:
        return "You have nothing to pay at the moment."
    if counter.says(NEW_CARD):
        call.say(sentences("I can't take card details in this chat.", counter.fact("Add a card at {account_url}.")))
    if (found := english.find_date(call.wanted, call.today)) and found > call.today:
        call.say(sentences("I can only take a payment now.", counter.fact("To schedule one, go to {account_url}.")))
        if not call.whether("now", "Would you like to pay now instead?"):
            return "All right, I have taken nothing."
    amount = _amount(call, owed)
    method = counter.method()
    what = f"your balance of {money(owed)}" if amount == owed else f"{money(amount)} of your {money(owed)} balance"
    key = counter.confirm(f"Pay {what} now with your {method.label}?")
    reference = counter.system.pay(counter.customer, amount, method.id, key=key)
    left = f"That leaves {money(owed - amount)} to pay." if amount < owed else "There is nothing left to pay."
    return f"Paid {money(amount)} with your {method.label}. {left} Your reference is {reference}."


def _amount(call: Call, owed: Decimal) -> Decimal:
    """The whole balance only where the user has said nothing of any other amount."""
    names = dict.fromkeys(WHOLE, owed) | {"half": (owed / 2).quantize(CENT)}
    amount = call.find("payment", Decimal, names=names)
    ruled_out = english.speaks_of_amount(call.ruled_out) or WHOLE.intersection(english.words(call.ruled_out))
    if amount is None and not (
        ruled_out or english.speaks_of_amount(call.text) or PART.intersection(english.words(call.text))
    ):
        return owed
    amount = call.ask("payment", Decimal, f"How much of your {money(owed)} balance would you like to pay?", names=names)
    if not 0 < amount <= owed or amount % CENT:
        call.reject("payment", f"I can take any amount up to your balance of {money(owed)}.")
    return amount


@self_service(LOOK)
def payments(counter: Counter) -> Result:
    received = counter.system.payments(counter.customer)[:PAYMENTS_SHOWN]
    items = [f"{money(p.amount)} on {short_day(p.day)}, {p.method}, reference {p.reference}" for p in received]
    listed = bullets("Your latest payments:", items) if items else "There are no payments on your account yet."
    missing = counter.fact("A payment shows {pay_posting_time}. If one is missing after that, call {support_phone}.")
    return f"{listed}\n{missing}".strip()


@self_service()
def ways_to_top_up(counter: Counter) -> Result:
    return counter.offer_unless_asked(TOP_UP_HERE, _top_up)


@self_service(TOP_UP_HERE)
def top_up(counter: Counter) -> Result:
    return _top_up(counter)


def _top_up(counter: Counter) -> str:
    call, line = counter.call, counter.line(_prepaid(counter))
    least, most = counter.system.top_up_range()
    amount = call.ask("top-up", Decimal, f"How much would you like to add to your prepaid {named(line)}?")
    if not least <= amount <= most or amount % CENT:
        call.reject("top-up", f"A top-up can be from {money(least)} to {money(most)}.")
    method = counter.method()
    key = counter.confirm(f"Add {money(amount)} to your prepaid {named(line)}, paying with your {method.label}?")
    reference = counter.system.top_up(counter.customer, line.number, amount, method.id, key=key)
    credit = money((line.credit or 0) + amount)
    return f"Added {money(amount)}. Your {named(line)} now has {credit} of credit. Your reference is {reference}."


@self_service(LOOK)
def credit(counter: Counter) -> Result:
    told = [f"Your {named(line)} has {money(line.credit or Decimal(0))} of credit." for line in _prepaid(counter)]
    return Response(sentences(*told), ["Top up my line"])


def _prepaid(counter: Counter) -> list[Line]:
    if lines := [line for line in counter.account.lines if line.credit is not None]:
        return lines
    raise RefusedError("There is no prepaid line on your account, so there is nothing to top up.")
