"""Threadline's Python API. The names in `__all__` are all that is public.

>>> import threadline
>>> session = threadline.load("library").session()
>>> session.say("can I print here").destination
'library/printing'
"""

import secrets
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.conversation.knowledge import Button
from engine.conversation.record import Turn
from engine.conversation.state import State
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
from engine.handlers.registry import Store
from knowledge.handlers import load_handlers
from knowledge.loader import join, read_packs
from training.cache import build_agent

if TYPE_CHECKING:
    from engine.storage.database import Database

__all__ = ["Bot", "Button", "MessageTooLongError", "Session", "ThreadlineError", "Turn", "load"]
# For a pack's handlers:
__all__ += ["Account", "Ask", "Call", "Email", "Option", "PackContext", "Phone", "Response", "Secret"]
__all__ += ["check_pin", "claim", "handler", "hash_pin", "setup", "sign_in"]


def load(*packs: str | Path, store: str | None = None, rehearsal: bool = False) -> "Bot":
    """A bot from `library`, `telecom` or pack folders, by default both built-in packs. Trains it if need be.

    In a rehearsal, handlers read the real data, their writes are discarded, and nobody is notified.
    """
    return Bot(packs, store, rehearsal)


class Bot:
    """Made by `load`. Safe to share between threads."""

    def __init__(self, sources: tuple[str | Path, ...], store: str | None, rehearsal: bool = False) -> None:
        packs = read_packs(sources)
        self._folders = [folder for pack in packs for folder in pack.folders]
        self._store = Store(store, rehearsal)
        handlers = load_handlers(packs, self._store)
        self._agent = replace(build_agent(join(packs)), handlers=handlers)
        self._store.notifier.wake()  # An earlier process may have left notices unsent.

    def session(self) -> "Session":
        """A new conversation."""
        return Session(self)

    @property
    def _database(self) -> "Database":
        return self._store.database()

    def _respond(self, state: State, text: str, session_id: str) -> tuple[Turn, State]:
        return take_turn(self._agent, state, text, time.time())


class Session:
    """One conversation. Made by `Bot.session`."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._id = secrets.token_hex(16)
        self._state = State()

    def say(self, text: str) -> Turn:
        turn, self._state = self._bot._respond(self._state, text, self._id)
        return turn

    def reset(self) -> None:
        """Forget the conversation so far."""
        self._state = State()
