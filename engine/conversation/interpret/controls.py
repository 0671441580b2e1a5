"""Tell a message that steers what is under way from one that picks a choice or asks something new."""

from datetime import date

from engine.conversation import moves
from engine.conversation.agent import Agent
from engine.conversation.interpret.choices import pick
from engine.conversation.interpret.details import RouterView, correct, hear
from engine.conversation.payloads import read_payload
from engine.conversation.understand import Evidence
from engine.conversation.verdict import ANSWER_FROM
from engine.language.english import phrases
from engine.language.english.words import words
from engine.types.kinds import CONFIRMATION
from engine.types.knowledge import EMERGENCY, GOODBYE
from engine.types.tasks import Task

PLAINLY_FROM = 0.8  # probability with no context
FAMILIAR = 0.7  # similarity to an example


def interpret(agent: Agent, evidence: Evidence) -> moves.Move:
    """The move that one part of a message makes, given what is pending. It does no I/O."""
    picked = pick(agent, evidence)
    if evidence.part.first and not read_payload(agent, evidence.part.text):
        steering = _control(agent, evidence) or (None if picked else _for_task(agent, evidence) or _redundant(evidence))
        if steering:
            return steering
    return picked or moves.Request(evidence.state.clarification)


def settles(agent: Agent, evidence: Evidence, rest: str) -> bool:
    """Whether the first part of a message answers the question that waits, whatever the rest says."""
    move = None if pick(agent, evidence) else _for_task(agent, evidence)
    if not move or isinstance(move, moves.Unclear):
        return False
    # "Yes, can you make it Tuesday?" is no consent, and "no, can we do Tuesday?" is no refusal.
    task = evidence.state.handlers.tasks[0]
    confirming = task.asking and task.asking.kind == CONFIRMATION
    return not (confirming and correct(task, rest, RouterView(), _today(agent, task, evidence)))


def _control(agent: Agent, evidence: Evidence) -> moves.SignOut | moves.Repeat | None:
    text, handlers = evidence.part.text, evidence.state.handlers
    if not (handlers.tasks or handlers.finished or phrases.may_steer(text)):
        return None
    if phrases.says(phrases.SIGN_OUT, text) and (move := _sign_out(agent, evidence)):
        return move
    if handlers.tasks and phrases.says(phrases.RESUME, text):
        return moves.Repeat(resumes=True)
    return moves.Repeat() if handlers.transcript and phrases.says(phrases.REPEAT, text) else None


def _sign_out(agent: Agent, evidence: Evidence) -> moves.SignOut | None:
    packs = [name for name, pack in agent.handlers.packs.items() if pack.sign_in]
    if not evidence.state.handlers.accounts and (not packs or phrases.is_question(evidence.part.text)):
        return None
    verdict = evidence.verdict
    fitting = verdict.action == "answer" and verdict.destination.partition("/")[0] in packs
    return moves.SignOut(verdict.destination if fitting else agent.stand_in(GOODBYE))


def _for_task(agent: Agent, evidence: Evidence) -> moves.TaskMove | None:
    """The message as an answer to the question that waits, or as a correction to the request just finished."""
    state, message = evidence.state, evidence.part.message
    task = state.handlers.tasks[0] if state.handlers.tasks else state.handlers.finished
    if not task or (state.clarification and task.asking and task.asking.kind == CONFIRMATION):
        return None  # The bot's last question was another.
    view, today = _router_view(agent, task, evidence), _today(agent, task, evidence)
    if evidence.verdict.destination == EMERGENCY and view.elsewhere:
        return None
    if task.asking:
        return hear(task, message, view, today)
    corrected = None if task.changed else correct(task, message.text, view, today)
    if not corrected and not task.changed and phrases.CORRECTION.match(message.text):
        corrected = correct(task, message.text, view, today, loosely=True)
    return moves.Correction(corrected) if corrected else None


def _redundant(evidence: Evidence) -> moves.Redundant | None:
    text, handlers = evidence.part.text, evidence.state.handlers
    done = handlers.finished if not handlers.tasks and not evidence.state.clarification else None
    if not done or not any(detail.kind == CONFIRMATION for detail in done.details.values()):
        return None
    again = phrases.says(phrases.YES, text) or any(text == said for said, _ in handlers.transcript[-1:])
    return moves.Redundant(done) if again else None


def _today(agent: Agent, task: Task, evidence: Evidence) -> date:
    return agent.handlers.packs[task.pack].context.moment(evidence.part.now).date()


def _router_view(agent: Agent, task: Task, evidence: Evidence) -> RouterView:
    if evidence.verdict.action != "answer" or not evidence.legible:
        return RouterView()
    label, length = evidence.verdict.destination, len(words(evidence.message.text))
    alone, nearest = evidence.alone(agent, label), float(evidence.routing.nearest[agent.router.position[label]])
    urgent = label in (agent.human, EMERGENCY)
    other = label != task.destination and (urgent or label not in agent.small_talk)
    # A word or two may well be a name: "Printing" is also a department.
    whole = urgent or label in agent.small_talk or length > 2
    plainly = label != task.destination and whole and alone >= PLAINLY_FROM and nearest >= FAMILIAR
    elsewhere = other and (alone >= ANSWER_FROM or (label == EMERGENCY and length > 2))
    routable = elsewhere or (alone >= ANSWER_FROM and nearest >= FAMILIAR)
    remark = label in agent.small_talk and not urgent and label != agent.stand_in(GOODBYE)
    return RouterView(elsewhere, plainly, routable, remark)
