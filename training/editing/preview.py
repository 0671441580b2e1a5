"""What publishing a draft would do: what the checks find, and which recent messages would get another reply."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import sqlalchemy as sa
from pydantic import BaseModel

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH, take_turn
from threadline.engine.storage.database import Database
from threadline.engine.storage.records import StoredTurn
from threadline.engine.storage.tables import SESSIONS, turns
from threadline.engine.types.state import State
from threadline.training.check.examples import gist
from threadline.training.editing.files import Files
from threadline.training.editing.findings import Remark, compared, remarks
from threadline.training.editing.own import OwnPack, Tell
from threadline.training.editing.rehearsing import rehearse

MOST_MESSAGES = 300
REPLAY_SECONDS = 60


@dataclass(frozen=True)
class Message:
    """Where it is stored. Its words are looked up when they are shown, so that an erased one is not."""

    key: str
    started: float
    seq: int


@dataclass(frozen=True)
class Said:
    reply: str
    action: str
    choices: tuple[str, ...]


class Moved(BaseModel):
    message: Message
    before: Said
    after: Said
    times: int = 1


class Preview(BaseModel):
    remarks: list[Remark]
    moved: list[Moved]  # the commonest first, and last those that are declined either way
    replayed: int


def preview(own: OwnPack, files: Files, after: Agent, tell: Tell) -> Preview:
    tell("Checking the answers", None)
    published = own.files()
    before = rehearse(own, published, "learning")
    with own.scratch("learning") as root:
        found = compared(remarks(own, root, published, before), remarks(own, root, files, after))
    conversations, now = _recent(own.bot.database), time.time()
    moved: dict[tuple[str, Said, Said], Moved] = {}
    replayed = 0
    for done, conversation in enumerate(conversations):
        if time.time() > now + REPLAY_SECONDS:
            break
        tell("Trying recent messages", done / len(conversations))
        replayed += len(conversation)
        for message, text, old, new in _differing(before, after, conversation, now):
            moved.setdefault((gist(text), old, new), Moved(message=message, before=old, after=new, times=0)).times += 1
    # A refusal lists subjects, so a new subject rewords every one. That must not bury the answers that changed.
    ranked = sorted(moved.values(), key=lambda one: (one.before.action == one.after.action == "decline", -one.times))
    return Preview(remarks=found, moved=ranked, replayed=replayed)


def texts_of(database: Database, messages: Sequence[Message]) -> dict[Message, str]:
    """Of those that are still stored."""
    query = sa.select(turns.c.key, turns.c.started, turns.c.seq, turns.c.text)
    wanted = sa.tuple_(turns.c.key, turns.c.seq).in_([(message.key, message.seq) for message in messages])
    with database.read(SESSIONS) as connection:
        rows = connection.execute(query.where(turns.c.key.in_({message.key for message in messages}), wanted))
        return {Message(row.key, row.started, row.seq): row.text for row in rows}


def _recent(database: Database) -> list[list[tuple[Message, str]]]:
    """The newest conversations, each from its start. What a visitor said to a person got no reply, and is left out."""
    query = sa.select(turns).order_by(turns.c.started.desc(), turns.c.key, turns.c.seq).limit(MOST_MESSAGES)
    with database.read(SESSIONS) as connection:
        rows = [row for row in connection.execute(query) if StoredTurn.from_row(row).turn.reply]
    groups = groupby(rows, lambda row: (row.key, row.started))
    return [[(Message(row.key, row.started, row.seq), row.text) for row in group] for _, group in groups]


def _differing(
    before: Agent, after: Agent, conversation: list[tuple[Message, str]], now: float
) -> list[tuple[Message, str, Said, Said]]:
    texts = [text for _, text in conversation]
    old, new = _replies(before, texts, now), _replies(after, texts, now)
    if old == new:
        return []
    again = _replies(before, texts, now)  # A reply that differs by itself, as with a ticket's number, is no change.
    rows = zip(conversation, old, new, again, strict=True)
    return [(message, text, one, other) for (message, text), one, other, same in rows if same == one != other]


def _replies(agent: Agent, texts: list[str], now: float) -> list[Said]:
    state, said = State(), []
    for text in texts:
        turn, state = take_turn(agent, state, text[:MAX_MESSAGE_LENGTH], now)
        choices = tuple(button.title for button in turn.buttons) if turn.action == "clarify" else ()
        said.append(Said(turn.reply, turn.action, choices))
    return said
