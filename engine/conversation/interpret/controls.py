"""Messages that answer or steer what is under way, and so are not routed."""

from dataclasses import replace

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.act import MOST_LAPSES, Serving
from engine.conversation.agent import Agent
from engine.conversation.decide import ANSWER_FROM, Decision
from engine.conversation.interpret.choices import PAYLOAD
from engine.conversation.interpret.details import Heard, RouterView, correct, hear
from engine.conversation.remember import carry_on
from engine.conversation.step import Step
from engine.conversation.understand import Understanding
from engine.handlers import runner
from engine.language.english import phrases
from engine.language.english.secrets import Message
from engine.language.english.words import words
from engine.types.kinds import CONFIRMATION, HIDDEN
from engine.types.knowledge import EMERGENCY, GOODBYE
from engine.types.state import FADE_SECONDS, State
from engine.types.tasks import HandlerState, Task
from engine.types.turn import Reply

PLAINLY_FROM = 0.8  # probability with no context
FAMILIAR = 0.7  # similarity to an example


def current(agent: Agent, desk: HandlerState, now: float) -> HandlerState:
    """Without what has faded. After a long silence another person may be at the keyboard."""
    if desk.at and now - desk.at > FADE_SECONDS:
        return desk.signed_out()
    if desk.focus and now - desk.focus.at > FADE_SECONDS:
        desk = replace(desk, focus=None)
    if desk.tasks or desk.finished:
        can_go_on = Serving(agent, Message(""), now).can_go_on
        if not all(map(can_go_on, filter(None, (*desk.tasks, desk.finished)))):
            desk = replace(desk, tasks=tuple(filter(can_go_on, desk.tasks)), finished=None)
    return desk


def steer(serving: Serving, state: State, understood: Understanding, decision: Decision) -> Step | None:
    text, desk = serving.message.text, state.handlers
    if not (desk.tasks or desk.finished or phrases.may_steer(text)):
        return None
    if phrases.says(phrases.SIGN_OUT, text) and (step := _sign_out(serving, state, understood, decision)):
        return step
    resumes = desk.tasks and phrases.says(phrases.RESUME, text)
    if resumes or (desk.transcript and phrases.says(phrases.REPEAT, text)):
        return _repeat(serving, state, understood, bool(resumes))
    if found := heard(serving, state, understood, decision):
        others = desk.tasks[1:] if found.task.asking else desk.tasks
        reply, desk = serving.resume(replace(desk, tasks=others, finished=None), found)
        return _going_on(serving, replace(state, handlers=desk), understood, found.task, reply)
    done = desk.finished if not desk.tasks and not state.clarification else None
    again = phrases.says(phrases.YES, text) or any(text == said for said, _ in desk.transcript[-1:])
    if done and again and any(d.kind == CONFIRMATION for d in done.details.values()):
        reply = Reply("I have already dealt with that, and have not done it again.")
        return _going_on(serving, state, understood, done, reply)
    return None


def heard(serving: Serving, state: State, understood: Understanding, decision: Decision) -> Heard | None:
    """The message as an answer to the question that waits, or as a correction to the request just finished."""
    desk, message = state.handlers, serving.message
    task = desk.tasks[0] if desk.tasks else desk.finished
    if not task or (PAYLOAD.fullmatch(message.text) and decision.confidence == 1):
        return None
    if state.clarification and (decision.confidence == 1 or (task.asking and task.asking.kind == CONFIRMATION)):
        return None  # The bot's last question was another.
    verdict = _verdict(serving.agent, task, understood, decision)
    if decision.destination == EMERGENCY and verdict.elsewhere:
        return None
    today = serving.agent.handlers.packs[task.pack].context.moment(serving.now).date()
    if task.asking:
        return hear(task, message, verdict, today)
    corrected = None if task.changed else correct(task, message.text, verdict, today)
    if not corrected and not task.changed and phrases.CORRECTION.match(message.text):
        corrected = correct(task, message.text, verdict, today, loosely=True)
    return Heard(corrected) if corrected else None


def settles(serving: Serving, state: State, understood: Understanding, decision: Decision, rest: str) -> bool:
    """Whether the first part of a message answers the question, whatever the rest says."""
    found = heard(serving, state, understood, decision)
    if not found or found.unclear:
        return False
    # "Yes, can you make it Tuesday?" is no consent, and "no, can we do Tuesday?" is no refusal.
    today = serving.agent.handlers.packs[found.task.pack].context.moment(serving.now).date()
    task = state.handlers.tasks[0]
    return not (task.asking and task.asking.kind == CONFIRMATION and correct(task, rest, RouterView(), today))


def without_offer(state: State) -> State:
    """An offer that is not the last thing in a reply is not made."""
    awaited = state.handlers.awaited
    return (
        replace(state, handlers=replace(state.handlers, tasks=state.handlers.tasks[1:]))
        if awaited and awaited.optional
        else state
    )


def moved_on(agent: Agent, state: State, decision: Decision) -> State:
    """The user has said something else. An offer lapses at once, and a question after a while."""
    desk = state.handlers
    if not desk.tasks and not desk.finished:
        return state
    over = decision.destination in (EMERGENCY, agent.stand_in(GOODBYE))
    kept = [task for task in desk.tasks if task.asking and not task.asking.optional and task.lapses < MOST_LAPSES]
    tasks = () if over else tuple(replace(task, lapses=task.lapses + 1) for task in kept)
    return state.with_handlers(replace(desk, tasks=tasks, finished=None))


def answers_nothing(desk: HandlerState, text: str) -> bool:
    """A yes or a no where the bot has asked nothing, which must not start the last request over."""
    return bool(phrases.yes_or_no(text)) and not any("?" in reply for _, reply in desk.transcript[-1:])


def would_only_restart(agent: Agent, desk: HandlerState, understood: Understanding, label: str, position: int) -> bool:
    """Whether nothing but the context leads back to the request that waits, whose details would then be lost."""
    task = desk.tasks[0] if desk.tasks else None
    if not task or (task.destination, task.answer) != (label, position):
        return False
    alone = understood.routing.probabilities[agent.router.position[label]]
    return bool(alone < ANSWER_FROM) and any(detail.value for detail in task.details.values())


def _verdict(agent: Agent, task: Task, understood: Understanding, decision: Decision) -> RouterView:
    if decision.action != "answer" or not understood.legible:
        return RouterView()
    label, routing = decision.destination, understood.routing
    alone, nearest = (
        float(values[agent.router.position[label]]) for values in (routing.probabilities, routing.nearest)
    )
    urgent = label in (agent.human, EMERGENCY)
    other = label != task.destination and (urgent or label not in agent.small_talk)
    # A word or two may well be a name: "Printing" is also a department.
    whole = urgent or label in agent.small_talk or len(words(understood.message.text)) > 2
    plainly = label != task.destination and whole and alone >= PLAINLY_FROM and nearest >= FAMILIAR
    elsewhere = other and (alone >= ANSWER_FROM or (label == EMERGENCY and len(words(understood.message.text)) > 2))
    routable = elsewhere or (alone >= ANSWER_FROM and nearest >= FAMILIAR)
    remark = label in agent.small_talk and not urgent and label != agent.stand_in(GOODBYE)
    return RouterView(elsewhere, plainly, routable, remark)


def _going_on(serving: Serving, state: State, understood: Understanding, task: Task, reply: Reply) -> Step:
    probability = None if understood.shift_probability is None else 0.0
    understood = replace(
        understood, ranking={task.destination: 1.0}, answer_type=task.answer_type, shift_probability=probability
    )
    decision = Decision("answer", task.destination, 1.0)
    return Step(understood, decision, reply, carry_on(state, task.destination, serving.now))


def _repeat(serving: Serving, state: State, understood: Understanding, resumes: bool) -> Step:
    desk = state.handlers
    if (awaited := desk.awaited) and not state.clarification:
        task = desk.tasks[0]
        if resumes or awaited.kind in HIDDEN:
            reply, desk = serving.resume(replace(desk, tasks=desk.tasks[1:]), Heard(task))
        else:
            reply = replace(runner.put(awaited), question=desk.transcript[-1][1])
        return _going_on(serving, replace(state, handlers=desk), understood, task, reply)
    decision = Decision("decline", OUT_OF_SCOPE, 1.0)
    if state.clarification and state.clarification.choices[0] in serving.agent.destinations:
        decision = Decision("clarify", state.clarification.choices[0], 1.0)
    elif state.last_destination in serving.agent.destinations:
        decision = Decision("answer", state.last_destination, 1.0)
    understood = replace(understood, ranking={decision.destination: 1.0}, shift_probability=None)
    return Step(understood, decision, Reply(desk.transcript[-1][1]), state)


def _sign_out(serving: Serving, state: State, understood: Understanding, decision: Decision) -> Step | None:
    agent, signed_in = serving.agent, bool(state.handlers.accounts)
    packs = [name for name, pack in agent.handlers.packs.items() if pack.sign_in]
    if not signed_in and (not packs or phrases.is_question(serving.message.text)):
        return None
    fitting = decision.action == "answer" and decision.destination.partition("/")[0] in packs
    decision = decision if fitting else Decision("answer", agent.stand_in(GOODBYE), 1.0)
    reply = Reply("You are signed out." if signed_in else "You are not signed in.")
    return Step(understood, decision, reply, State(handlers=state.handlers.signed_out()))
