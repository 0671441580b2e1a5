"""Outages by area."""

import re
from collections.abc import Sequence

from threadline import Call, Option, Response, claim
from threadline.knowledge.packs.telecom.service.counter import (
    Counter,
    Result,
    is_demonstration,
    self_service,
    system_for,
)
from threadline.knowledge.packs.telecom.service.wording import day, hour, sentences
from threadline.knowledge.packs.telecom.systems.records import Outage

ZIP_CODE = r"\d{5}"
SKIP = r"skip|(?:don'?t|do not) know|not sure|no idea"
HOW_LONG = re.compile(
    r"(?:(?:and|so|ok),? )?(?:when|how long)\b.{0,20}\b(?:it|that|this)\b.{0,12}\b(?:fixed|back|repaired|restored|last)"
    r"(?: on| up)?\W*",
    re.IGNORECASE,
)
UNKNOWN = Option("", "")


@claim(when=lambda call: call.destination == "telecom/outage" and call.confidence)
def area_named(call: Call) -> str | None:
    """To sentence vectors, a postal code is much like a phone number."""
    return "check_outage" if re.search(rf"\b(?:{_pattern(call)})\b", call.text, re.IGNORECASE) else None


@claim(when=lambda call: call.focus and call.focus.name == "area" and HOW_LONG.fullmatch(call.text))
def outage_in_focus(call: Call) -> str | None:
    """Right after word of an outage, "when will it be fixed" is about that."""
    system, area = system_for(call), call.focus and call.focus.item
    return "known_outage" if system and area and area.id and system.outages(area.id) else None


@self_service()
def check_outage(counter: Counter) -> Result:
    area = ask_area(counter, sentences(counter.fact("Known faults are listed at {outage_url}."), "I can check now."))
    return _report(counter, area) if area else None


@self_service()
def known_outage(counter: Counter) -> Result:
    """Why, or for how long: a general question, unless the user's area is known to have an outage."""
    area = _known_area(counter)
    return _report(counter, area) if area and counter.system.outages(area) else None


def ask_area(counter: Counter, reason: str) -> str | None:
    """None if the user does not know it."""
    call = counter.call
    area = _known_area(counter)
    if not area:
        call.focus_on("area", UNKNOWN)
        call.say(reason)
        name = call.pack.settings.get("area_name", "ZIP code")
        question = sentences(f'What is your {name}? You can also say "skip".', _hint(counter))
        area = call.ask("area", str, question, pattern=f"{_pattern(call)}|{SKIP}", remember=True)
    if not any(map(str.isdigit, area)):
        return None
    call.focus_on("area", Option(area, area))
    return area


def area_withheld(counter: Counter) -> bool:
    """Whether the user was asked for their area before this request, and went on without giving it."""
    focus = counter.call.focus
    return bool(focus and focus.name == "area" and focus.item == UNKNOWN and not _known_area(counter))


def describe(counter: Counter, outages: Sequence[Outage]) -> str:
    told = []
    for found in outages:
        cause = f", caused by {found.cause}" if found.cause else ""
        told.append(f"There is an outage of {found.service} service in {found.place}{cause}.")
        if found.expected:
            when = "today" if found.expected.date() == counter.call.today else f"on {day(found.expected)}"
            told.append(f"It should be fixed by {hour(found.expected)} {when}.")
    return sentences(*told, counter.fact("Updates are at {outage_url}."))


def _report(counter: Counter, area: str) -> Result:
    if outages := counter.system.outages(area):
        return describe(counter, outages)
    text = f"There is no known outage in {area}. If something isn't working, I can take you through some checks."
    return Response(text, ["Help me fix my internet", "Help me fix my phone"])


def _known_area(counter: Counter) -> str | None:
    call = counter.call
    if given := call.find("area", str, pattern=_pattern(call)):
        return given
    if call.focus and call.focus.name == "area" and call.focus.item and call.focus.item != UNKNOWN:
        return call.focus.item.id
    return counter.account.area if call.signed_in else None


def _pattern(call: Call) -> str:
    return str(call.pack.settings.get("area_pattern", ZIP_CODE))


def _hint(counter: Counter) -> str:
    if not is_demonstration(counter.call):
        return ""
    from threadline.knowledge.packs.telecom.builtin.demonstration import CLEAR_AREA, OUTAGE_AREA

    return f"(In this demonstration, {OUTAGE_AREA} has an outage and {CLEAR_AREA} has none.)"
