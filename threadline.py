"""Threadline's Python API. The names in `__all__` are all that is public.

>>> import threadline
>>> session = threadline.load("library").session()
>>> session.say("can I print here").destination
'library/printing'
"""

import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.conversation.turn import take_turn
from engine.errors import MessageTooLongError, ThreadlineError
from engine.handlers import (
    Account,
    Ask,
    Call,
    Email,
    Option,
    PackContext,
    Phone,
    Response,
    Secret,
    check_pin,
    claim,
    handler,
    hash_pin,
    setup,
    sign_in,
)
from engine.storage.store import Store
from engine.tickets.notifier import Notifier
from engine.types.knowledge import Button
from engine.types.state import State
from engine.types.turn import Turn
from knowledge.handlers import load_handlers
from knowledge.loader import join, read_packs
from knowledge.packs.library.accounts import circulation as library
from knowledge.packs.telecom import systems as telecom
from training.cache import build_agent
from training.vectors import encode

if TYPE_CHECKING:
    from engine.storage.database import Database

__all__ = ["Bot", "Button", "MessageTooLongError", "Session", "ThreadlineError", "Turn", "load"]
# For a pack's handlers:
__all__ += ["Account", "Ask", "Call", "Email", "Option", "PackContext", "Phone", "Response", "Secret"]
__all__ += ["check_pin", "claim", "handler", "hash_pin", "setup", "sign_in"]
# For a system of one's own behind a built-in pack, its interface and records:
__all__ += ["library", "telecom"]


def load(*packs: str | Path, store: str | None = None, rehearsal: bool = False) -> "Bot":
    """A bot from `library`, `telecom` or pack folders, by default both built-in packs. Trains it if need be.

    In a rehearsal, handlers read the real data, their writes are discarded, and nobody is notified.
    """
    return Bot(packs, store, rehearsal)


class Bot:
    """Made by `load`. Safe to share between threads."""

    def __init__(self, sources: tuple[str | Path, ...], store: str | None, rehearsal: bool = False) -> None:
        self._sources, self._store = sources, Store(store, rehearsal)
        self._notifier = Notifier(self._store.database, silent=rehearsal)
        self.reload()
        self._notifier.wake()  # An earlier process may have left notices unsent.

    def reload(self) -> None:
        """Read the packs again, training if need be. Sessions go on, and after an error the bot is as it was."""
        packs = read_packs(self._sources)
        self._folders = [folder for pack in packs for folder in pack.folders]
        handlers = load_handlers(packs, self._store, self._notifier)
        self._agent = replace(build_agent(join(packs, encode, handlers.idle)), handlers=handlers)

    def session(self, id: str | None = None) -> "Session":
        """A new conversation in memory or, given an id, one that is kept in the store and resumed from it."""
        return Session(self) if id is None else _StoredSession(self, id)

    @property
    def _database(self) -> "Database":
        return self._store.database()

    def _close(self) -> None:
        self._notifier.close()
        self._store.close()

    def _respond(self, state: State, text: str) -> tuple[Turn, State]:
        return take_turn(self._agent, state, text, time.time())


class Session:
    """One conversation. Made by `Bot.session`."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._state, self._masked = State(), False

    @property
    def masked(self) -> bool:
        """Whether the next message is a secret, to be hidden as it is typed."""
        return self._masked

    def say(self, text: str) -> Turn:
        turn, self._state = self._bot._respond(self._state, text)
        self._masked = turn.masked
        return turn

    def reset(self) -> None:
        """Forget the conversation so far."""
        self._state, self._masked = State(), False


class _StoredSession(Session):
    def __init__(self, bot: Bot, id: str) -> None:
        from engine.storage.sessions import SessionStore

        if not id.strip():
            raise ThreadlineError("A stored session needs an id that is not empty.")
        self._bot, self._sessions, self._id = bot, SessionStore(bot._database), id
        self._key = self._sessions.find(id)

    @property
    def masked(self) -> bool:
        return any(stored.turn.masked for stored in (self._sessions.history(self._key) or [])[-1:])

    def say(self, text: str) -> Turn:
        from engine.storage.records import PublicDetails

        public = PublicDetails(self._bot._agent.knowledge)
        stored, _ = self._sessions.take(self._key, lambda state: self._bot._respond(state, text), public=public)
        return stored.turn

    def reset(self) -> None:
        self._sessions.end(self._key)
        self._key = self._sessions.find(self._id)  # A token's session cannot start again, but a name's can.
