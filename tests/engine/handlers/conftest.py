import time
from dataclasses import replace
from pathlib import Path

import pytest
import sqlalchemy as sa

from threadline.engine.conversation.turn import take_turn
from threadline.engine.storage.records import Memory, dump_memory, load_memory
from threadline.engine.types.state import State
from threadline.training.runtime import Runtime

HOTEL = Path(__file__).with_name("hotel")


class Guest:
    """A session whose state goes through JSON after every turn, as it does in a server."""

    def __init__(self, bot, seconds=6):
        self.bot, self.state, self.now, self.kept = bot, State(), time.time(), []
        self.agent = replace(bot.agent, handlers=replace(bot.agent.handlers, seconds=seconds))
        self.hooks = self.agent.handlers.packs["hotel"].context.made["hooks"]

    def say(self, *texts):
        for text in texts:
            self.turn, state = take_turn(self.agent, self.state, text, self.now)
            stored = dump_memory(Memory(state))
            self.state = load_memory(stored).state
            assert self.state == state
            self.kept += [stored, str(self.turn.to_dict())]
        return self.turn.reply

    def another(self):
        return Guest(self.bot)

    def with_limit(self, seconds):
        return Guest(self.bot, seconds)

    @property
    def deeds(self):
        with self.bot.database.engine.connect() as connection:
            if not sa.inspect(connection).has_table("deeds"):
                return []
            return [what for (what,) in connection.execute(sa.text("SELECT what FROM deeds"))]


@pytest.fixture
def arrive():
    bots = []

    def arrive(**options):
        bots.append(Runtime(HOTEL, **options))
        return Guest(bots[-1])

    yield arrive
    for bot in bots:
        bot.close()


@pytest.fixture
def guest(arrive):
    return arrive()
