"""A member's test chat with their draft. It is kept in a file, so that any worker can go on with it."""

import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.turn import take_turn
from threadline.engine.home import staged
from threadline.engine.storage.records import Memory, dump_memory, load_memory
from threadline.engine.types.knowledge import Button
from threadline.engine.types.state import State
from threadline.training.editing.drafts import Draft
from threadline.training.editing.files import Files, digest_of
from threadline.training.editing.jobs import Job, Status
from threadline.training.editing.own import OwnPack
from threadline.training.editing.rehearsing import rehearse

DRAFTS_LOADED = 2  # in one worker
IDLE_SECONDS = 600
EXCHANGES_KEPT = 20


class Exchange(BaseModel):
    text: str
    reply: str
    action: str
    subject: str  # its title, if the reply has one
    buttons: tuple[Button, ...]
    masked: bool


class Chat(BaseModel):
    memory: str = dump_memory(Memory(State()))
    exchanges: tuple[Exchange, ...] = ()


@dataclass
class Agents:
    """The drafts that a worker has in memory, the one that was last used at the end."""

    loaded: dict[tuple[str, str], tuple[Agent, float]] = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def ready(self, draft: Draft, served: Agent | None) -> Agent | Status:
        """The draft's agent, or how far its training has got. `served` is given where it has the same content."""
        files = draft.laid().files
        key = draft.own.key, digest_of(files)
        at_hand = served or key in self.loaded
        if not at_hand and (status := Job(draft, "learn").status_for(key[1])).state != "done":
            return status
        if not self.lock.acquire(timeout=1):
            return Status(words="Learning your changes")
        try:
            return self._use(draft.own, key, files, served)
        finally:
            self.lock.release()

    def drop_idle(self) -> None:
        with self.lock:
            self.loaded = {key: kept for key, kept in self.loaded.items() if kept[1] > time.monotonic() - IDLE_SECONDS}

    def _use(self, own: OwnPack, key: tuple[str, str], files: Files, served: Agent | None) -> Agent:
        agent = self.loaded.pop(key)[0] if key in self.loaded else None
        while len(self.loaded) >= DRAFTS_LOADED:
            del self.loaded[next(iter(self.loaded))]
        agent = agent or rehearse(own, files, "test chat", served)
        self.loaded[key] = agent, time.monotonic()
        return agent


def chat_of(draft: Draft) -> Chat:
    try:
        return Chat.model_validate_json(_path(draft).read_bytes())
    except (OSError, ValueError):
        return Chat()


def say(draft: Draft, agent: Agent, text: str, shown: str = "") -> Chat:
    """`shown` is the title of the button that sent it, if one did."""
    chat = chat_of(draft)
    turn, state = take_turn(agent, load_memory(chat.memory).state, text, time.time())
    about = agent.destinations.get(turn.destination) if turn.action in ("answer", "ask") else None
    exchange = Exchange(
        text=shown or turn.text,
        reply=turn.reply,
        action=turn.action,
        subject=about.title if about else "",
        buttons=turn.buttons,
        masked=turn.masked,
    )
    chat = Chat(memory=dump_memory(Memory(state)), exchanges=(*chat.exchanges, exchange)[-EXCHANGES_KEPT:])
    with staged(_path(draft)) as scratch:
        scratch.write_text(chat.model_dump_json(), "utf-8")
    return chat


def start_again(draft: Draft) -> None:
    _path(draft).unlink(missing_ok=True)


def _path(draft: Draft) -> Path:
    return Job(draft, "learn").path.with_suffix(".chat.json")
