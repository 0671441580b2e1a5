"""The results of `rank`, `decide` and `act`. Each holds the one before it, and none is changed afterwards."""

from dataclasses import dataclass

from engine.conversation.moves import Move, Steering
from engine.conversation.understand import Evidence
from engine.types.state import Clarification
from engine.types.tasks import HandlerState
from engine.types.turn import Action, Basis, Reply


@dataclass(frozen=True)
class Candidate:
    """A reply that could be given. The destination OUT_OF_SCOPE stands for "none of these"."""

    destination: str
    answer: str | None  # its id; None for the destination as a whole
    probability: float
    text: str = ""  # the words to give, where they are not the answer's whole text
    title: str = ""  # its name as a choice, where that is not the destination's title


@dataclass(frozen=True, eq=False)
class Ranked:
    move: Move
    evidence: Evidence  # of the question to answer, which after a clarification is the earlier one
    candidates: tuple[Candidate, ...]  # best first; none for a move that only steers
    subjects: dict[str, float]  # each likely destination's probability, best first
    basis: Basis
    resumes: Clarification | None = None  # the earlier question, if that is the one to answer


@dataclass(frozen=True, eq=False)
class Give:
    """Give this candidate, or run its handler. With no answer named, it is the destination's first."""

    ranked: Ranked
    candidate: Candidate


@dataclass(frozen=True, eq=False)
class Offer:
    """Ask which of these was meant."""

    ranked: Ranked
    choices: tuple[Candidate, ...]
    vague: bool = False  # The message named no subject.


@dataclass(frozen=True, eq=False)
class Decline:
    ranked: Ranked
    hand_off: bool = False  # Offer to pass the conversation to a person.


@dataclass(frozen=True, eq=False)
class Steer:
    """Do as the move says."""

    ranked: Ranked
    move: Steering


Decision = Give | Offer | Decline | Steer


@dataclass(frozen=True, eq=False)
class Outcome:
    decision: Decision
    destination: str
    action: Action  # unless the reply has one of its own
    reply: Reply
    handlers: HandlerState  # as they were left

    @property
    def evidence(self) -> Evidence:
        return self.decision.ranked.evidence
