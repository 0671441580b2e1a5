"""A replay as one HTML page, which runs no script and loads nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from threadline.engine.channels.terminal.text import harmless
from threadline.engine.channels.terminal.why import explain
from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation.agent import Agent
from threadline.engine.types.knowledge import CAUTIONS
from threadline.knowledge.importers.draft import counted
from threadline.training.replay.causes import cause
from threadline.training.replay.caution import CautionTrial
from threadline.training.replay.comparison import Run, outcomes, stored
from threadline.training.replay.figures import (
    DECLINED,
    REACHED,
    RIGHT,
    SHARE_CLARIFIED,
    SHARE_DECLINED,
    WRONG,
    WRONG_DESTINATIONS,
    formatted,
    formatted_change,
)
from threadline.training.replay.results import Results
from threadline.training.replay.run import Replayed, ReplayedTurn
from threadline.training.replay.summary import expected

TURNS_SHOWN = 4000  # of conversations that went wrong, and as many again of the others
CONFUSIONS_SHOWN = 20
WORST_FIRST = ("broken", "missed", "unanswered")
LOWER_IS_BETTER = (WRONG, WRONG_DESTINATIONS, SHARE_CLARIFIED, SHARE_DECLINED)
MEANINGS = {
    RIGHT: "that have an answer: given it outright",
    REACHED: "that have an answer: given it, or one press from it",
    WRONG: "in all: answered outright, and wrongly",
    DECLINED: "that have no answer: told so, or handed off",
}


@dataclass(frozen=True)
class Line:
    """One turn on the page."""

    replayed: ReplayedTurn
    marks: list[str]  # any of missed, unanswered, mended, broken and changed
    cause: str
    before: ReplayedTurn | None


class Report:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._run: Run = {}
        self._conversations: list[tuple[str, list[Line], set[str]]] = []
        self._room = {True: TURNS_SHOWN, False: TURNS_SHOWN}

    def add(self, dialogue: Replayed, earlier: Sequence[ReplayedTurn | None]) -> None:
        self._run.update(outcomes(dialogue))
        marks = [list(_marks(now, before)) for now, before in zip(dialogue.turns, earlier, strict=True)]
        marked = any(marks)
        turns = dialogue.turns[:TURNS_SHOWN] if self._room[marked] > 0 else []
        self._room[marked] -= len(turns)
        causes = [cause(self._agent, t, turns[i - 1] if i else None) if t.missed else "" for i, t in enumerate(turns)]
        if turns:
            lines = list(map(Line, turns, marks, causes, earlier))
            self._conversations.append((dialogue.id, lines, {mark for line in lines for mark in line.marks}))

    def page(self, results: Results, caution: CautionTrial, sources: str, notices: Sequence[str]) -> Iterator[str]:
        templates = Environment(
            loader=FileSystemLoader(Path(__file__).parent),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        parts = templates.get_template("report.html").generate(
            title=self._agent.knowledge.title,
            sources=sources,
            when=datetime.now().astimezone().strftime("%Y-%m-%d %H:%M %Z"),
            notices=notices,
            results=results,
            caution=caution,
            cautions=CAUTIONS,
            meanings=MEANINGS,
            confusions=results.confusions.most_common(CONFUSIONS_SHOWN),
            conversations=sorted(self._conversations, key=lambda one: [m not in one[2] for m in WORST_FIRST]),
            run=stored(self._run).replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;"),
            lower_is_better=LOWER_IS_BETTER,
            **{function.__name__: function for function in (formatted, formatted_change, counted, explain, expected)},
        )
        return map(harmless, parts)


def _marks(now: ReplayedTurn, before: ReplayedTurn | None) -> Iterator[str]:
    if now.missed:
        yield "missed"
    rightly_declined = now.logged.says == [] or now.logged.accepts(OUT_OF_SCOPE)
    if now.clarified or (now.declined and not rightly_declined):
        yield "unanswered"
    if not before:
        return
    missed = now.missed_by_labels_of(before)
    if (before.subject, before.turn.action, before.missed) != (now.subject, now.turn.action, missed):
        yield "changed"
    if before.missed != missed:
        yield "broken" if missed else "mended"
