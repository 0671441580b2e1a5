"""What a handler is given: the request, and the means to ask for more."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from threadline.engine.handlers.pack import PackContext
from threadline.engine.language.english import sentences
from threadline.engine.types.kinds import CHOICE, CHOICES, KINDS, typed
from threadline.engine.types.knowledge import Button
from threadline.engine.types.tasks import MOST_OPTIONS, Account, Detail, Focus, Option

if TYPE_CHECKING:
    from threadline.engine.handlers.run import Run

T = TypeVar("T")
Names = Mapping[str, object] | None  # words that stand for a value, such as "half"
RESEMBLES_FROM = 0.6


@dataclass(frozen=True)
class Response:
    """A reply with buttons. A plain string as a button sends its own text."""

    text: str
    buttons: Sequence[Button | str] = ()


Result = str | Response | None  # None passes, and the answer's written text is given.


class Call:
    """A method that needs the user's answer ends the run. Once the answer is in, the handler runs again."""

    def __init__(self, run: "Run") -> None:
        self._run = run
        self.pack: PackContext = run.pack
        self.text: str = run.task.text  # the request, without any PIN or card number
        self.destination: str = run.task.destination
        self.answer_type: str = run.task.answer_type
        self.confidence: float = run.confidence  # the router's; 0 where it would clarify or decline
        self.written: str = run.written  # the answer's own text
        self.request_key: str = run.task.key  # the same on every run for one request

    @property
    def now(self) -> datetime:
        return self.pack.moment(self._run.now)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def move(self) -> str:
        """What the request's text does: "request", "question", "report" (of what has happened) or "forbid"."""
        return self._run.task.move or self._run.classify()

    @property
    def wanted(self) -> str:
        """The request, less what it rules out."""
        return self._run.wishes.wanted

    @property
    def ruled_out(self) -> str:
        """The clauses that the user has ruled out so far, with semicolons between. No detail is taken from them."""
        return self._run.task.ruled_out

    def allowed(self, options: Sequence[Option]) -> list[Option]:
        """Those that the user has not ruled out."""
        excluded = self._run.wishes.excluded(options, None, self.today, asked=False)
        return [option for option in options if option not in excluded]

    def resembles(self, examples: Sequence[str], rather_than: Sequence[str] = ()) -> bool:
        """Whether the request means much the same as one of the examples, and is nearer to it than to the others."""
        likeness = self._run.compare(examples)
        return likeness >= RESEMBLES_FROM and not (rather_than and self._run.compare(rather_than) >= likeness)

    def ask(
        self,
        name: str,
        kind: Callable[..., T],
        question: str,
        *,
        pattern: str = "",
        remember: bool = False,
        names: Names = None,
    ) -> T:
        """A detail, from the request, from earlier turns, or else by asking."""
        detail = Detail(name, KINDS[kind], question, pattern=pattern, remember=remember, names=_names(names))
        return typed(detail.kind, self._run.need(detail))

    def find(self, name: str, kind: Callable[..., T], *, pattern: str = "", names: Names = None) -> T | None:
        """A detail if the user has given it. It is never asked for."""
        value = self._run.look_for(Detail(name, KINDS[kind], "", pattern=pattern, names=_names(names)))
        return None if value is None else typed(KINDS[kind], value)

    def choose(self, name: str, question: str, options: Sequence[Option | str]) -> Option:
        detail = Detail(name, CHOICE, question, _options(options))
        return _chosen(detail, self._run.need(detail))[0]

    def choose_several(self, name: str, question: str, options: Sequence[Option | str]) -> list[Option]:
        detail = Detail(name, CHOICES, question, _options(options))
        return _chosen(detail, self._run.need(detail))

    def referred(self, name: str, options: Sequence[Option | str] | None = None) -> list[Option]:
        """Those of the options, or else of the things in focus, that the request names or points to. Never asks."""
        if options is None:
            focus = self.focus if self.focus and self.focus.name == name else None
            outside = [focus.item] if focus and focus.item and focus.item not in focus.shown else []
            options = [*outside, *focus.shown] if focus else []
        detail = Detail(name, CHOICES, "", _options(options))
        return _chosen(detail, self._run.look_for(detail) or "")

    def reject(self, name: str, reason: str) -> NoReturn:
        """Say why a detail will not do, and ask for it again."""
        self._run.reject(name, reason)

    def whether(self, name: str, question: str, yes: Sequence[str] = (), no: Sequence[str] = ()) -> bool:
        """A yes-or-no question that other phrases answer too. A negated phrase counts for the other side."""
        options = (Option("yes", sentences.YES, also=tuple(yes)), Option("no", sentences.NO, also=tuple(no)))
        return self._run.need(Detail(name, "yesno", question, options)) == "yes"

    def ignore_request(self) -> None:
        """Take no more details from the request's words, as where "down since Monday" must not pick a day."""
        self._run.ignores_request = True

    def offer(self, name: str, question: str) -> bool:
        """A yes-or-no question after an answer. It lapses if the user moves on."""
        return self._run.need(Detail(name, "yesno", question, optional=True)) == "yes"

    def confirm(self, question: str) -> str:
        """Go on only once the user has said yes to these very words. Returns the action's idempotency key."""
        return self._run.confirm(question)

    def as_confirmed(self, name: str, value: object) -> str:
        """The value as text or, when an interrupted action is tried again, as it was when the user agreed.

        For what the action itself changes, such as a balance, so that the same question and key come of it.
        """
        return self._run.as_confirmed(name, str(value))

    def say(self, text: str) -> None:
        """Put a remark before the next question or the reply. It is made once, however often the handler runs."""
        self._run.say(text)

    @property
    def focus(self) -> Focus | None:
        """What this pack had in focus when the request was made."""
        return self._run.task.focus

    def show(self, name: str, options: Sequence[Option | str], **notes: Any) -> str:
        """Put a list in focus, for "the second one". Returns it as numbered lines."""
        shown = _options(options)
        item = shown[0] if len(shown) == 1 else None
        self._run.set_focus(Focus(self.pack.name, name, shown, item, notes, self._run.now))
        return numbered(shown)

    def focus_on(self, name: str, item: Option, **notes: Any) -> None:
        """Put one thing in focus, for "it". A list of the same name stays in focus beside it, with its notes."""
        focus = self._run.state.focus
        if not focus or (focus.pack, focus.name) != (self.pack.name, name):
            focus = Focus(self.pack.name, name, (), None, {}, 0)
        self._run.set_focus(replace(focus, item=item, notes=focus.notes | notes, at=self._run.now))

    def use_focus(self) -> Focus | None:
        """As `focus`, and the turn's record says that it was inherited."""
        self._run.used_focus |= self.focus is not None
        return self.focus

    @property
    def signed_in(self) -> Account | None:
        return self._run.state.accounts.get(self.pack.name)

    def account(self) -> Account:
        """Who is signed in. If nobody is, the user signs in first, and the request then goes on."""
        if self.signed_in and self._run.message.number:
            self.say(sentences.ONE_ACCOUNT)
        return self.signed_in or self._run.sign_in()

    def sign_out(self) -> None:
        self._run.sign_out()

    def hand_off(self, subject: str = "") -> str:
        """Take a way to reach the user and store a ticket. Returns the sentence that says so."""
        return self._run.hand_off(subject)

    def ticket_status(self) -> str | None:
        """A sentence on the ticket that this pack last opened in this conversation, if it has."""
        return self._run.ticket_status()


def numbered(options: Sequence[Option]) -> str:
    return "\n".join(f"{i}. {option.label}" for i, option in enumerate(options, 1))


def _names(names: Names) -> dict[str, str]:
    return {word.lower(): str(value) for word, value in (names or {}).items()}


def _options(options: Sequence[Option | str]) -> tuple[Option, ...]:
    return tuple(Option(o, o) if isinstance(o, str) else o for o in options[:MOST_OPTIONS])


def _chosen(detail: Detail, ids: str) -> list[Option]:
    return [option for option in detail.options if option.id in ids.split("\n")]
