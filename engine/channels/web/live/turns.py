"""A message from a visitor who can be given a person: it goes to staff, or to the bot, which may queue them."""

import re
import time
from dataclasses import dataclass, replace

from threadline.engine.channels.bot import Bot
from threadline.engine.channels.web.live import waiting
from threadline.engine.channels.web.live.returning import may_be_the_secret, offer_of, returned
from threadline.engine.channels.web.service import Respond
from threadline.engine.conversation.conceal import LATELY_SECONDS
from threadline.engine.conversation.dispatch import JOIN_QUEUE
from threadline.engine.conversation.turn import checked
from threadline.engine.language.english import phrases
from threadline.engine.language.english.secrets import MASK
from threadline.engine.live import hiding, queue
from threadline.engine.live.log import LiveMessage
from threadline.engine.live.queue import Situation
from threadline.engine.storage.records import MessageId
from threadline.engine.types.state import MISSES_BEFORE_A_PERSON, State
from threadline.engine.types.turn import Turn

GREETING = re.compile(r"hi|hello|hey|thanks|ok|okay")


class Relayed(Exception):  # noqa: N818
    """No failure: the message is stored in the live chat, so the store is to keep no turn for it."""

    def __init__(self, message: LiveMessage) -> None:
        self.message = message


@dataclass
class LiveTurn:
    """For `Service.turn`, which calls it with the session locked, so that only staff or only the bot gets a message."""

    bot: Bot
    key: str
    text: str
    sent_as: MessageId
    involved: bool  # The session has been queued at some time. Others are spared a look at the database.
    waiting: bool = False  # after this turn

    def around(self, respond: Respond) -> Respond:
        return lambda state: self._take(respond, state)

    def _take(self, respond: Respond, state: State) -> tuple[Turn, State]:
        text, situation = checked(self.text), self._situation()
        if situation and (message := self._relay(situation, state, text)):
            raise Relayed(message)
        if situation and situation.chat.state == "talking":  # It has closed in the last instant.
            situation = self._situation()
        if situation and situation.chat.state == "closed":
            state = returned(self.bot.agent, state, situation, text, time.time())
        self.waiting = bool(situation and situation.chat.state == "waiting")
        return self._by_the_bot(respond, state)

    def _situation(self) -> Situation | None:
        return queue.situation(self.bot.database, self.key) if self.involved else None

    def _relay(self, situation: Situation, state: State, text: str) -> LiveMessage | None:
        """The message as stored in the live chat, if that is where it belongs."""
        database, now = self.bot.database, time.time()
        waits = situation.chat.state == "waiting"
        leaves = waits and waiting.leaves(state, text)
        asks = waits and not leaves and waiting.asks_after_staff(state, text, situation.just_queued)
        message = next((m for m in situation.messages if (m.author, m.sent_as) == ("visitor", self.sent_as)), None)
        if not message and (leaves or asks or situation.chat.state == "talking"):
            hidden, prospect = self._hidden(situation, state, text), waiting.PROSPECT if asks else ""
            message = queue.say(database, self.key, hidden, self.sent_as, now, prospect)
        if message and leaves and message.after == situation.seq:
            queue.leave(database, self.key, offer_of(self.bot.agent), now)
        return message

    def _hidden(self, situation: Situation, state: State, text: str) -> str:
        if may_be_the_secret(state, situation, text) and not phrases.says(GREETING, text):
            return MASK
        signing_in = time.time() - state.handlers.secret_at < LATELY_SECONDS
        return hiding.from_visitor(text, self.bot.agent.handlers.number_patterns, situation.messages, signing_in)

    def _by_the_bot(self, respond: Respond, state: State) -> tuple[Turn, State]:
        token = JOIN_QUEUE.set(self._join)
        try:
            turn, state = respond(state)
        finally:
            JOIN_QUEUE.reset(token)
        # A bot that keeps offering choices is failing too, though it never gets as far as a ticket.
        guessing = turn.action == "clarify" and state.misses == MISSES_BEFORE_A_PERSON
        if guessing and not self.waiting and (said := self._join()):
            turn = replace(turn, reply=f"{turn.reply}\n{said}")
        return turn, state

    def _join(self) -> str | None:
        said = queue.join(self.bot.database, self.key, time.time())
        self.waiting |= said is not None
        return said
