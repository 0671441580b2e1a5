"""Threadline's Python API. The names in `__all__` are all that is public.

>>> import threadline
>>> session = threadline.load("library").session()
>>> session.say("can I print here").destination
'library/printing'
"""

import secrets
import time
from functools import cached_property
from pathlib import Path

from engine.conversation.knowledge import Button
from engine.conversation.record import Turn
from engine.conversation.state import State
from engine.conversation.turn import take_turn
from engine.errors import MessageTooLongError, ThreadlineError
from engine.storage.database import Database
from knowledge.loader import join, read_packs
from training.cache import build_agent

__all__ = ["Bot", "Button", "MessageTooLongError", "Session", "ThreadlineError", "Turn", "load"]


def load(*packs: str | Path, store: str | None = None) -> "Bot":
    """A bot from `library`, `telecom` or pack folders, by default both built-in packs. Trains it if need be."""
    return Bot(packs, store)


class Bot:
    """Made by `load`. Safe to share between threads."""

    def __init__(self, sources: tuple[str | Path, ...], store: str | None) -> None:
        packs = read_packs(sources)
        self._folders = [folder for pack in packs for folder in pack.folders]
        self._store = store
        self._agent = build_agent(join(packs))

    def session(self) -> "Session":
        """A new conversation."""
        return Session(self)

    @cached_property
    def _database(self) -> Database:
        return Database(self._store)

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
