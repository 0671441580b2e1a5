"""Send a log's user turns to a bot, and judge each reply by the turn's labels."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Protocol

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.turn import MAX_MESSAGE_LENGTH
from threadline.engine.errors import MessageTooLongError
from threadline.engine.types.turn import Turn
from threadline.training.dialogues import Dialogue, LoggedTurn

CHOICES_TRIED = 3
IN_THE_REPLY = 0


class Session(Protocol):
    """Its state is a value in memory, so a shallow copy goes on by itself."""

    def say(self, text: str) -> Turn: ...


NewSession = Callable[[], Session]
Rehearsal = Callable[[], tuple[Agent, NewSession]]  # loads a bot whose sessions write nothing and notify nobody


@dataclass(frozen=True)
class ReplayedTurn:
    logged: LoggedTurn
    turn: Turn
    found: int | None = None  # where a `says` snippet was: IN_THE_REPLY, or behind the choice of this number

    @property
    def answered(self) -> bool:
        """Outright, so that the bot stands behind the reply."""
        return self.turn.action in ("answer", "ask")

    @property
    def clarified(self) -> bool:
        return self.turn.action == "clarify"

    @property
    def declined(self) -> bool:
        """Also where it hands off for want of an answer."""
        return self.turn.action == "decline" or self.turn.destination == OUT_OF_SCOPE

    @property
    def reached(self) -> bool:
        return self.found is not None

    @property
    def right(self) -> bool:
        return self.answered and self.reached

    @property
    def wrong(self) -> bool:
        return self.logged.says is not None and self.answered and not self.reached

    @property
    def subject(self) -> str:
        return self.turn.subject or self.turn.destination

    @property
    def routed(self) -> bool | None:
        """Whether the subject is an accepted one. None where the log has no destination."""
        return self.logged.accepts(self.subject) if self.logged.destination else None

    @property
    def wrong_destination(self) -> bool:
        return self.routed is False and not self.declined and not self.clarified

    @property
    def reply_missed(self) -> bool:
        """It is wrong, or there is an answer and the user did not get to it."""
        return self.wrong or (bool(self.logged.says) and not self.reached)

    @property
    def missed(self) -> bool | None:
        """Whether it falls short of either label. None where it has neither."""
        if self.logged.says is None and self.routed is None:
            return None
        return self.reply_missed or self.routed is False

    def missed_by_labels_of(self, before: "ReplayedTurn") -> bool | None:
        """As `missed`, but by those labels alone that an earlier run can be judged by too."""
        return replace(self, logged=before.logged).missed


@dataclass(frozen=True)
class Replayed:
    id: str
    turns: list[ReplayedTurn]


def replay(dialogues: Iterable[Dialogue], new_session: NewSession, context: bool = True) -> list[Replayed]:
    """Each dialogue in a new session or, with no context, each turn."""
    return list(replaying(dialogues, new_session, context))


def replaying(dialogues: Iterable[Dialogue], new_session: NewSession, context: bool = True) -> Iterator[Replayed]:
    """One dialogue at a time, for logs whose turn records would not fit in memory."""
    for dialogue in dialogues:
        yield Replayed(dialogue.id, replay_turns(dialogue.user_turns, new_session, context))


def replay_turns(user_turns: Iterable[LoggedTurn], new_session: NewSession, context: bool) -> list[ReplayedTurn]:
    """The turns of one dialogue."""
    session, turns = new_session(), []
    for logged in user_turns:
        replayed, session = _play(session if context else new_session(), logged)
        turns.append(replayed)
    return turns


def _play(session: Session, logged: LoggedTurn) -> tuple[ReplayedTurn, Session]:
    """As a user who presses the right choice where one is offered. Also returns the session to go on in."""
    turn = _say(session, logged.text)
    if logged.is_answered_by(turn.reply):
        return ReplayedTurn(logged, turn, IN_THE_REPLY), session
    if turn.action == "clarify" and logged.says:
        for number, button in enumerate(turn.buttons[:CHOICES_TRIED], 1):
            pressed = copy(session)
            if logged.is_answered_by(_say(pressed, button.payload).reply):
                return ReplayedTurn(logged, turn, number), pressed
    return ReplayedTurn(logged, turn), session


def _say(session: Session, text: str) -> Turn:
    try:
        return session.say(text)
    except MessageTooLongError as error:  # One such message should not cost the whole log its figures.
        return Turn(text[:MAX_MESSAGE_LENGTH], str(error), "decline", OUT_OF_SCOPE, 1.0, None, "CHAT")
