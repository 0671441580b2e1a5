"""A visitor's way back to the bot, and on to a ticket where no person came."""

import time
from dataclasses import replace

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.dispatch import Dispatcher
from threadline.engine.conversation.remember import EXCHANGES_KEPT, LONGEST_LINE, recall
from threadline.engine.language.english.secrets import Message
from threadline.engine.language.redaction import details
from threadline.engine.live.chats import Offer
from threadline.engine.live.log import LiveMessage
from threadline.engine.live.queue import Situation
from threadline.engine.types.kinds import HIDDEN
from threadline.engine.types.knowledge import HUMAN
from threadline.engine.types.state import FADE_SECONDS, State
from threadline.engine.types.tasks import HandlerState
from threadline.engine.types.turn import Reply


def offer_of(agent: Agent) -> Offer:
    """How else to reach staff, in the pack's own words, and the ticket's question if it takes tickets."""
    own = agent.destinations[agent.human].answers[0] if agent.human != HUMAN else None
    way = own.text if own and not (own.interactive or own.unfilled) else agent.knowledge.contact
    reply, _ = _with_ticket_offered(agent, HandlerState(), time.time())
    return Offer(f"{way} {reply.question}".strip(), bool(reply.question))


def may_be_the_secret(state: State, situation: Situation, text: str) -> bool:
    """Whether this may have been typed for the bot's question about a secret, just before the chat moved on."""
    awaited = state.handlers.awaited
    written = any(message.author == "visitor" and message.after == situation.seq for message in situation.messages)
    return bool(awaited and awaited.kind in HIDDEN) and not written and " " not in text and "@" not in text


def returned(agent: Agent, state: State, situation: Situation, text: str, now: float) -> State:
    """The state in which the bot takes a message after the live chat has closed."""
    since = [message for message in situation.messages if message.after == situation.seq]
    if may_be_the_secret(state, situation, text):
        return state
    state = recall(agent, state, now)
    if since:  # What the bot had asked lies behind all that has been said since. A yes must not confirm it.
        transcript = (*state.handlers.transcript, *_exchanges(since))[-EXCHANGES_KEPT:]
        handlers = replace(state.handlers, tasks=(), finished=None, transcript=transcript, at=now)
        state = replace(state, clarification=None, misses=0, handlers=handlers)
    # They may have been typing something else when the offer came, so an address takes it up a little later too.
    lately = now - situation.chat.since < FADE_SECONDS and not (state.handlers.tasks or state.handlers.tickets)
    if situation.chat.offered and (since or (lately and details(text))):
        return state.with_handlers(_with_ticket_offered(agent, state.handlers, now)[1])
    return state


def _with_ticket_offered(agent: Agent, handlers: HandlerState, now: float) -> tuple[Reply, HandlerState]:
    return Dispatcher(agent, Message(""), now).offer_ticket(handlers, Reply(""), "CHAT")


def _exchanges(messages: list[LiveMessage]) -> list[tuple[str, str]]:
    """As a ticket's transcript has them: what the visitor said, and what they were told."""
    pairs: list[list[str]] = []
    for message in messages:
        if message.author == "visitor" or not pairs:
            pairs.append([message.text if message.author == "visitor" else "", ""])
        if message.author != "visitor":
            pairs[-1][1] += f"\n{message.name}: {message.text}" if message.name else f"\n{message.text}"
    return [(said[:LONGEST_LINE], told.strip()[:LONGEST_LINE]) for said, told in pairs]
