"""The entities of /model/parse. Their names and values are those that Rasa gives with its Duckling extractor."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import PAYLOAD, slots
from threadline.engine.language.english import places
from threadline.engine.language.english.entities import Entity, entities, struck
from threadline.engine.language.english.secrets import BARE_PIN, MASK, PIN_NEARBY, conceal

Json = dict[str, Any]

NAMES = {"date": "time", "money": "amount-of-money", "phone": "phone-number"}
JOINING = re.compile(r",? ?(?:at|on|@)? ?", re.IGNORECASE)  # a date and its time


def rasa_entities(agent: Agent, text: str, now: datetime) -> list[Json]:
    """`start` and `end` count characters of the text as it was sent. No PIN, password or card number is among them."""
    plain, origins = _plain(text)
    safe = conceal(plain, agent.handlers.number_patterns).text
    if payload := PAYLOAD.fullmatch(plain):
        given = slots(safe).items()
        kept = [(name, value) for name, value in given if MASK not in name + value and not PIN_NEARBY.search(name)]
        found = [_entity(name, value, *payload.span("slots")) for name, value in kept]
    elif BARE_PIN.fullmatch(safe) and any(pack.sign_in for pack in agent.handlers.packs.values()):
        found = []
    else:
        shown = _lined_up(safe, plain)
        named = list(_places(agent, shown))
        rest = struck(shown, [(place["start"], place["end"]) for place in named])
        # Beside a secret, bare figures may be the rest of it.
        values = [value for value in _values(rest, now) if MASK not in safe or value["entity"] != "number"]
        found = sorted([*named, *values], key=lambda entity: entity["start"])
        found = [entity | {"text": shown[entity["start"] : entity["end"]]} for entity in found]
    return [entity | {"start": origins[entity["start"]], "end": origins[entity["end"] - 1] + 1} for entity in found]


def _entity(name: str, value: object, start: int, end: int) -> Json:
    return {"entity": name, "value": value, "start": start, "end": end, "confidence": 1.0, "extractor": "Threadline"}


def _places(agent: Agent, text: str) -> Iterator[Json]:
    named = [(m.span(), place) for place in agent.knowledge.places.values() for m in places.mentions(place.names, text)]
    reached = 0
    for (start, end), place in sorted(named, key=lambda found: (found[0][0], -found[0][1])):
        if start >= reached:  # "Science Library" may be part of "Health Science Library".
            reached = end
            yield _entity("place", place.id, start, end)


def _values(text: str, now: datetime) -> Iterator[Json]:
    found = entities(text, now.date())
    while found:
        own = [found.pop(0)]
        is_pair = found and {own[0].kind, found[0].kind} == {"date", "time"}
        if is_pair and JOINING.fullmatch(text[own[0].end : found[0].start]):
            own.append(found.pop(0))
        details = _details(own, now)
        entity = _entity(NAMES.get(own[0].kind, own[0].kind), details["value"], own[0].start, own[-1].end)
        yield entity | {"additional_info": details}


def _details(own: list[Entity], now: datetime) -> Json:
    kind, value = own[0].kind, own[0].value
    if kind in ("money", "number"):
        return {"type": "value", "value": float(value) if Decimal(value) % 1 else int(Decimal(value))}
    if kind not in ("date", "time"):
        return {"value": value}
    said = {entity.kind: entity.value for entity in own}
    clock = time.fromisoformat(said.get("time", "00:00"))
    # A time with no day is the next that the clock shows.
    day = date.fromisoformat(said["date"]) if "date" in said else now.date() + timedelta(days=clock < now.time())
    moment = datetime.combine(day, clock, now.tzinfo)
    moment = moment if moment.tzinfo else moment.astimezone()
    grain = "day" if "time" not in said else "minute" if clock.minute else "hour"
    return {"type": "value", "value": moment.isoformat(timespec="milliseconds"), "grain": grain}


def _plain(text: str) -> tuple[str, list[int]]:
    """The text as the bot reads it, and for each of its characters where that stood."""
    characters: list[str] = []
    origins: list[int] = []
    for origin, typed in enumerate(text):
        for character in unicodedata.normalize("NFKC", typed).replace("\u2019", "'"):
            is_space = character.isspace()
            if (is_space and characters and characters[-1] != " ") or (not is_space and character.isprintable()):
                characters.append(" " if is_space else character)
                origins.append(origin)
    return "".join(characters).rstrip(), origins


def _lined_up(safe: str, plain: str) -> str:
    """The safe text, with a gap as long as each secret in place of its mask."""
    shown, *rest = safe.split(MASK)
    for number, part in enumerate(rest, 1):
        start = len(plain) - len(part) if number == len(rest) else plain.find(part, len(shown) + 1)
        shown += ";".ljust(start - len(shown)) + part
    return shown[: len(plain)]
