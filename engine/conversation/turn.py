"""One turn of a conversation, from the user's text to the reply. It does no I/O but what its handlers do."""

from dataclasses import replace

from engine.conversation import compose, split
from engine.conversation.act import Serving, slots
from engine.conversation.agent import Agent
from engine.conversation.compose import MISSES_BEFORE_A_PERSON
from engine.conversation.conceal import concealed
from engine.conversation.decide import Decision, decide
from engine.conversation.history import History
from engine.conversation.interpret import choices, controls
from engine.conversation.rank.answers import choose_answer
from engine.conversation.rank.claims import CLAIMED, claimed
from engine.conversation.rank.inquiry import inquiry_for, resumed
from engine.conversation.record import Stopwatch, record
from engine.conversation.remember import remember, transcribe
from engine.conversation.step import Step
from engine.conversation.understand import Understanding, classify_answer_type, classify_shift, route
from engine.errors import MessageTooLongError
from engine.language.english.secrets import MASK
from engine.language.english.words import clean
from engine.types.knowledge import HUMAN
from engine.types.state import State
from engine.types.tasks import HandlerState
from engine.types.turn import Reply, Turn

MAX_MESSAGE_LENGTH = 2000


def take_turn(agent: Agent, state: State, text: str, now: float) -> tuple[Turn, State]:
    """`now` is in seconds since the epoch."""
    watch = Stopwatch()

    # Take out PINs and card numbers first, so that nothing below can keep or show one.
    desk = controls.current(agent, state.handlers, now)
    state = state.with_handlers(desk)
    message = concealed(agent, desk, checked(text), now)
    serving = Serving(agent, message, now)

    # Understand the message. It may answer or steer what is under way, or be one new request, or two.
    understood, decision = understand(agent, state, message.text, now, watch)
    step = (
        take_two(serving, state, understood, decision, watch)
        or controls.steer(serving, state, understood, decision)
        or respond(serving, controls.moved_on(agent, state, decision), understood, decision)
    )

    # Come back to a handler's question that is still open, unless the bot has just asked another.
    reply, desk = step.reply, step.state.handlers
    if not step.state.clarification:
        reply, desk = serving.come_back(desk, reply)
    state = step.state.with_handlers(transcribe(desk, message.text, reply, now))
    watch.lap("reply")
    return record(agent, message.text, step.understood, step.decision, reply, watch), state


def checked(text: str) -> str:
    if len(text) <= MAX_MESSAGE_LENGTH:
        text = clean(text)  # This can lengthen it.
    if len(text) > MAX_MESSAGE_LENGTH:
        raise MessageTooLongError(f"That message is longer than {MAX_MESSAGE_LENGTH:,} characters. Please shorten it.")
    return text


def understand(agent: Agent, state: State, text: str, now: float, watch: Stopwatch) -> tuple[Understanding, Decision]:
    # Analyse the text once, and see whether it picks a button or one of the choices just offered.
    asked = choices.waiting(agent, state, now)
    picked = choices.pick(agent, asked, text)
    pressed = picked and picked.action == "answer"
    text = agent.title(picked.destination) if picked and pressed else agent.read(text.replace(MASK, "").strip())
    finish_analysis = agent.language.begin(text)
    history, match = History.recall(agent, state, now), agent.router.match_words(text)  # while the encoder runs
    message = finish_analysis()
    watch.lap("analyse")

    # Classify the topic shift and the expected answer type, and route in context.
    shift = classify_shift(agent, message, history)
    watch.lap("shift")
    answer_type = classify_answer_type(agent, message)
    watch.lap("answer_type")
    understood = route(agent, state, message, history, shift, answer_type, match)
    if picked:
        understood = replace(understood, ranking={picked.destination: picked.confidence}, legible=True)
    elif asked:
        understood = choices.favour_choices(agent, asked, understood)

    # Decide to answer, clarify or decline.
    decision = picked or decide(understood.ranking, agent.small_talk)
    if asked and ((picked and not pressed) or choices.completes(agent, asked, understood, decision)):
        understood = resumed(agent, asked, understood)
    watch.lap("route")
    return understood, decision


def respond(serving: Serving, state: State, understood: Understanding, decision: Decision) -> Step:
    agent, desk, text = serving.agent, state.handlers, serving.message.text

    # A pack may know better than the router, unless the user has picked the destination.
    picked = choices.pick(agent, choices.waiting(agent, state, serving.now), text)
    claim = None if picked else claimed(serving, desk, decision, understood.answer_type)
    if claim and (decision.action, decision.destination) != ("answer", claim.destination):
        decision = Decision("answer", claim.destination, CLAIMED)
        understood = replace(understood, ranking={claim.destination: CLAIMED}, legible=True)

    # Answer, clarify or decline. After too many misses, offer a person.
    if decision.action == "answer":
        reply, desk = answer(serving, state, understood, decision.destination, claim.answer if claim else None)
    elif decision.action == "clarify":
        reply = compose.clarify(agent, decision, state.misses)
    elif state.misses + 1 < MISSES_BEFORE_A_PERSON:
        reply = compose.decline(agent, understood.legible)
    else:
        decision = replace(decision, action="handoff")
        reply, desk = serving.offer_ticket(desk, compose.offer_person(agent), understood.answer_type)
    state = remember(agent, state.with_handlers(desk), understood, decision, reply.answer, serving.now, text)
    return Step(understood, decision, reply, state)


def answer(
    serving: Serving, state: State, understood: Understanding, label: str, position: int | None
) -> tuple[Reply, HandlerState]:
    """The destination picks its answer, and calls that answer's handler if it has one."""
    agent, text = serving.agent, serving.message.text
    destination = agent.destinations[label]
    if text.startswith("/"):
        position = choices.answer_with(agent, destination, slots(text))
    claimed_or_pressed = position is not None or understood.ranking.get(label) == 1
    if position is None:
        chosen = choose_answer(agent, destination, inquiry_for(agent, understood, label))
        position, written = chosen.position, chosen.text
    else:
        written = destination.answers[position].text
    entry = destination.answers[position]
    if label == agent.human != HUMAN and not (entry.handler or entry.details):
        return serving.offer_ticket(state.handlers, Reply(written, entry.buttons, position), understood.answer_type)
    if not (entry.handler or entry.details) or destination.pack not in agent.handlers.packs:
        return Reply(written, entry.buttons, position), state.handlers
    if not claimed_or_pressed and controls.would_only_restart(agent, state.handlers, understood, label, position):
        return Reply("Sorry, I didn't get that.", answer=position), state.handlers
    if not (claimed_or_pressed or destination.follows) and controls.answers_nothing(state.handlers, text):
        return Reply("All right. Tell me if you need anything else.", answer=position), state.handlers
    request = choices.request(agent, state, understood, text, serving.now)
    reply, desk = serving.start(
        state.handlers, serving.task(state.handlers, label, position, request, understood.answer_type)
    )
    return replace(reply or Reply(written, entry.buttons), answer=position), desk


def take_two(
    serving: Serving, state: State, understood: Understanding, whole: Decision, watch: Stopwatch
) -> Step | None:
    """A message of two parts is taken as two messages, one after the other."""
    agent, text, now = serving.agent, serving.message.text, serving.now

    def part(text: str, state: State) -> tuple[Serving, State, Understanding, Decision]:
        own = replace(serving, message=replace(serving.message, text=text))
        return own, state, *understand(agent, state, text, now, watch)

    first = None
    if parts := split.answer_and_request(text) if state.handlers.tasks else None:
        opening = part(parts[0], state)
        first = controls.steer(*opening) if controls.settles(*opening, parts[1]) else None
    if not first and (parts := split.two_requests(agent, text, understood, whole)):
        first = respond(*part(parts[0], controls.moved_on(agent, state, whole)))
    if not first or not parts:
        return None
    return split.joined(first, respond(*part(parts[1], controls.without_offer(first.state))), whole)
