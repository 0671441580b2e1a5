"""Send a log's user turns to a bot."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from engine.channels.terminal.chat import Conversation
from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.agent import Agent
from engine.conversation.turn import MAX_MESSAGE_LENGTH
from engine.errors import MessageTooLongError
from engine.types.turn import Turn
from training.dialogues import Dialogue, LoggedTurn

NewSession = Callable[[], Conversation]
Rehearsal = Callable[[], tuple[Agent, NewSession]]  # loads a bot whose sessions write nothing and notify nobody


@dataclass(frozen=True)
class ReplayedTurn:
    logged: LoggedTurn
    turn: Turn

    @property
    def right(self) -> bool | None:
        """None where the log has no destination."""
        return self.logged.accepts(self.turn.destination) if self.logged.destination else None

    @property
    def declined(self) -> bool:
        return self.turn.destination == OUT_OF_SCOPE

    @property
    def clarified(self) -> bool:
        return self.turn.action == "clarify"

    @property
    def wrong_answer(self) -> bool:
        return self.right is False and not self.declined and not self.clarified


@dataclass(frozen=True)
class Replayed:
    id: str
    turns: list[ReplayedTurn]


def replay(dialogues: Iterable[Dialogue], new_session: NewSession, context: bool = True) -> list[Replayed]:
    return list(replaying(dialogues, new_session, context))


def replaying(dialogues: Iterable[Dialogue], new_session: NewSession, context: bool = True) -> Iterator[Replayed]:
    """One dialogue at a time, for logs whose turn records would not fit in memory."""
    for dialogue in dialogues:
        session = new_session()
        turns = [ReplayedTurn(t, _say(session if context else new_session(), t.text)) for t in dialogue.user_turns]
        yield Replayed(dialogue.id, turns)


def _say(session: Conversation, text: str) -> Turn:
    try:
        return session.say(text)
    except MessageTooLongError as error:  # One such message should not cost the whole log its figures.
        return Turn(text[:MAX_MESSAGE_LENGTH], str(error), "decline", OUT_OF_SCOPE, 1.0, None, "CHAT")
