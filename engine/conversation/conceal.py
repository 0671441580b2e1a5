"""Decide, before a message is analysed, what in it is secret."""

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.act import Serving
from engine.conversation.agent import Agent
from engine.conversation.decide import Decision
from engine.conversation.interpret.choices import PAYLOAD
from engine.conversation.interpret.details import takes_figures
from engine.conversation.rank.claims import claimed
from engine.language.english import phrases
from engine.language.english.secrets import BARE_PIN, MASK, Message, conceal
from engine.types.kinds import PIN
from engine.types.knowledge import EMERGENCY
from engine.types.tasks import HandlerState

FAMILIAR = 0.7  # similarity to an example, from which words typed unseen are a request and not the secret


def concealed(agent: Agent, desk: HandlerState, raw: str, now: float) -> Message:
    awaited = desk.awaited.kind if desk.awaited else ""
    message = conceal(raw, agent.handlers.number_patterns, awaited)
    if (payload := PAYLOAD.fullmatch(raw)) and (payload[2] or agent.knowledge.find(payload[1])):
        return Message(message.text)  # No payload signs anyone in.
    if awaited in (PIN, "secret") and raw:
        return _unseen(agent, message, awaited)
    if BARE_PIN.fullmatch(message.text) and _may_be_a_pin(agent, desk, message, now):
        return Message(MASK)
    return message


def _unseen(agent: Agent, message: Message, awaited: str) -> Message:
    """A secret need not be in figures, and so is whatever is not plainly something else."""
    raw = message.raw
    if " " not in raw and message.pin and not message.number:
        return Message(MASK, pin=raw.removesuffix(".") if awaited == PIN else raw)
    if (awaited == PIN and MASK in message.text) or _is_request(agent, message.text):
        return message if awaited == PIN else Message(message.text)
    return Message(MASK, pin=raw if awaited != PIN or " " not in raw else "")


def _is_request(agent: Agent, text: str) -> bool:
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
    routing = agent.router.route(text, agent.language.encoder.encode(text))
    best = int(routing.probabilities.argmax())
    label = agent.router.labels[best]
    if " " not in text:
        return routing.nearest[best] >= FAMILIAR and (label in agent.small_talk or label == EMERGENCY)
    return label == EMERGENCY or (label in agent.destinations and routing.probabilities[best] >= FAMILIAR)


def _may_be_a_pin(agent: Agent, desk: HandlerState, message: Message, now: float) -> bool:
    """A number by itself that nothing asked for, unless it gives or corrects a detail or a pack knows it as a name."""
    if not any(pack.sign_in for pack in agent.handlers.packs.values()):
        return False
    if task := desk.tasks[0] if desk.tasks else desk.finished:
        today = agent.handlers.packs[task.pack].context.moment(now).date()
        if takes_figures(task, message.text, today):
            return False
    return not claimed(Serving(agent, message, now), desk, Decision("decline", OUT_OF_SCOPE, 0.0), "CHAT")
