"""Tell a message that steers what is under way from one that picks a choice or asks something new."""

from dataclasses import replace

from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.interpret.choices import pick
from threadline.engine.conversation.interpret.details import hear, hear_afterwards, is_ordinary_answer
from threadline.engine.conversation.interpret.heard import PLAINLY_FROM, Heard
from threadline.engine.conversation.interpret.readings import revise
from threadline.engine.conversation.interpret.signs import replaces
from threadline.engine.conversation.payloads import read_payload
from threadline.engine.conversation.understand import Evidence
from threadline.engine.language.english import phrases
from threadline.engine.types.kinds import CONFIRMATION
from threadline.engine.types.knowledge import EMERGENCY, GOODBYE

OWN_MATTER_FROM = 0.6
FAREWELL_FROM = 0.8  # similarity to an example


def interpret(agent: Agent, evidence: Evidence) -> moves.Move:
    """The move that one part of a message makes, given what is pending. It does no I/O."""
    picked, handlers = pick(agent, evidence), evidence.state.handlers
    if read_payload(agent, evidence.part.text) and picked:
        return picked
    if sign_out := _sign_out(agent, evidence):
        return sign_out
    if not evidence.part.first:
        return picked or moves.Request(evidence.state.clarification)
    if repeat := _repeat(evidence):
        return repeat
    if isinstance(picked, moves.PickUnclear) and handlers.awaited and phrases.yes_or_no(evidence.part.text):
        return moves.Repeat(resumes=True)  # It is meant for the earlier question, which is put again to be sure.
    if picked:
        return picked
    heard = _heard(agent, evidence)
    steering = heard and (_for_task(heard) or _redundant(heard))
    return steering or moves.Request(evidence.state.clarification, replaces=bool(heard and replaces(heard)))


def settles(agent: Agent, evidence: Evidence, rest: str) -> bool:
    """Whether the first part of a message answers the question that waits, and the rest is a matter of its own."""
    heard = _heard(agent, evidence)
    move = _for_task(heard) if heard and not pick(agent, evidence) else None
    if not heard or not move or isinstance(move, moves.Unclear) or phrases.is_question(heard.text):
        return False
    if isinstance(move, moves.Correction) and not move.changes:
        return False
    after = replace(heard, evidence=replace(evidence, part=evidence.part.saying(rest)))
    if after.guess.of("question", "request", "report", "broken") < OWN_MATTER_FROM:
        return False
    if isinstance(move, moves.Correction) or (isinstance(move, moves.Detail) and not _awaits_consent(heard)):
        # In "my tablet, will it still work?" the first part is only the question's subject.
        return not phrases.refers_back(rest) or bool(phrases.yes_or_no(heard.text))
    # "Yes, can you make it Tuesday?" is no consent, and "no, can we do Tuesday?" is no refusal.
    changes = revise(heard.task, after.wishes, heard.today, loosely=False).changes
    return not changes or (isinstance(move, moves.Cancel) and after.guess.of("question") >= OWN_MATTER_FROM)


def _heard(agent: Agent, evidence: Evidence) -> Heard | None:
    handlers = evidence.state.handlers
    task = handlers.tasks[0] if handlers.tasks else handlers.finished
    return Heard(agent, evidence, task) if task else None


def _for_task(heard: Heard) -> moves.TaskMove | None:
    """The message as an answer to the question that waits, or as a correction to the request just finished."""
    if heard.evidence.verdict.destination == EMERGENCY and heard.elsewhere and not is_ordinary_answer(heard):
        return None
    if not heard.task.asking:
        return hear_afterwards(heard)
    move = hear(heard)
    if heard.evidence.state.clarification and _awaits_consent(heard) and isinstance(move, moves.Detail):
        return moves.Detail(heard.task)  # The bot's last question was another, so this one is put again.
    return move


def _awaits_consent(heard: Heard) -> bool:
    return bool(heard.task.asking and heard.task.asking.kind == CONFIRMATION)


def _repeat(evidence: Evidence) -> moves.Repeat | None:
    text, handlers = evidence.part.text, evidence.state.handlers
    if handlers.tasks and phrases.says(phrases.RESUME, text):
        return moves.Repeat(resumes=True)
    asks_again = handlers.transcript and phrases.may_steer(text) and phrases.says(phrases.REPEAT, text)
    return moves.Repeat() if asks_again else None


def _sign_out(agent: Agent, evidence: Evidence) -> moves.SignOut | None:
    """Whoever says goodbye is signed out too, for the next person may be waiting."""
    text, handlers, verdict = evidence.part.text, evidence.state.handlers, evidence.verdict
    goodbye = agent.stand_in(GOODBYE)
    if handlers.accounts and _says_goodbye(agent, evidence):
        return moves.SignOut(goodbye, farewell=True)
    if not (phrases.may_steer(text) and phrases.says(phrases.SIGN_OUT, text)):
        return None
    packs = [name for name, pack in agent.handlers.packs.items() if pack.sign_in]
    if not handlers.accounts and (not packs or phrases.is_question(text)):
        return None
    fitting = verdict.action == "answer" and verdict.destination.partition("/")[0] in packs
    return moves.SignOut(verdict.destination if fitting else goodbye)


def _says_goodbye(agent: Agent, evidence: Evidence) -> bool:
    """In all but the words of an example, and with none that answer or steer something."""
    goodbye, text = agent.stand_in(GOODBYE), evidence.part.text
    if evidence.verdict.destination != goodbye or evidence.alone(agent, goodbye) < PLAINLY_FROM:
        return False
    steers = any(phrases.says(phrase, text) for phrase in (phrases.CANCEL, phrases.RESUME, phrases.NO, phrases.ASSENT))
    answers = evidence.state.handlers.tasks and phrases.OPENING.match(text)
    return evidence.routing.nearest[agent.router.position[goodbye]] >= FAREWELL_FROM and not (steers or answers)


def _redundant(heard: Heard) -> moves.Redundant | None:
    task, state = heard.task, heard.evidence.state
    if task.asking or state.clarification or not any(d.kind == CONFIRMATION for d in task.details.values()):
        return None
    return moves.Redundant(task) if heard.is_repeated or phrases.says(phrases.YES, heard.evidence.part.text) else None
