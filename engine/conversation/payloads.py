"""A button's payload: /destination, then #answer or {"detail": "value"} if it needs them."""

import json
import re
from dataclasses import dataclass

from threadline.engine.conversation.agent import Agent
from threadline.engine.language.english.words import clean
from threadline.engine.types.tasks import LONGEST_TEXT, MOST_DETAILS

PAYLOAD = re.compile(r"/(?P<name>[^{]+?)(?:#(?P<answer>[0-9a-f]{8}))?\s*(?P<slots>\{.*\})?")


@dataclass(frozen=True)
class Payload:
    destination: str
    answer: str | None  # its id, if the destination still has it


def write_payload(destination: str, answer: str | None = None) -> str:
    """The payload that gives this destination's answer, or the one that fits best where none is named."""
    return f"/{destination}#{answer}" if answer else f"/{destination}"


def read_payload(agent: Agent, text: str) -> Payload | None:
    """None unless the text is a payload that names one of the bot's destinations."""
    match = PAYLOAD.fullmatch(text)
    named = agent.knowledge.find(match["name"]) if match else None
    if not match or not named:
        return None
    destination = agent.destinations[agent.stand_in(named.id)]
    return Payload(destination.id, match["answer"] if destination.position(match["answer"]) is not None else None)


def slots(text: str) -> dict[str, str]:
    """The details in a payload. Only a handler's own ordinary details are ever read from them."""
    match = PAYLOAD.fullmatch(text)
    try:
        given = json.loads(match["slots"]) if match and match["slots"] else {}
    except (ValueError, RecursionError):
        return {}
    plain = [(name, value) for name, value in given.items() if isinstance(value, str | int | float)]
    return {name: clean(str(value))[:LONGEST_TEXT] for name, value in plain[:MOST_DETAILS]}
