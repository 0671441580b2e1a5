"""Write down how a turn went."""

from itertools import islice

from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Stopwatch
from threadline.engine.conversation.rank.inquiry import inherits_answer_type
from threadline.engine.conversation.results import Decline, Give, Outcome, Steer
from threadline.engine.conversation.verdict import ANSWER_FROM
from threadline.engine.language.english.secrets import Message
from threadline.engine.types.turn import RankedDestination, RankedReply, Turn

DESTINATIONS_SHOWN = 5
REPLIES_SHOWN = 3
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
        round(_confidence(outcome, subjects), 4),
        shift=_shift(agent, outcome),
        answer_type=_answer_type(outcome),
        buttons=reply.buttons,
        masked=reply.masked,
        signed_out=_signed_out(outcome),
        reply_confidence=round(_reply_confidence(outcome), 4),
        subject=_subject(outcome),
        basis=ranked.basis,
        small_talk=outcome.destination in agent.small_talk,
        candidates=tuple(
            RankedReply(c.destination, c.title or agent.title(c.destination), round(c.probability, 4))
            for c in ranked.candidates[:REPLIES_SHOWN]
        ),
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


def _confidence(outcome: Outcome, subjects: dict[str, float]) -> float:
    """In the destination. For a decline, that none of the candidates answers."""
    if isinstance(outcome.decision, Decline):
        return outcome.decision.ranked.none_probability
    return min(subjects.get(outcome.destination, 0.0), 1.0)


def _reply_confidence(outcome: Outcome) -> float:
    """That the best candidate reply answers the message."""
    decision = outcome.decision
    if isinstance(decision, Steer):
        return 1.0
    return 0.0 if isinstance(decision, Decline) and decision.unfilled else decision.ranked.best_probability


def _subject(outcome: Outcome) -> str:
    """The destination that the message is about, even where no reply answers it."""
    return outcome.destination if isinstance(outcome.decision, Give | Steer) else outcome.decision.ranked.subject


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
