"""Autopay and paperless billing."""

from functools import partial

from threadline import Response
from threadline.knowledge.packs.telecom.service.counter import DO_IT, LOOK, Counter, Result, self_service
from threadline.knowledge.packs.telecom.service.requests import wants_on
from threadline.knowledge.packs.telecom.service.wording import money, sentences

TURN_ON = "Would you like to turn it on?"
AUTOPAY, PAPERLESS = r"auto ?pay|automatic \w+|direct debit", r"paperless|e-?bill\w*"


@self_service()
def about_autopay(counter: Counter) -> Result:
    if (on := wants_on(counter.call, AUTOPAY)) is not None:
        return _set_autopay(counter, on)
    if counter.call.signed_in and counter.account.autopay:
        return f"{counter.call.written} Yours is on."
    return counter.offer(TURN_ON, _start_autopay)


@self_service(LOOK)
def autopay_status(counter: Counter) -> Result:
    if (on := wants_on(counter.call, AUTOPAY)) is not None:
        return _set_autopay(counter, on)
    if method := counter.account.autopay:
        return Response(f"Autopay is on, with your {method.label}.", ["Turn off autopay"])
    return Response("Autopay is off.", ["Turn on autopay"])


@self_service(DO_IT)
def start_autopay(counter: Counter) -> Result:
    return _set_autopay(counter, wants_on(counter.call, AUTOPAY) is not False)


@self_service(DO_IT)
def stop_autopay(counter: Counter) -> Result:
    return _set_autopay(counter, wants_on(counter.call, AUTOPAY) is True)


def _set_autopay(counter: Counter, on: bool) -> str:
    return _start_autopay(counter) if on else _stop_autopay(counter)


def _start_autopay(counter: Counter) -> str:
    account = counter.account
    if account.autopay:
        return f"Autopay is already on, with your {account.autopay.label}."
    method = counter.method()
    terms = counter.fact("It takes each payment {autopay_day} and saves you {autopay_discount}.")
    key = counter.confirm(f"Turn on autopay with your {method.label}?", terms)
    counter.system.set_autopay(counter.customer, method.id, key=key)
    unpaid = f", so please pay the current {money(account.balance)} yourself" if account.balance > 0 else ""
    return sentences(
        f"Autopay is now on, with your {method.label}.", counter.fact(f"It starts {{autopay_start}}{unpaid}.")
    )


def _stop_autopay(counter: Counter) -> str:
    if not counter.account.autopay:
        return "Autopay is already off."
    key = counter.confirm("Turn off autopay?", counter.fact("The discount of {autopay_discount} will end."))
    counter.system.set_autopay(counter.customer, None, key=key)
    return "Autopay is now off, so please pay each bill yourself."


@self_service()
def change_autopay(counter: Counter) -> Result:
    if not counter.call.signed_in:  # Most often a new card is meant, which is never taken here.
        return None
    account = counter.account
    if not account.autopay or len(account.methods) < 2:
        return None
    method = counter.method()
    if method == account.autopay:
        return f"Autopay already uses your {method.label}."
    key = counter.confirm(f"Move autopay from your {account.autopay.label} to your {method.label}?")
    counter.system.set_autopay(counter.customer, method.id, key=key)
    return f"Autopay now uses your {method.label}."


@self_service()
def about_paperless(counter: Counter) -> Result:
    if (on := _wants_paperless(counter)) is not None:
        return _set_paperless(counter, on)
    if counter.call.signed_in and counter.account.paperless:
        return f"{counter.call.written} Yours is on."
    return counter.offer(TURN_ON, partial(_set_paperless, on=True))


@self_service(LOOK)
def paperless_status(counter: Counter) -> Result:
    if (on := _wants_paperless(counter)) is not None:
        return _set_paperless(counter, on)
    if counter.account.paperless:
        return Response("Paperless billing is on, so your bills come by email.", ["Turn off paperless billing"])
    return Response("Paperless billing is off, so your bills come by post.", ["Turn on paperless billing"])


@self_service(DO_IT)
def start_paperless(counter: Counter) -> Result:
    return _set_paperless(counter, _wants_paperless(counter) is not False)


@self_service(DO_IT)
def stop_paperless(counter: Counter) -> Result:
    return _set_paperless(counter, _wants_paperless(counter) is True)


def _wants_paperless(counter: Counter) -> bool | None:
    """To stop paper is to start paperless billing."""
    if counter.says("paper (bills?|again)|(sending|to|more) paper|posted") and not counter.says(
        f"{PAPERLESS}|e-?mail\\w*|online|electronic|free"
    ):
        return counter.says("stop|no|not|don'?t|cancel|off|rid|save") if counter.call.move == "request" else None
    return wants_on(counter.call, PAPERLESS)


def _set_paperless(counter: Counter, on: bool) -> str:
    terms = "Bills will come by email, saving you" if on else "Paper bills cost"
    state = "on" if on else "off"
    if counter.account.paperless == on:
        return f"Paperless billing is already {state}."
    key = counter.confirm(f"Turn {state} paperless billing?", counter.fact(f"{terms} {{paperless_paper_fee}}."))
    counter.system.set_paperless(counter.customer, on, key=key)
    return sentences(f"Paperless billing is now {state}.", counter.fact("That applies {paperless_start}."))
