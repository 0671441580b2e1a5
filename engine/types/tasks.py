"""What a session remembers for its handlers. All of it is made of JSON's types, and bounded."""

from dataclasses import dataclass, field, replace
from typing import Any

MOST_OPTIONS = 30
MOST_DETAILS = 60  # of one request
LONGEST_TEXT = 500


@dataclass(frozen=True)
class Option:
    """One of several things that the user can pick or refer to."""

    id: str
    label: str
    price: float | None = None  # for "the cheaper one"
    also: tuple[str, ...] = ()  # other words for it
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Focus:
    """The list last shown, and the item last spoken of."""

    pack: str
    name: str  # what they are: "room", "plan"
    shown: tuple[Option, ...]
    item: Option | None
    notes: dict[str, Any]
    at: float


@dataclass(frozen=True)
class Account:
    id: str  # Never the card number, for this is kept in the session.
    name: str = ""
    sealed: str = field(default="", repr=False)  # what a system knows the user by, encrypted by the pack


@dataclass(frozen=True)
class Detail:
    """Something that a handler needs to know, with its value once the user has given it."""

    name: str
    kind: str
    question: str
    options: tuple[Option, ...] = ()
    pattern: str = ""
    optional: bool = False  # The question is an offer, and lapses if the user moves on.
    remember: bool = False
    value: str | None = None  # for a choice, the ids, one a line
    names: dict[str, str] = field(default_factory=dict)  # words that stand for a value, such as "half"

    @property
    def key(self) -> str:
        """What a request refers to is kept apart from the choice of the same name that may then be asked for."""
        return f"{self.name}?" if self.options and not self.question else self.name


@dataclass(frozen=True)
class Task:
    """One request to a handler. The handler runs from its start each time a detail comes in."""

    destination: str
    answer: int  # its position, which each turn finds anew from `answer_id`
    handler: str  # pack/name
    text: str
    answer_type: str
    at: float  # of its last run
    key: str  # random; names its action and its ticket
    focus: Focus | None = None  # as it was when the request was made
    unread: tuple[str, ...] = ()  # the request and then the last answers, less the details taken from them
    slots: dict[str, str] = field(default_factory=dict)  # from a button's payload
    details: dict[str, Detail] = field(default_factory=dict)
    asking: Detail | None = None
    rejected: tuple[str, ...] = ()  # details that must be asked for, not found again
    sealed: str = ""  # the account number, encrypted, while the PIN is awaited
    failures: int = 0  # to sign in
    changed: bool = False  # It has written something, so it must not run again.
    said: tuple[int, ...] = ()  # checksums of the remarks already made
    lapses: int = 0  # messages since the question that did not answer it
    answer_id: str = ""  # Sessions of the first release have only the position.
    move: str = ""  # that the request's text makes; see `Call.move`
    wanted: str | None = None  # that text, less what it rules out
    ruled_out: str = ""  # by it and by later messages
    amendment: str = ""  # a correction that came before the handler had looked for its details
    amended: bool = False  # It has been read.
    noted: dict[str, str] = field(default_factory=dict)  # see `Call.as_confirmed`

    @property
    def pack(self) -> str:
        return self.handler.partition("/")[0]

    def given(self, detail: Detail, value: str | None) -> "Task":
        return replace(self, details=self.details | {detail.key: replace(detail, value=value)})


@dataclass(frozen=True)
class Remembered:
    detail: Detail
    handler: str  # that it was given to


@dataclass(frozen=True)
class HandlerState:
    """The handlers' part of a session."""

    tasks: tuple[Task, ...] = ()  # waiting for a detail, latest first
    finished: Task | None = None  # in the last turn
    focus: Focus | None = None
    accounts: dict[str, Account] = field(default_factory=dict)  # by pack
    remembered: dict[str, Remembered] = field(default_factory=dict)  # by pack/name
    transcript: tuple[tuple[str, str], ...] = ()  # the last messages with their replies, oldest first
    tickets: dict[str, int] = field(default_factory=dict)  # by their tasks' keys
    at: float = 0.0  # of the last turn
    secret_at: float = 0.0  # when an account number, a PIN or another secret was last asked for or given

    @property
    def awaited(self) -> Detail | None:
        return self.tasks[0].asking if self.tasks else None

    def signed_out(self) -> "HandlerState":
        """With nothing left for the next person at a shared computer."""
        return HandlerState(tickets=self.tickets, at=self.at, secret_at=self.secret_at)
