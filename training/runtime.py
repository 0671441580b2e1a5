"""A running bot: its packs, their trained agent, its store and its notifier."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from threadline.engine.channels.session import Session, StoredSession
from threadline.engine.conversation.turn import take_turn
from threadline.engine.storage.store import Store
from threadline.engine.tickets.notifier import Notifier
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import join, read_packs
from threadline.training.cache import build_agent
from threadline.training.vectors import encode

if TYPE_CHECKING:
    from threadline.engine.storage.database import Database


class Runtime:
    """What the public `Bot` wraps, and what the commands and the server work with. Safe to share between threads."""

    def __init__(self, *sources: str | Path, store: str | None = None, rehearsal: bool = False) -> None:
        self.sources, self.store = sources, Store(store, rehearsal)
        self.folders: Sequence[Path] = ()
        self.notifier = Notifier(self.store.database, silent=rehearsal)
        self.reload()
        self.notifier.wake()  # An earlier process may have left notices unsent.

    def reload(self) -> None:
        """Read the packs again, training if need be. Sessions go on, and after an error the bot is as it was."""
        packs = read_packs(self.sources)
        self.folders = [folder for pack in packs for folder in pack.folders]
        handlers = load_handlers(packs, self.store, self.notifier)
        self.agent = replace(build_agent(join(packs, encode, handlers.idle)), handlers=handlers)
        self.packs = packs

    def session(self, id: str | None = None) -> Session:
        return Session(self) if id is None else StoredSession(self, id)

    def respond(self, state: State, text: str) -> tuple[Turn, State]:
        return take_turn(self.agent, state, text, time.time())

    @property
    def database(self) -> "Database":
        return self.store.database()

    def close(self) -> None:
        self.notifier.close()
        self.store.close()
