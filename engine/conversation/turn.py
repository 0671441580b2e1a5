"""One turn of a conversation, from the user's text to the reply. It does no I/O of its own."""

from dataclasses import replace

from engine.conversation import choices, replies
from engine.conversation.agent import Agent
from engine.conversation.answers import choose_answer
from engine.conversation.decision import Decision, decide
from engine.conversation.explanation import Stopwatch, record
from engine.conversation.history import History
from engine.conversation.inquiry import inquiry_for, resumed
from engine.conversation.memory import remember
from engine.conversation.record import Turn
from engine.conversation.replies import MISSES_BEFORE_A_PERSON, Reply
from engine.conversation.state import State
from engine.conversation.understanding import Understanding, classify_answer_type, classify_shift, route
from engine.errors import MessageTooLongError
from engine.language.words import clean

MAX_MESSAGE_LENGTH = 2000


def take_turn(agent: Agent, state: State, text: str, now: float) -> tuple[Turn, State]:
    """`now` is in seconds since the epoch."""
    watch = Stopwatch()
    text = checked(text)

    # Analyse the text once, and see whether it picks a button or one of the choices just offered.
    asked = choices.waiting(agent, state, now)
    picked = choices.pick(agent, asked, text)
    pressed = picked and picked.action == "answer"
    message = agent.language.analyse(agent.title(picked.destination) if picked and pressed else agent.read(text))
    history = History.recall(agent, state, now)
    watch.lap("analyse")

    # Classify the topic shift and the expected answer type, and route in context.
    shift = classify_shift(agent, message, history)
    watch.lap("shift")
    answer_type = classify_answer_type(agent, message)
    watch.lap("answer_type")
    understood = route(agent, state, message, history, shift, answer_type)
    if picked:
        understood = replace(understood, ranking={picked.destination: picked.confidence}, legible=True)
    elif asked:
        understood = choices.favour_choices(agent, asked, understood)
    watch.lap("route")

    # Answer, clarify or decline. After too many misses, offer a person.
    decision = picked or decide(understood.ranking, agent.small_talk)
    if asked and ((picked and not pressed) or choices.completes(agent, asked, understood, decision)):
        understood = resumed(agent, asked, understood)
    if decision.action == "decline" and state.misses + 1 >= MISSES_BEFORE_A_PERSON:
        decision = replace(decision, action="handoff")
    reply = respond(agent, understood, decision, state.misses)
    watch.lap("reply")

    state = remember(agent, state, understood, decision, reply.answer, now)
    return record(agent, text, understood, decision, reply, watch), state


def checked(text: str) -> str:
    if len(text) <= MAX_MESSAGE_LENGTH:
        text = clean(text)  # This can lengthen it.
    if len(text) > MAX_MESSAGE_LENGTH:
        raise MessageTooLongError(f"That message is longer than {MAX_MESSAGE_LENGTH:,} characters. Please shorten it.")
    return text


def respond(agent: Agent, understood: Understanding, decision: Decision, misses: int) -> Reply:
    if decision.action == "clarify":
        return replies.clarify(agent, decision, misses)
    if decision.action == "decline":
        return replies.decline(agent, understood.legible)
    if decision.action == "handoff":
        return replies.offer_person(agent)
    destination = agent.destinations[decision.destination]
    chosen = choose_answer(agent, destination, inquiry_for(agent, understood, destination.id))
    return Reply(chosen.text, destination.answers[chosen.position].buttons, chosen.position)
