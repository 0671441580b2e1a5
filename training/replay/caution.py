"""What each level of caution would make of the same conversations. Nothing is retrained."""

import time
from dataclasses import dataclass, field, replace
from functools import partial

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.turn import take_turn
from threadline.engine.types.knowledge import CAUTIONS, Caution
from threadline.engine.types.state import State
from threadline.engine.types.turn import Turn
from threadline.training.replay.figures import HEADLINES, ROUTED, SHARES, WRONG, WRONG_DESTINATIONS, Figure, Tally
from threadline.training.replay.run import NewSession, Replayed, replay_turns

TURNS_SAMPLED = 1000  # Each is played twice more.


@dataclass
class _Session:
    agent: Agent
    state: State = field(default_factory=State)

    def say(self, text: str) -> Turn:
        turn, self.state = take_turn(self.agent, self.state, text, time.time())
        return turn


def sessions_at(agent: Agent, caution: Caution) -> NewSession:
    """Starts sessions of the same bot, as if its packs set this caution."""
    return partial(_Session, replace(agent, knowledge=replace(agent.knowledge, caution=caution)))


class CautionTrial:
    """Plays dialogues again at the other levels: all of a small log, and an even sample of a large one."""

    def __init__(self, agent: Agent, turns_in_log: int, context: bool = True) -> None:
        self.current = agent.knowledge.caution
        self.turns = 0  # played at every level
        self._turns_in_log, self._seen, self._context = turns_in_log, 0, context
        self._others = {level: sessions_at(agent, level) for level in CAUTIONS if level != self.current}
        self._tallies = {level: Tally() for level in CAUTIONS}

    def add(self, dialogue: Replayed) -> None:
        """`dialogue` is as it went at the current level."""
        ahead = self.turns * self._turns_in_log > self._seen * TURNS_SAMPLED
        self._seen += len(dialogue.turns)
        if ahead:
            return
        sample = dialogue.turns[: TURNS_SAMPLED - self.turns]
        self.turns += len(sample)
        logged = [replayed.logged for replayed in sample]
        played = {level: replay_turns(logged, start, self._context) for level, start in self._others.items()}
        for level, turns in (played | {self.current: sample}).items():
            for replayed in turns:
                self._tallies[level].add(replayed)

    def figures(self) -> dict[str, dict[Caution, Figure]]:
        """Those that caution trades against each other, each at every level."""
        levels = {level: tally.figures() for level, tally in self._tallies.items()}
        known = levels[self.current]
        judged = HEADLINES if WRONG in known else (ROUTED, WRONG_DESTINATIONS)
        return {name: {level: levels[level][name] for level in levels} for name in (*judged, *SHARES) if name in known}

    def remark(self) -> str:
        """What the figures are over, and how to act on them."""
        sampled = f"Over a sample of {self.turns:,} turns. " if self.turns < self._seen else ""
        return f"{sampled}The bot's caution is {self.current}. Set 'caution' in pack.yaml to change it."
