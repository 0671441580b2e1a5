"""The decorators with which a pack declares its handlers."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Generic, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, overload

from threadline.engine.handlers.call import Call, Result
from threadline.engine.handlers.pack import PackContext
from threadline.engine.language.english import sentences
from threadline.engine.types.kinds import KINDS
from threadline.engine.types.tasks import Account, Option

T = TypeVar("T")
SURE_FROM = 0.85


@dataclass(frozen=True)
class Ask:
    """How to ask for a parameter: `day: Annotated[date, Ask("Which day?")]`."""

    question: str
    options: Sequence[Option | str] | Callable[[Call], Sequence[Option | str]] = ()
    pattern: str = ""
    remember: bool = False


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Any
    ask: Ask
    default: Any

    def collect(self, call: Call) -> Any:
        ask = self.ask
        if ask.options:
            options = ask.options(call) if callable(ask.options) else ask.options
            if self.default is inspect.Parameter.empty:
                chosen: Option | None = call.choose(self.name, ask.question, options)
            else:
                chosen = next(iter(call.referred(self.name, options)), None)
            return self.default if chosen is None else chosen if self.type is Option else chosen.id
        if self.default is inspect.Parameter.empty:
            return call.ask(self.name, self.type, ask.question, pattern=ask.pattern, remember=ask.remember)
        found = call.find(self.name, self.type, pattern=ask.pattern)
        return self.default if found is None else found


class Handler:
    """Call it with a `Call` alone, and it collects its other parameters."""

    def __init__(self, function: Callable[..., Result]) -> None:
        self.function, self.name = function, function.__name__
        hints = get_type_hints(function, include_extras=True)
        declared = list(inspect.signature(function).parameters.values())
        if not declared or hints.get(declared[0].name, Call) is not Call:
            raise TypeError(f"the first parameter of '{self.name}' must be 'call: Call'")
        self.parameters = [_parameter(p.name, hints.get(p.name, str), p.default) for p in declared[1:]]

    def __call__(self, call: Call, **known: Any) -> Result:
        collected = {p.name: p.collect(call) for p in self.parameters if p.name not in known}
        return self.function(call, **known, **collected)


@dataclass(frozen=True)
class Setup(Generic[T]):
    """Call it with a `Call`, or in another setup function with the pack, for what it made when the pack was loaded."""

    function: Callable[[PackContext], T]
    each_place: bool = False

    def __call__(self, call: Call | PackContext) -> T:
        pack = call if isinstance(call, PackContext) else call.pack
        name = self.function.__name__  # By name, so that a pack can replace the one in the pack that it extends.
        if name not in pack.made:
            pack.made[name] = self.function(pack)
        return pack.made[name]


@dataclass(frozen=True)
class Claim:
    function: Callable[[Call], str | None]
    when: Callable[[Call], object]


@dataclass(frozen=True)
class SignIn:
    function: Callable[[Call, str, str], Account | None]
    number: str
    pin: str
    pattern: re.Pattern[str] | None
    hint: Callable[[Call], str]
    canonical: Callable[[Call, str], str]
    handler: str
    holders: Sequence[str]


def handler(function: Callable[..., Result]) -> Handler:
    """Make a function available to the pack's answers, as `handler: its_name`."""
    return Handler(function)


@overload
def setup(function: Callable[[PackContext], T]) -> Setup[T]: ...
@overload
def setup(*, each_place: bool) -> Callable[[Callable[[PackContext], T]], Setup[T]]: ...
def setup(function: Callable[[PackContext], T] | None = None, *, each_place: bool = False) -> object:
    """Run a function once when the pack is loaded. A ValueError is reported as a fault in the pack's settings.

    With `each_place` it also runs for each of the pack's places, with that one's facts and settings.
    """
    if function is None:
        return partial(Setup, each_place=each_place)
    return Setup(function, each_place)


def _unsure_or_focused(call: Call) -> bool:
    return call.confidence < SURE_FROM or call.focus is not None


def claim(when: Callable[[Call], object] = _unsure_or_focused) -> Callable[[Callable[[Call], str | None]], Claim]:
    """Let a function name the destination of a message. `when` runs on every turn, so it must do no I/O."""
    return lambda function: Claim(function, when)


def sign_in(
    number: str = "account number",
    pin: str = "PIN",
    pattern: str = "",
    hint: Callable[[Call], str] = lambda call: "",
    canonical: Callable[[Call, str], str] = lambda call, number: number.lstrip("0"),
    handler: str = "",
    holders: Sequence[str] = (),
) -> Callable[[Callable[[Call, str, str], Account | None]], SignIn]:
    """Declare the function that checks a number and a PIN. What matches `pattern` is hidden wherever it is typed."""
    compiled = re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE) if pattern else None
    return lambda verify: SignIn(verify, number, pin, compiled, hint, canonical, handler, holders)


def _parameter(name: str, hint: Any, default: Any) -> Parameter:
    ask = Ask(sentences.WHAT_IS_THE.format(name=name.replace("_", " ")))
    while get_origin(hint) in (Annotated, Union, UnionType):
        ask = next((note for note in get_args(hint) if isinstance(note, Ask)), ask)
        hint = next(part for part in get_args(hint) if part is not NoneType)
    if get_origin(hint) is Literal:
        return Parameter(name, str, Ask(ask.question, [str(value) for value in get_args(hint)]), default)
    if hint not in KINDS and not (hint is Option and ask.options):
        known = ", ".join(kind.__name__ for kind in KINDS)
        raise TypeError(f"the parameter '{name}' must be one of {known}, a Literal, or an Option with Ask(options=...)")
    return Parameter(name, hint, ask, default)
