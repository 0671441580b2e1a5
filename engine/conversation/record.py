"""Write down how a turn went."""

import time
from itertools import islice

from engine.conversation.agent import Agent
from engine.conversation.decide import ANSWER_FROM, Decision
from engine.conversation.rank.inquiry import inherits_answer_type
from engine.conversation.understand import Understanding
from engine.types.turn import Candidate, Reply, Turn

CANDIDATES_SHOWN = 5
SHIFT_FROM = 0.45


class Stopwatch:
    def __init__(self) -> None:
        self.milliseconds: dict[str, float] = {}
        self._last = time.perf_counter()

    def lap(self, stage: str) -> None:
        before, self._last = self._last, time.perf_counter()
        self.milliseconds[stage] = round(self.milliseconds.get(stage, 0) + 1000 * (self._last - before), 3)


def record(
    agent: Agent, text: str, understood: Understanding, decision: Decision, reply: Reply, watch: Stopwatch
) -> Turn:
    small_talk, probability = decision.destination in agent.small_talk, understood.shift_probability
    guess, labels = understood.type_alone, agent.conversation.answer_type.labels
    shift_features = understood.shift.features | {"forest": understood.shift.probability} if understood.shift else {}
    return Turn(
        text,
        reply.shown,
        reply.action or decision.action,
        decision.destination,
        round(decision.confidence, 4),
        shift=None if small_talk or probability is None else probability >= SHIFT_FROM,
        answer_type=understood.answer_type,
        buttons=reply.buttons,
        masked=reply.masked,
        ranking=tuple(
            Candidate(label, agent.title(label), round(p, 4), round(_alone(agent, understood, label), 4))
            for label, p in islice(understood.ranking.items(), CANDIDATES_SHOWN)
        ),
        topics=understood.history.recent(agent),
        inherited=() if small_talk else _inherited(agent, understood, decision) + ("focus",) * reply.used_focus,
        shift_probability=None if probability is None else round(probability, 4),
        shift_features=_rounded(shift_features),
        answer_type_features=guess.features._asdict()
        | {"naive_bayes": guess.naive_bayes, "alone": labels[guess.probabilities.argmax()]},
        word_weights=_rounded(understood.routing.word_weights),
        milliseconds=watch.milliseconds,
    )


def _inherited(agent: Agent, understood: Understanding, decision: Decision) -> tuple[str, ...]:
    recent = any(topic.destination == decision.destination for topic in understood.history.topics)
    leaned = recent and understood.legible and _alone(agent, understood, decision.destination) < ANSWER_FROM
    return ("destination",) * leaned + ("answer_type",) * inherits_answer_type(agent, understood)


def _alone(agent: Agent, understood: Understanding, label: str) -> float:
    return float(understood.routing.probabilities[agent.router.position[label]])


def _rounded(values: dict[str, float]) -> dict[str, float]:
    return {name: round(float(value), 3) for name, value in values.items()}
