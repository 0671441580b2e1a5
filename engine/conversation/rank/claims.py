"""Let a pack take a message that only its own data explains."""

import logging
from dataclasses import dataclass
from functools import partial

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.dispatch import Dispatcher
from threadline.engine.conversation.verdict import Verdict
from threadline.engine.handlers.call import Call
from threadline.engine.handlers.run import Interruption
from threadline.engine.language.english.phrases import ASKS_US
from threadline.engine.language.english.secrets import OF_SIGNING_IN, Message
from threadline.engine.language.english.vocabulary import ONESELF
from threadline.engine.language.english.words import keywords, words
from threadline.engine.storage.work import Work
from threadline.engine.types.knowledge import EMERGENCY
from threadline.engine.types.tasks import HandlerState, Task

log = logging.getLogger("threadline.handlers")

CLAIM_SECONDS = 4.0  # The first may have modules to import.
CLAIMED = 0.9  # the confidence that is reported


@dataclass(frozen=True)
class Claimed:
    destination: str
    answer: str | None = None  # its id, where the claim named a handler


def claimed(
    agent: Agent, message: Message, handlers: HandlerState, now: float, verdict: Verdict, answer_type: str
) -> Claimed | None:
    """The first claim that a pack makes on the message, given the router's verdict."""
    text = message.text
    # Names can sound alarming, but no pack may overrule a person who says that they are in danger.
    if verdict.destination == EMERGENCY and ONESELF.intersection(words(text)) and not ASKS_US.match(text):
        return None
    if message.number and message.pin and (found := _signing_in(agent, message, verdict)):
        return found
    confidence = verdict.confidence if verdict.action == "answer" else 0.0
    for pack, claim in agent.handlers.claims:
        name = pack.context.name
        focus = handlers.focus if handlers.focus and handlers.focus.pack == name else None
        task = Task(verdict.destination, -1, f"{name}/", text, answer_type, now, "", focus, (text,))
        run = Dispatcher(agent, message, now).run(handlers, task, confidence=confidence)
        call, seconds = Call(run), min(CLAIM_SECONDS, agent.handlers.seconds)
        try:
            wanted = claim.when(call) and Work(run.store.rehearsal).perform(partial(claim.function, call), seconds)
        except (Exception, Interruption) as error:  # The router's verdict still stands.
            log.error("The claim %s failed: %r", claim.function.__name__, error)
            continue
        if wanted and (found := _named(agent, name, str(wanted), verdict.destination)):
            return found
    return None


def _signing_in(agent: Agent, message: Message, verdict: Verdict) -> Claimed | None:
    """A number and a PIN with no request go to the pack whose numbers look like that."""
    plain, routed = "".join(filter(str.isalnum, message.number)), verdict.destination.partition("/")[0]
    methods = {name: pack.sign_in for name, pack in agent.handlers.packs.items() if pack.sign_in}
    labels = keywords(" ".join(f"{method.number} {method.pin}" for method in methods.values()))
    if verdict.action == "answer" and set(keywords(message.text)) - OF_SIGNING_IN - set(labels):
        return None
    fits = {name: (bool(m.pattern and m.pattern.fullmatch(plain)), name == routed) for name, m in methods.items()}
    name = max(fits, key=fits.__getitem__, default=None)
    return _named(agent, name, methods[name].handler, verdict.destination) if name and methods[name].handler else None


def _named(agent: Agent, pack: str, name: str, routed: str) -> Claimed | None:
    """The pack may extend one that has it, and have dropped it."""
    if (destination := f"{pack}/{name.removeprefix(f'{pack}/')}") in agent.destinations:
        return Claimed(destination)
    places = [
        Claimed(destination.id, answer.id)
        for destination in agent.destinations.values()
        if destination.pack == pack
        for answer in destination.answers
        if answer.handler == name
    ]
    return max(places, key=lambda place: place.destination == routed, default=None)
