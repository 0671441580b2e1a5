"""What a channel needs of the bot that it serves."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from threadline.engine.conversation.agent import Agent
from threadline.engine.storage.database import Database
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn


class Bot(Protocol):
    @property
    def agent(self) -> Agent: ...

    @property
    def sources(self) -> Sequence[str | Path]: ...

    @property
    def folders(self) -> Sequence[Path]: ...

    @property
    def database(self) -> Database: ...

    def respond(self, state: State, text: str) -> tuple[Turn, State]: ...
