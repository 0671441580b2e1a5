"""A running bot: its packs, their trained agent, its store and its notifier."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from threadline.engine.channels.session import Session, StoredSession
from threadline.engine.conversation.turn import take_turn
from threadline.engine.handlers.registry import Handlers
from threadline.engine.storage.store import Store
from threadline.engine.tickets.notifier import Notifier
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.pack import Pack
from threadline.knowledge.patience import within
from threadline.training.cache import build_agent
from threadline.training.trainer import Trainer
from threadline.training.vectors import encode

if TYPE_CHECKING:
    from threadline.engine.storage.database import Database

HANDLERS_SECONDS = 30.0  # for importing them and running their set-up


class Runtime:
    """What the public `Bot` wraps, and what the commands and the server work with. Safe to share between threads."""

    def __init__(
        self, *sources: str | Path, store: str | None = None, rehearsal: bool = False, apart: bool = False
    ) -> None:
        """A bot that trains `apart` does so in another process, as a server's has to."""
        self.sources, self.store, self._apart = sources, Store(store, rehearsal), apart
        self.folders: Sequence[Path] = ()
        self.notifier = Notifier(self.store.database, silent=rehearsal)
        self._reloading = threading.Lock()
        self.reload()
        self.notifier.wake()  # An earlier process may have left notices unsent.

    def reload(self, first: Callable[[], None] = lambda: None) -> None:
        """Read the packs again, training if need be. Sessions go on, and after an error the bot is as it was.

        `first` is called before anything is read, while the other process starts.
        """
        with self._reloading, Trainer() as trainer:
            if self._apart and self.folders:  # Most edits need it, and most starts do not.
                trainer.start()
            first()
            packs = read_packs(self.sources)
            self.folders = [folder for pack in packs for folder in pack.folders]
            handlers = self._load_handlers(packs)
            agent = build_agent(join(packs, encode, handlers.idle), trainer=trainer if self._apart else None)
            self.agent = replace(agent, handlers=handlers)
            self.packs = packs

    def _load_handlers(self, packs: list[Pack]) -> Handlers:
        load = partial(load_handlers, packs, self.store, self.notifier)
        # On the main thread somebody is watching, and Ctrl-C shows where the code stands.
        watched = threading.current_thread() is threading.main_thread()
        return load() if watched else within(HANDLERS_SECONDS, load, self.folders)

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
