"""Play the lessons through the bot, with no handlers, and note what it made of each message."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.decide import decide
from threadline.engine.conversation.rank import rank
from threadline.engine.conversation.rank.open import Lead, candidates_of, subjects_of
from threadline.engine.conversation.rank.shortlist import Shortlist
from threadline.engine.conversation.rank.weighing import Weighing
from threadline.engine.conversation.remember import remember
from threadline.engine.conversation.results import Decision, Give, Offer, Outcome, Ranked
from threadline.engine.conversation.understand import Part, understand
from threadline.engine.language.english.secrets import Message as Said
from threadline.engine.types.state import State
from threadline.engine.types.turn import Reply
from threadline.training.cache import build_agent
from threadline.training.replies.lessons import Lesson, Message


class Seen(NamedTuple):
    lesson: Lesson
    message: Message
    shortlist: Shortlist
    right: Array  # for each listed answer

    def says(self, lead: Lead) -> bool:
        """Whether a reply has the sentence that was wanted."""
        given = [self.shortlist.places[row] for row in lead.rows]
        places = [(destination.id, destination.position(answer.id)) for destination, answer in given]
        return any(wanted[:2] in places and wanted.sentence in lead.text for wanted in self.message.wanted)


def play(lessons: Iterable[Lesson]) -> Iterator[Seen]:
    """The bot goes on from its own replies, right or wrong, so that it learns how far to trust them."""
    agents: dict[int, tuple[Lesson, Agent]] = {}
    for lesson in lessons:
        if id(lesson.knowledge) not in agents:
            agents[id(lesson.knowledge)] = lesson, build_agent(lesson.knowledge, keep=False)
        for dialogue in lesson.dialogues:
            yield from _play(agents[id(lesson.knowledge)][1], lesson, dialogue)


def _play(agent: Agent, lesson: Lesson, dialogue: list[Message]) -> Iterator[Seen]:
    state = State()
    for message in dialogue:
        evidence = understand(Analyser(agent), Part(Said(message.text), 0), state)
        if not evidence.legible:
            continue
        shortlist = Shortlist(agent, evidence)
        answers = lesson.knowledge.destinations
        wanted = {(label, answers[label].answers[position].id) for label, position, _ in message.wanted}
        yield Seen(lesson, message, shortlist, np.array([(d.id, a.id) in wanted for d, a in shortlist.places]))

        weighing = Weighing(shortlist, agent.reply_weights, reads=False)
        ranked = Ranked(moves.Request(), evidence, candidates_of(weighing), subjects_of(weighing), "ranking")
        decision = decide(agent, ranked)
        state = _after(agent, state, decision)
        listed = decision.listed if isinstance(decision, Offer) else ()
        if pressed := next((choice for choice in listed if (choice.destination, choice.answer) in wanted), None):
            evidence = understand(Analyser(agent), evidence.part, state)
            picked = rank(agent, moves.Pick(pressed.destination, pressed.answer), evidence)
            state = _after(agent, state, decide(agent, picked))


def _after(agent: Agent, state: State, decision: Decision) -> State:
    destination = decision.candidate.destination if isinstance(decision, Give) else decision.ranked.subject
    return remember(agent, state, Outcome(decision, destination, "answer", Reply(""), state.handlers))
