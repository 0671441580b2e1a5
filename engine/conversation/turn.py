"""One turn of a conversation, from the user's text to the reply. It does no I/O but what its handlers do."""

from threadline.engine.conversation.act import act, return_to_waiting
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.compose import compose
from threadline.engine.conversation.conceal import conceal
from threadline.engine.conversation.decide import decide
from threadline.engine.conversation.interpret import interpret
from threadline.engine.conversation.locate import labelled, localise, locate, remember_place
from threadline.engine.conversation.rank import rank
from threadline.engine.conversation.record import record
from threadline.engine.conversation.remember import recall, remember, transcribe
from threadline.engine.conversation.split import split
from threadline.engine.conversation.understand import understand
from threadline.engine.errors import MessageTooLongError
from threadline.engine.language.english import sentences
from threadline.engine.language.english.words import clean
from threadline.engine.language.one_core import ONE_CORE
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn

MAX_MESSAGE_LENGTH = 2000


@ONE_CORE
def take_turn(agent: Agent, state: State, text: str, now: float) -> tuple[Turn, State]:
    """The record of the reply to a text, and the session's next state. `now` is in seconds since the epoch."""
    analyser, outcomes = Analyser(agent), []
    state = recall(agent, state, now)
    message = conceal(analyser, checked(text), state, now)
    for part in split(analyser, message, state, now):
        here = locate(agent, part, state)
        evidence = understand(analyser, here.part, state)
        move = here.again or interpret(here.agent, evidence)
        ranked = rank(here.agent, move, evidence)
        decision = localise(here, decide(here.agent, ranked))
        analyser.watch.lap("rank")
        outcome = labelled(here, act(here.agent, decision))
        state = remember_place(here, remember(agent, state, outcome), outcome)
        outcomes.append(outcome)
        analyser.watch.lap("reply")
    outcome = return_to_waiting(agent, compose(outcomes), state)
    state = transcribe(state, message, outcome)
    return record(agent, message, outcome, analyser.watch), state


def checked(text: str) -> str:
    """The text made plain. Raises MessageTooLongError past the limit."""
    if len(text) <= MAX_MESSAGE_LENGTH:
        text = clean(text)  # This can lengthen it.
    if len(text) > MAX_MESSAGE_LENGTH:
        raise MessageTooLongError(sentences.TOO_LONG.format(limit=MAX_MESSAGE_LENGTH))
    return text
