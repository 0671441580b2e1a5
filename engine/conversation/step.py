"""What came of one request. A message may hold two."""

from dataclasses import dataclass

from engine.conversation.decision import Decision
from engine.conversation.record import Reply
from engine.conversation.state import State
from engine.conversation.understanding import Understanding


@dataclass(frozen=True, eq=False)
class Step:
    understood: Understanding
    decision: Decision
    reply: Reply
    state: State
