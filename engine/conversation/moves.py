"""What a message does in the conversation: the result of `interpret`."""

from dataclasses import dataclass, field

from threadline.engine.types.state import Clarification
from threadline.engine.types.tasks import Task


@dataclass(frozen=True)
class Request:
    """A question or request of its own, whose reply has yet to be found."""

    asked: Clarification | None = None  # the choices just offered, which it may yet name in other words
    replaces: bool = False  # It is made in place of the request that waits.


@dataclass(frozen=True)
class Pick:
    """A pressed button, or one of the choices just offered."""

    destination: str
    answer: str | None = None  # its id
    asked: Clarification | None = None  # the question that it supplies the subject of
    text: str = ""  # the user's own words, where they are more than a button's or a number


@dataclass(frozen=True)
class PickNone:
    """None of the choices just offered is right."""

    asked: Clarification


@dataclass(frozen=True)
class PickUnclear:
    """It answers the choices just offered, and does not tell which."""

    asked: Clarification


@dataclass(frozen=True)
class Detail:
    """The answer to a handler's question. `task` has it."""

    task: Task
    secret: str = field(default="", repr=False)


@dataclass(frozen=True)
class Correction:
    """A change to a detail given earlier. `task` has it."""

    task: Task
    changes: tuple[str, ...] = ()  # the new values, to be said back


@dataclass(frozen=True)
class Cancel:
    """The request that waits is to go no further."""

    task: Task
    remark: str


@dataclass(frozen=True)
class Unclear:
    """It is meant for a handler's question, and does not answer it."""

    task: Task
    remark: str


@dataclass(frozen=True)
class Repeat:
    """Say the last reply again or, with `resumes`, take up the request that waits."""

    resumes: bool = False


@dataclass(frozen=True)
class Redundant:
    """Consent to an action that has just been done."""

    task: Task


@dataclass(frozen=True)
class SignOut:
    destination: str  # that the turn is put down to
    farewell: bool = False  # It was only implied, by a goodbye.


TaskMove = Detail | Correction | Cancel | Unclear
Steering = TaskMove | Repeat | Redundant | SignOut  # There is no reply to choose for these.
Move = Request | Pick | PickNone | PickUnclear | Steering
