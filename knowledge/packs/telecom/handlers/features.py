"""Call features. A feature is known by the name of its destination."""

from functools import partial

from threadline import Response
from threadline.knowledge.packs.telecom.service.counter import DO_IT, Counter, Result, self_service
from threadline.knowledge.packs.telecom.service.requests import wants_on
from threadline.knowledge.packs.telecom.service.wording import named, sentences
from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Line

NAMES = {"caller-id": "caller ID"}
PRICES = {
    "call-forwarding": "It is {forwarding_price}. {forwarding_call_charges}",
    "call-blocking": "It is {blocking_price}.",
    "caller-id": "It is {callerid_price}.",
    "call-waiting": "It is {waiting_price}.",
    "voicemail": "It is {voicemail_price}.",
}
HOW_TO_USE = {
    "call-forwarding": "To start forwarding, dial {forwarding_on_code} and the number that should get your calls.",
    "call-blocking": "List the numbers that you want to block at {account_url}.",
    "call-waiting": "On a mobile, switch it on in the phone's call settings too.",
    "voicemail": "Dial {voicemail_number} to choose a PIN and record a greeting.",
}
WARNINGS = {"voicemail": "Any saved messages may be deleted."}


@self_service()
def about_feature(counter: Counter) -> Result:
    if (on := _requested(counter)) is not None:
        return _switch(counter, on)
    if counter.call.signed_in and any(_feature(counter) in line.features for line in counter.account.lines):
        return sentences(counter.call.written, _status(counter).text)
    return counter.offer(f"Would you like to add {_name(counter)}?", partial(_change, on=True))


@self_service()
def feature_status(counter: Counter) -> Result:
    on = _requested(counter)
    return _status(counter) if on is None else _switch(counter, on)


@self_service()
def add_feature(counter: Counter) -> Result:
    return _switch(counter, _requested(counter) is not False)


@self_service()
def remove_feature(counter: Counter) -> Result:
    return _switch(counter, _requested(counter) is True)


def _requested(counter: Counter) -> bool | None:
    return wants_on(counter.call, _name(counter))


def _switch(counter: Counter, on: bool) -> Result:
    return counter.offer(DO_IT, partial(_change, on=on)) if counter.call.move == "question" else _change(counter, on)


def _change(counter: Counter, on: bool) -> str:
    feature, name, verb = _feature(counter), _name(counter), "Add" if on else "Remove"
    line = counter.line(_lines(counter))
    use = counter.fact(HOW_TO_USE.get(feature, "")) if on else ""
    if (feature in line.features) == on:
        return sentences(f"Your {named(line)} {'already has' if on else 'does not have'} {name}.", use)
    change = f"{name} {'to' if on else 'from'} your {named(line)}"
    key = counter.confirm(f"{verb} {change}?", counter.fact((PRICES if on else WARNINGS).get(feature, "")))
    counter.system.set_feature(counter.customer, line.number, feature, on, key=key)
    return sentences(f"I have {'added' if on else 'removed'} {change}.", use)


def _status(counter: Counter) -> Response:
    name, has = _name(counter), {line: _feature(counter) in line.features for line in _lines(counter)}
    told = [f"Your {named(line)} {'has' if on else 'does not have'} {name}." for line, on in has.items()]
    return Response(sentences(*told), sorted({f"{'Remove' if on else 'Add'} {name}" for on in has.values()}))


def _feature(counter: Counter) -> str:
    return counter.call.destination.partition("/")[2]


def _name(counter: Counter) -> str:
    return NAMES.get(_feature(counter), _feature(counter).replace("-", " "))


def _lines(counter: Counter) -> list[Line]:
    if lines := [line for line in counter.account.lines if line.device != "tablet"]:
        return lines
    raise RefusedError("There is no phone line on your account.")
