"""What the bot would say to a visitor who is talking to staff. Its handlers are left out, so no pack's code runs."""

from dataclasses import dataclass, replace

from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.decide import CHOICE_FROM, MOST_CHOICES
from threadline.engine.conversation.locate import locate
from threadline.engine.conversation.rank import rank
from threadline.engine.conversation.turn import take_turn
from threadline.engine.conversation.understand import Part, understand
from threadline.engine.handlers.registry import Handlers
from threadline.engine.language.english import sentences
from threadline.engine.language.english.secrets import MASK, Message
from threadline.engine.live.log import LiveMessage
from threadline.engine.live.overview import Transcript
from threadline.engine.storage import outcomes
from threadline.engine.types.state import State
from threadline.engine.types.tasks import HandlerState

CONTEXT = 3  # of the visitor's earlier live messages, which the bot reads to know the topic


@dataclass(frozen=True)
class Suggestion:
    title: str
    text: str


def suggestions(agent: Agent, transcript: Transcript, now: float) -> list[Suggestion]:
    """For the visitor's latest message, best first."""
    *earlier, text = _asked(transcript) or [MASK]
    if text == MASK:
        return []
    agent = replace(agent, handlers=Handlers())
    state = State(topics=transcript.state.topics, whereabouts=transcript.state.whereabouts)
    for before in earlier[-CONTEXT:]:
        state = take_turn(agent, state, before, now)[1]
    state = replace(state, clarification=None, handlers=HandlerState())
    here = locate(agent, Part(Message(text), now), state)
    found = []
    for candidate in rank(here.agent, moves.Request(), understand(Analyser(agent), here.part, state)).candidates:
        answer = here.agent.answer(candidate.destination, candidate.answer)
        of_use = answer.text and not answer.unfilled and candidate.destination not in agent.small_talk
        if of_use and candidate.probability >= CHOICE_FROM:
            found.append(
                Suggestion(candidate.title or agent.title(candidate.destination), candidate.text or answer.text)
            )
    return found[:MOST_CHOICES]


def _asked(transcript: Transcript) -> list[str]:
    """The visitor's live messages since the bot last spoke. Before there are any, their last question to the bot."""
    question: list[str] = []
    live: list[str] = []
    for line in transcript.lines:
        if isinstance(line, LiveMessage):
            if line.author == "visitor":
                live.append(line.text)
            elif line.author == "notice" and line.text.startswith(sentences.STILL_QUEUED):
                live = live[:-1]  # It was about the wait, and this has answered it.
        elif outcomes.outcome(line.turn.to_dict()) in outcomes.QUESTIONS and not line.turn.text.startswith("/"):
            question, live = [line.turn.text], []
    return live or question
