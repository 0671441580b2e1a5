"""Talk to an agent with a clock that the test sets."""

from threadline.engine.conversation.turn import take_turn
from threadline.engine.types.state import State


class Talk:
    def __init__(self, agent):
        self.agent, self.state, self.now = agent, State(), 1_800_000_000.0

    def __call__(self, *texts):
        """The turn of the last text."""
        for text in texts:
            self.now += 10
            turn, self.state = take_turn(self.agent, self.state, text, self.now)
        return turn
