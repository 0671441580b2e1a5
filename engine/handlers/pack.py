"""A pack as its handlers see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from threadline.engine.storage.database import Database


@dataclass(frozen=True, eq=False)
class PackContext:
    name: str
    folders: tuple[Path, ...]  # of the packs that it extends, and last its own
    facts: Mapping[str, str]  # those that are filled in
    settings: Mapping[str, Any]
    demonstration: bool  # False under a user's pack that extends a built-in one
    rehearsal: bool  # In a replay, which must change nothing outside the database either.
    time_zone: tzinfo | None  # None for the machine's
    open_database: Callable[[], "Database"]
    made: dict[str, Any] = field(default_factory=dict)  # by its setup functions
    place: str | None = None  # the id of the branch whose facts and settings these are

    @property
    def folder(self) -> Path:
        return self.folders[-1]

    @property
    def database(self) -> "Database":
        """All that one run of a handler writes here is one transaction."""
        return self.open_database()

    def moment(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds).astimezone(self.time_zone)
