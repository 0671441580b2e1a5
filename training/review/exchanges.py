"""Cut a conversation into exchanges: a message of the user's own, with all that came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.context import wording_odds
from threadline.engine.language.redaction import redact
from threadline.training.dialogues import Dialogue, LoggedTurn
from threadline.training.replay.run import ReplayedTurn

CONTINUING = ("pick", "steering", "recovery")


@dataclass(frozen=True)
class Exchange:
    """A message of a user's own, with the presses, details and rejections that came after it."""

    turns: Sequence[ReplayedTurn]
    previous: ReplayedTurn | None
    logged_replies: Sequence[LoggedTurn | None]  # to each of the turns, as they were at the time
    start: int  # how many of the user's turns came before it

    @property
    def message(self) -> ReplayedTurn:
        return self.turns[0]

    @property
    def text(self) -> str:
        return redact(self.message.turn.text)

    @property
    def after(self) -> str:
        """What the user had said before, where the message was taken for a follow-up."""
        return redact(self.previous.turn.text) if self.previous and self.message.turn.shift is False else ""

    def follows(self, agent: Agent) -> str:
        """The destination without which the wording means nothing, as "how much?" does. Empty if it stands alone."""
        topics = self.message.turn.topics
        if not self.after or not topics or topics[0].destination not in agent.destinations:
            return ""
        leans = wording_odds(agent.conversation.leans, agent.language.analyse(agent.read(self.text))) > 0
        return topics[0].destination if leans else ""


def exchanges(dialogue: Dialogue, turns: Sequence[ReplayedTurn]) -> Iterator[Exchange]:
    following = zip(dialogue.turns, [*dialogue.turns[1:], None], strict=False)
    replies = [then if then and then.role == "bot" else None for turn, then in following if turn.role == "user"]
    starts = [i for i, one in enumerate(turns) if one.turn.basis not in CONTINUING]
    for start, end in pairwise([*starts, len(turns)]):
        yield Exchange(turns[start:end], turns[start - 1] if start else None, replies[start:end], start)
