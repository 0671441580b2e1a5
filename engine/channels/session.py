"""A conversation for a program or the terminal to hold: in memory, or kept in the store."""

from typing import TYPE_CHECKING

from threadline.engine.errors import ThreadlineError
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn

if TYPE_CHECKING:
    from threadline.engine.channels.bot import Bot


class Session:
    """One conversation. Made by `Bot.session`."""

    def __init__(self, bot: "Bot") -> None:
        self._bot = bot
        self._state, self._masked = State(), False

    @property
    def masked(self) -> bool:
        """Whether the next message is a secret, to be hidden as it is typed."""
        return self._masked

    def say(self, text: str) -> Turn:
        turn, self._state = self._bot.respond(self._state, text)
        self._masked = turn.masked
        return turn

    def reset(self) -> None:
        """Forget the conversation so far."""
        self._state, self._masked = State(), False


class StoredSession(Session):
    def __init__(self, bot: "Bot", id: str) -> None:
        from threadline.engine.storage.sessions import SessionStore

        if not id.strip():
            raise ThreadlineError("A stored session needs an id that is not empty.")
        self._bot, self._sessions, self._id = bot, SessionStore(bot.database), id
        self._key = self._sessions.find(id)

    @property
    def masked(self) -> bool:
        return any(stored.turn.masked for stored in (self._sessions.history(self._key) or [])[-1:])

    def say(self, text: str) -> Turn:
        from threadline.engine.storage.records import PublicDetails

        public = PublicDetails(self._bot.agent.knowledge)
        stored, _ = self._sessions.take(self._key, lambda state: self._bot.respond(state, text), public=public)
        return stored.turn

    def reset(self) -> None:
        self._sessions.end(self._key)
        self._key = self._sessions.find(self._id)  # A token's session cannot start again, but a name's can.
