"""The turn record: the reply, and how it was reached."""

from dataclasses import dataclass, field
from typing import Any, Literal

from threadline.engine.types.knowledge import Button

Action = Literal["answer", "ask", "clarify", "decline", "handoff"]
Basis = Literal[  # what a reply rests on
    "ranking",  # the ranking of all replies
    "subject",  # the router alone: small talk, an emergency, or a step of an author's dialogue
    "example",  # The message is one of the author's examples.
    "recovery",  # The last reply did not help.
    "claim",  # a pack's own code
    "pick",  # the user's
    "steering",  # The message steered what was under way.
]


@dataclass(frozen=True)
class Reply:
    text: str
    buttons: tuple[Button, ...] = ()
    question: str = ""  # a handler's, which comes last
    hint: str = ""  # after the question. It may hold a demonstration PIN, so it is shown and not kept.
    action: Action | None = None  # where a handler's is not the decision's
    masked: bool = False
    used_focus: bool = False

    @property
    def kept(self) -> str:
        return ("\n" if "\n" in self.text else " ").join(filter(None, (self.text, self.question)))

    @property
    def shown(self) -> str:
        return f"{self.kept} {self.hint}" if self.hint else self.kept


@dataclass(frozen=True)
class RankedDestination:
    destination: str
    title: str
    probability: float
    alone: float  # with no context


@dataclass(frozen=True)
class RankedReply:
    destination: str
    title: str  # its question or gist
    probability: float


@dataclass(frozen=True)
class RecentTopic:
    destination: str
    title: str
    weight: float  # after decay


@dataclass(frozen=True)
class Turn:
    text: str
    reply: str
    action: Action
    destination: str
    confidence: float
    shift: bool | None
    answer_type: str
    buttons: tuple[Button, ...] = ()
    masked: bool = False  # The bot asks for a secret, so the next message is typed unseen.
    ranking: tuple[RankedDestination, ...] = ()
    topics: tuple[RecentTopic, ...] = ()  # before this turn, latest first
    inherited: tuple[str, ...] = ()  # any of destination, answer_type and focus
    shift_probability: float | None = None
    shift_features: dict[str, float] = field(default_factory=dict)
    answer_type_features: dict[str, str] = field(default_factory=dict)  # the nine, and Naive Bayes's verdict
    word_weights: dict[str, float] = field(default_factory=dict)
    milliseconds: dict[str, float] = field(default_factory=dict, compare=False)
    reply_confidence: float | None = None  # These two are None in records stored by the first release.
    subject: str | None = None
    basis: Basis = "ranking"
    signed_out: bool = False  # The user has just left their account, so a channel clears what it shows.
    candidates: tuple[RankedReply, ...] = ()  # the replies that competed, best first
    small_talk: bool = False  # The destination is a greeting or the like, and no subject.

    def to_dict(self) -> dict[str, Any]:
        """The record as plain JSON values."""
        lists = {name: getattr(self, name) for name in ("buttons", "ranking", "topics", "candidates")}
        plain = {name: [dict(vars(item)) for item in items] for name, items in lists.items()}
        return vars(self) | plain | {"inherited": list(self.inherited)}
