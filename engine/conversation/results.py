"""The results of `rank`, `decide` and `act`. Each holds the one before it, and none is changed afterwards."""

from dataclasses import dataclass

from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.moves import Move, Steering
from threadline.engine.conversation.understand import Evidence
from threadline.engine.types.state import Clarification
from threadline.engine.types.tasks import HandlerState
from threadline.engine.types.turn import Action, Basis, Reply


@dataclass(frozen=True)
class Candidate:
    """A reply that could be given."""

    destination: str
    answer: str | None  # its id; None for the destination as a whole
    probability: float
    text: str = ""  # the words to give, where they are not the answer's whole text
    title: str = ""  # its name as a choice, where that is not the destination's title


@dataclass(frozen=True, eq=False)
class Ranked:
    move: Move
    evidence: Evidence  # of the question to answer, which after a clarification is the earlier one
    candidates: tuple[Candidate, ...]  # best first. What their probabilities leave is that of "none of these".
    subjects: dict[str, float]  # each likely destination's probability, best first
    basis: Basis
    resumes: Clarification | None = None  # the earlier question, if that is the one to answer

    @property
    def subject(self) -> str:
        """The destination that the message is likeliest to be about, or OUT_OF_SCOPE."""
        return next((label for label in self.subjects if label != VAGUE), OUT_OF_SCOPE)

    @property
    def none_probability(self) -> float:
        """That none of the candidates answers."""
        return max(1 - sum(candidate.probability for candidate in self.candidates), 0.0)

    @property
    def best_probability(self) -> float:
        return self.candidates[0].probability if self.candidates else 0.0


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
    vague: bool = False  # The message named no subject, so the bot asks for one.
    shown: bool = False  # The first choice's words are shown, with a warning.

    @property
    def listed(self) -> tuple[Candidate, ...]:
        """Those that the user can pick."""
        return () if self.vague else self.choices[self.shown :]


@dataclass(frozen=True, eq=False)
class Decline:
    ranked: Ranked
    hand_off: bool = False  # Offer to pass the conversation to a person.
    unfilled: bool = False  # The best candidate is right, but its author has not filled in its facts.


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
