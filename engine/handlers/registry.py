"""A bot's handlers, and the store that they share."""

import re
import threading
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from engine.handlers.declaring import Claim, Handler, SignIn
from engine.handlers.pack import PackContext
from engine.tickets.notifier import Notifier

if TYPE_CHECKING:
    from engine.storage.database import Database

HANDLER_SECONDS = 6.0


class Store:
    """Opened by the first handler that needs it. It outlives a reload of the packs."""

    def __init__(self, url: str | None = None, rehearsal: bool = False) -> None:
        self.url, self.rehearsal = url, rehearsal
        self.notifier = Notifier(self.database, silent=rehearsal)
        self._database: Database | None = None
        self._opening = threading.Lock()

    def database(self) -> "Database":
        with self._opening:
            if self._database is None:
                from engine.handlers.database import HandlersDatabase

                self._database = HandlersDatabase(self.url)
            return self._database

    def close(self) -> None:
        self.notifier.close()
        if self._database:
            self._database.close()


@dataclass(frozen=True, eq=False)
class PackHandlers:
    context: PackContext
    handlers: dict[str, Handler] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    sign_in: SignIn | None = None


@dataclass(frozen=True, eq=False)
class Handlers:
    packs: dict[str, PackHandlers] = field(default_factory=dict)
    store: Store = field(default_factory=lambda: Store(rehearsal=True))
    seconds: float = HANDLER_SECONDS

    @cached_property
    def number_patterns(self) -> list[re.Pattern[str]]:
        return [pack.sign_in.pattern for pack in self.packs.values() if pack.sign_in and pack.sign_in.pattern]

    @cached_property
    def claims(self) -> list[tuple[PackHandlers, Claim]]:
        return [(pack, claim) for pack in self.packs.values() for claim in pack.claims]
