"""All that is known of a message which may be meant for a request under way."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from threadline.engine.classifiers.moves import MoveGuess
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.understand import Evidence
from threadline.engine.conversation.verdict import ANSWER_FROM
from threadline.engine.conversation.wishes import guess_move, read_wishes
from threadline.engine.language.english.informal import spelled_out
from threadline.engine.language.english.moments import without_moments
from threadline.engine.language.english.negation import Wishes
from threadline.engine.language.english.vocabulary import IDLE
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.knowledge import EMERGENCY
from threadline.engine.types.tasks import Task

PLAINLY_FROM = 0.8  # probability with no context
FAMILIAR = 0.7  # similarity to an example
# The probability of a move, by the classifier:
VERY_SURE_FROM = 0.85
SURE_FROM = 0.6
LIKELY_FROM = 0.5
DOUBT_FROM = 0.3
STOPPING = ("cancel", "forbid", "no", "withhold")


@dataclass(frozen=True, eq=False)
class Heard:
    agent: Agent
    evidence: Evidence
    task: Task

    @cached_property
    def text(self) -> str:
        return spelled_out(self.evidence.part.text, asked=True)

    @cached_property
    def guess(self) -> MoveGuess:
        return guess_move(self.agent, self.text, pending=True)

    @cached_property
    def wishes(self) -> Wishes:
        return read_wishes(self.agent, self.text, pending=True)

    @property
    def today(self) -> date:
        return self.agent.handlers.packs[self.task.pack].context.moment(self.evidence.part.now).date()

    @property
    def is_repeated(self) -> bool:
        """Whether the user said the very same last time."""
        return any(said == self.text for said, _ in self.evidence.state.handlers.transcript[-1:])

    def surplus(self, rest: str) -> set[str]:
        """The words that are neither a detail, nor idle, nor the task's own."""
        task = self.task
        asked = [*task.details.values(), *filter(None, [task.asking])]
        own = " ".join([task.text, *(f"{detail.name.replace('_', ' ')} {detail.question}" for detail in asked)])
        return {word for word in keywords(without_moments(rest)) if not word[0].isdigit()} - IDLE - set(keywords(own))

    @property
    def elsewhere(self) -> bool:
        """Whether the router is sure of another subject."""
        label = self._routed
        if not label or label == self.task.destination or (label in self.agent.small_talk and not self.is_urgent):
            return False
        return self._alone >= ANSWER_FROM or (label == EMERGENCY and self._length > 2)

    @property
    def plainly_elsewhere(self) -> bool:
        """Whether it is also close to an example there. A word or two may be a name: "Printing" is a department."""
        whole = self.is_urgent or self._routed in self.agent.small_talk or self._length > 2
        other = self._routed not in (None, self.task.destination)
        return other and whole and self._alone >= PLAINLY_FROM and self._nearest >= FAMILIAR

    @property
    def routable(self) -> bool:
        """Whether the router has an answer for it: there, here or in small talk."""
        return self.elsewhere or (self._alone >= ANSWER_FROM and self._nearest >= FAMILIAR)

    @property
    def is_small_talk(self) -> bool:
        return self._routed in self.agent.small_talk and not self.is_urgent

    @property
    def _routed(self) -> str | None:
        verdict = self.evidence.verdict
        return verdict.destination if verdict.action == "answer" and self.evidence.legible else None

    @property
    def is_urgent(self) -> bool:
        """Whether it asks for a person, or is an emergency."""
        return self._routed in (self.agent.human, EMERGENCY)

    @property
    def _alone(self) -> float:
        return self.evidence.alone(self.agent, self._routed) if self._routed else 0.0

    @property
    def _nearest(self) -> float:
        return float(self.evidence.routing.nearest[self.agent.router.position[self._routed]]) if self._routed else 0.0

    @property
    def _length(self) -> int:
        return len(words(self.text))
