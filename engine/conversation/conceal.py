"""Decide, before a message is analysed, what in it is secret."""

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.agent import Agent
from engine.conversation.analyser import Analyser
from engine.conversation.interpret.details import takes_figures
from engine.conversation.payloads import PAYLOAD
from engine.conversation.rank.claims import claimed
from engine.conversation.verdict import Verdict
from engine.language.english import phrases, secrets
from engine.language.english.secrets import BARE_PIN, MASK, Message
from engine.types.kinds import PIN
from engine.types.knowledge import EMERGENCY
from engine.types.state import State
from engine.types.tasks import HandlerState

FAMILIAR = 0.7  # similarity to an example, from which words typed unseen are a request and not the secret


def conceal(analyser: Analyser, raw: str, state: State, now: float) -> Message:
    """The message without its PINs and card numbers, so that no later stage can keep or show one."""
    agent, handlers = analyser.agent, state.handlers
    awaited = handlers.awaited.kind if handlers.awaited else ""
    message = secrets.conceal(raw, agent.handlers.number_patterns, awaited)
    if (payload := PAYLOAD.fullmatch(raw)) and (payload["slots"] or agent.knowledge.find(payload["name"])):
        return Message(message.text)  # No payload signs anyone in.
    if awaited in (PIN, "secret") and raw:
        return _unseen(analyser, message, awaited)
    if BARE_PIN.fullmatch(message.text) and _may_be_a_pin(agent, handlers, message, now):
        return Message(MASK)
    return message


def _unseen(analyser: Analyser, message: Message, awaited: str) -> Message:
    """A secret need not be in figures, and so is whatever is not plainly something else."""
    raw = message.raw
    if " " not in raw and message.pin and not message.number:
        return Message(MASK, pin=raw.removesuffix(".") if awaited == PIN else raw)
    if (awaited == PIN and MASK in message.text) or _is_request(analyser, message.text):
        return message if awaited == PIN else Message(message.text)
    return Message(MASK, pin=raw if awaited != PIN or " " not in raw else "")


def _is_request(analyser: Analyser, text: str) -> bool:
    steering = (
        phrases.CANCEL,
        phrases.NO,
        phrases.REPEAT,
        phrases.SIGN_OUT,
        phrases.RESUME,
        phrases.WAIT,
        phrases.LACKING,
    )
    if phrases.is_question(text) or any(phrases.says(phrase, text) for phrase in steering):
        return True
    agent, routing = analyser.agent, analyser.analyse(text).routing
    best = int(routing.probabilities.argmax())
    label = agent.router.labels[best]
    if " " not in text:
        return routing.nearest[best] >= FAMILIAR and (label in agent.small_talk or label == EMERGENCY)
    return label == EMERGENCY or (label in agent.destinations and routing.probabilities[best] >= FAMILIAR)


def _may_be_a_pin(agent: Agent, handlers: HandlerState, message: Message, now: float) -> bool:
    """A number by itself that nothing asked for, unless it gives or corrects a detail or a pack knows it as a name."""
    if not any(pack.sign_in for pack in agent.handlers.packs.values()):
        return False
    if task := handlers.tasks[0] if handlers.tasks else handlers.finished:
        today = agent.handlers.packs[task.pack].context.moment(now).date()
        if takes_figures(task, message.text, today):
            return False
    return not claimed(agent, message, handlers, now, Verdict("decline", OUT_OF_SCOPE, 0.0), "CHAT")
