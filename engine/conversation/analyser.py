"""One turn's memo of what the models make of each text, so that no stage has one analysed twice."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from threadline.engine.classifiers.router import Routing
from threadline.engine.conversation.agent import Agent
from threadline.engine.language.analyses import begin_analysis
from threadline.engine.language.analysis import Analysis

if TYPE_CHECKING:
    from threadline.engine.conversation.understand import Evidence


class Stopwatch:
    """The time of each stage, added up over the parts of a message."""

    def __init__(self) -> None:
        self.milliseconds: dict[str, float] = {}
        self._last = time.perf_counter()

    def lap(self, stage: str) -> None:
        """Count the time since the last lap towards a stage."""
        before, self._last = self._last, time.perf_counter()
        self.milliseconds[stage] = round(self.milliseconds.get(stage, 0) + 1000 * (self._last - before), 3)


@dataclass(frozen=True, eq=False)
class Analysed:
    """A text by itself, with no context."""

    message: Analysis
    routing: Routing


class Analyser:
    """Shared by the stages of one turn."""

    def __init__(self, agent: Agent) -> None:
        self.agent, self.watch = agent, Stopwatch()
        self._memo: dict[str, Analysed] = {}
        self.understood: list[Evidence] = []

    def analyse(self, text: str) -> Analysed:
        """`text` is as the classifiers are to see it: see `Agent.read`."""
        if text not in self._memo:
            finish = begin_analysis(self.agent.language, text)
            match = self.agent.router.match_words(text)  # while the encoder runs
            message = finish()
            self.watch.lap("analyse")
            self._memo[text] = Analysed(message, self.agent.router.route(text, message.vector, match))
            self.watch.lap("route")
        return self._memo[text]
