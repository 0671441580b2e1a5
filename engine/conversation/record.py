"""Write down how a turn went."""

from itertools import islice

from engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from engine.conversation import moves
from engine.conversation.agent import Agent
from engine.conversation.analyser import Stopwatch
from engine.conversation.rank.inquiry import inherits_answer_type
from engine.conversation.results import Give, Offer, Outcome, Steer
from engine.conversation.verdict import ANSWER_FROM
from engine.language.english.secrets import Message
from engine.types.turn import RankedDestination, Turn

DESTINATIONS_SHOWN = 5
SHIFT_FROM = 0.45


def record(agent: Agent, message: Message, outcome: Outcome, watch: Stopwatch) -> Turn:
    """The turn record. Where the user picked or steered, nothing was in doubt, and both confidences are 1."""
    ranked, evidence, reply = outcome.decision.ranked, outcome.evidence, outcome.reply
    subjects = ranked.subjects or {outcome.destination: 1.0}
    guess, labels = evidence.type_alone, agent.conversation.answer_type.labels
    shift_features = evidence.shift.features | {"classifier": evidence.shift.probability} if evidence.shift else {}
    shift_probability = evidence.shift_probability if isinstance(ranked.move, moves.Request) else None
    watch.lap("reply")
    return Turn(
        message.text,
        reply.shown,
        reply.action or outcome.action,
        outcome.destination,
        round(_confidence(outcome.destination, subjects), 4),
        shift=_shift(agent, outcome),
        answer_type=_answer_type(outcome),
        buttons=reply.buttons,
        masked=reply.masked,
        signed_out=_signed_out(outcome),
        reply_confidence=round(_reply_confidence(outcome), 4),
        subject=_subject(outcome, subjects),
        basis=ranked.basis,
        ranking=tuple(
            RankedDestination(label, agent.title(label), round(p, 4), round(evidence.alone(agent, label), 4))
            for label, p in islice(subjects.items(), DESTINATIONS_SHOWN)
        ),
        topics=evidence.history.recent(agent),
        inherited=_inherited(agent, outcome),
        shift_probability=None if shift_probability is None else round(shift_probability, 4),
        shift_features=_rounded(shift_features),
        answer_type_features=guess.features._asdict()
        | {"naive_bayes": guess.naive_bayes, "alone": labels[guess.probabilities.argmax()]},
        word_weights=_rounded(evidence.routing.word_weights),
        milliseconds=watch.milliseconds,
    )


def _signed_out(outcome: Outcome) -> bool:
    """Not where another sign-in has begun."""
    before, after = outcome.evidence.state.handlers, outcome.handlers
    return bool(before.accounts) and not after.accounts and not after.tasks


def _confidence(destination: str, subjects: dict[str, float]) -> float:
    vague = subjects.get(VAGUE, 0.0) if destination == OUT_OF_SCOPE else 0.0
    return min(subjects.get(destination, 0.0) + vague, 1.0)


def _reply_confidence(outcome: Outcome) -> float:
    """That the best candidate reply answers the message."""
    decision = outcome.decision
    if isinstance(decision, Steer):
        return 1.0
    if isinstance(decision, Give):
        return decision.candidate.probability
    replies = [c for c in decision.ranked.candidates if c.destination not in (OUT_OF_SCOPE, VAGUE)]
    return max((candidate.probability for candidate in replies), default=0.0)


def _subject(outcome: Outcome, subjects: dict[str, float]) -> str:
    """The destination that the message is about, even where no reply answers it."""
    if isinstance(outcome.decision, Give | Offer | Steer):
        return outcome.destination
    best = next(iter(subjects))
    return best if best != VAGUE and subjects[best] >= ANSWER_FROM else OUT_OF_SCOPE


def _shift(agent: Agent, outcome: Outcome) -> bool | None:
    evidence, move = outcome.evidence, outcome.decision.ranked.move
    if outcome.destination in agent.small_talk or evidence.shift_probability is None:
        return None
    if isinstance(move, moves.Request):
        return evidence.shift_probability >= SHIFT_FROM
    if isinstance(move, moves.Pick):
        return move.destination != evidence.history.topics[0].destination
    return None if isinstance(move, moves.Repeat) and not evidence.state.handlers.tasks else False


def _answer_type(outcome: Outcome) -> str:
    move = outcome.decision.ranked.move
    if isinstance(move, moves.TaskMove | moves.Redundant):
        return move.task.answer_type
    return outcome.evidence.answer_type


def _inherited(agent: Agent, outcome: Outcome) -> tuple[str, ...]:
    evidence, destination = outcome.evidence, outcome.destination
    if destination in agent.small_talk:
        return ()
    recent = any(topic.destination == destination for topic in evidence.history.topics)
    inherited = {
        "destination": recent and evidence.legible and evidence.alone(agent, destination) < ANSWER_FROM,
        "answer_type": inherits_answer_type(agent, evidence),
        "focus": outcome.reply.used_focus,
    }
    return tuple(name for name, was in inherited.items() if was)


def _rounded(values: dict[str, float]) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in values.items()}
