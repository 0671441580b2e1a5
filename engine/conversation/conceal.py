"""Decide, before a message is analysed, what in it is secret."""

from dataclasses import replace
from functools import partial

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.analyser import Analyser
from threadline.engine.conversation.interpret.readings import takes_figures
from threadline.engine.conversation.payloads import PAYLOAD
from threadline.engine.conversation.rank.claims import claimed
from threadline.engine.conversation.verdict import Verdict
from threadline.engine.language.english import phrases, secrets
from threadline.engine.language.english.secrets import BARE_PIN, MASK, Message
from threadline.engine.language.english.stray_pins import OF_FINDING, hide_stray_pins
from threadline.engine.language.english.values import find_value
from threadline.engine.language.english.vocabulary import IDLE
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.kinds import CONFIRMATION, HIDDEN, PIN
from threadline.engine.types.knowledge import EMERGENCY
from threadline.engine.types.state import State
from threadline.engine.types.tasks import HandlerState, Task

FAMILIAR = 0.7  # similarity to an example, from which words typed unseen are a request and not the secret
LATELY_SECONDS = 10 * 60  # after the last step of a sign-in
QUANTITIES = ("count", "number", "money")
YEARS = range(1500, 2100)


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
    if now - handlers.secret_at < LATELY_SECONDS or (handlers.accounts and awaited in QUANTITIES):
        is_known = partial(_is_known, analyser, handlers, message, now)
        return replace(message, text=hide_stray_pins(message.text, is_known))
    return message


def _is_known(analyser: Analyser, handlers: HandlerState, message: Message, now: float, figures: str) -> bool:
    """Whether figures that come soon after a sign-in, finished or not, are plainly something other than a PIN."""
    agent, text, awaited = analyser.agent, message.text, handlers.awaited
    shown = [*(handlers.focus.shown if handlers.focus else ()), *(awaited.options if awaited else ())]
    if any(figures in words(option.label) for option in shown):
        return True
    if awaited and awaited.kind not in HIDDEN and _answers(agent, handlers.tasks[0], text, now):
        return True
    # Until a sign-in has succeeded the PIN is still owed, and only a year or a title such as 1984 may be another thing.
    is_year = figures.isdecimal() and int(figures) in YEARS
    if not (handlers.accounts or is_year) or BARE_PIN.fullmatch(text):
        return is_year and _is_claimed(agent, handlers, message, now)
    is_new_request = not awaited and _is_routed(analyser, text)
    return phrases.is_question(text) or is_new_request or (is_year and _is_claimed(agent, handlers, message, now))


def _answers(agent: Agent, task: Task, text: str, now: float) -> bool:
    """Whether the figures give a detail that has a shape of its own. Any PIN would pass for an amount or a count."""
    assert task.asking
    today = agent.handlers.packs[task.pack].context.moment(now).date()
    if task.asking.kind == CONFIRMATION:
        return not set(filter(str.isalpha, keywords(text))) - IDLE and takes_figures(task, text, today)
    if task.asking.kind == "text" and not task.asking.pattern:
        return len(set(keywords(text)) - IDLE - OF_FINDING) > 2  # An address or a note has words of its own.
    is_shaped = task.asking.pattern or task.asking.kind not in QUANTITIES
    return bool(is_shaped and find_value(task.asking, text, today, asked=True))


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
    return _is_routed(analyser, text)


def _is_routed(analyser: Analyser, text: str) -> bool:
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
    return not _is_claimed(agent, handlers, message, now)


def _is_claimed(agent: Agent, handlers: HandlerState, message: Message, now: float) -> bool:
    return bool(claimed(agent, message, handlers, now, Verdict("decline", OUT_OF_SCOPE, 0.0), "CHAT"))
