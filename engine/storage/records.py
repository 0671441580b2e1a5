"""What is kept of a turn and of a session's state, and the JSON that it is kept as."""

import json
import logging
from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from threadline.engine.errors import StoreError
from threadline.engine.language.redaction import details, fingerprints, redact, redact_echoes
from threadline.engine.types.knowledge import Button, Knowledge
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn

log = logging.getLogger("threadline.store")

FORMAT = 1
FINGERPRINTS_KEPT = 8
MessageId = str | int


@dataclass(frozen=True)
class StoredTurn:
    seq: int  # from 1 in each conversation
    id: MessageId | None  # the client's own
    at: float  # seconds since the epoch
    turn: Turn
    rating: bool | None = None  # whether the user found the reply helpful

    @classmethod
    def from_row(cls, row: Any) -> "StoredTurn":
        turn = _turn.validate_python(_opened(row.record))
        return cls(row.seq, json.loads(row.message or "null"), row.at, turn, row.rating)


@dataclass(frozen=True)
class Memory:
    """All that passes from one turn of a session to the next."""

    state: State
    typed: tuple[int, ...] = ()  # fingerprints of the user's addresses and numbers, which a later reply may repeat

    def after(self, turn: Turn, state: State) -> "Memory":
        return Memory(state, tuple(dict.fromkeys([*fingerprints(turn.text), *self.typed]))[:FINGERPRINTS_KEPT])

    def to_dict(self) -> dict[str, Any]:
        return _memory.dump_python(self, mode="json", by_alias=True)


_turn, _memory = TypeAdapter(Turn), TypeAdapter(Memory)


def dump_turn(turn: Turn) -> str:
    return _sealed(_turn.dump_json(turn))


def dump_memory(memory: Memory) -> str:
    return _sealed(_memory.dump_json(memory, by_alias=True))


def load_memory(text: str) -> Memory:
    try:
        return _memory.validate_python(_opened(text))
    except (ValidationError, json.JSONDecodeError):
        log.warning("A session's state is damaged, so it goes on without its context")
        return Memory(State())


def redacted(turn: Turn, typed: Container[int], public: Container[str]) -> Turn:
    if not typed:
        return turn

    def hide(text: str) -> str:
        return redact_echoes(text, typed, public)

    if (text := redact(turn.text)) != turn.text:  # These two hold single words of the message.
        turn = replace(turn, text=text, word_weights={}, answer_type_features={})
    return replace(
        turn, reply=hide(turn.reply), buttons=tuple(Button(hide(b.title), hide(b.payload)) for b in turn.buttons)
    )


@dataclass
class PublicDetails:
    """The addresses and numbers in a pack's own text, which stay whole even when a user has typed them too."""

    knowledge: Knowledge

    def __contains__(self, detail: object) -> bool:
        return detail in self._details

    @cached_property
    def _details(self) -> frozenset[str]:
        """Few turns get as far as needing them."""
        local = [found for place in self.knowledge.places.values() for found in place.destinations.values()]
        answers = [answer.text for found in (*self.knowledge.destinations.values(), *local) for answer in found.answers]
        return frozenset(details("\n".join([self.knowledge.contact, *answers])))


def _sealed(value: bytes) -> str:
    return f'{{"format":{FORMAT},"value":{value.decode()}}}'


def _opened(text: str) -> Any:
    sealed = json.loads(text)
    if sealed["format"] > FORMAT:
        raise StoreError("This session was stored by a newer Threadline. Upgrade this one.")
    return sealed["value"]
