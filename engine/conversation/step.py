"""What came of one request. A message may hold two."""

from dataclasses import dataclass

from engine.conversation.decide import Decision
from engine.conversation.understand import Understanding
from engine.types.state import State
from engine.types.turn import Reply


@dataclass(frozen=True, eq=False)
class Step:
    understood: Understanding
    decision: Decision
    reply: Reply
    state: State
