"""The grammar of times of day, and the choice between morning and afternoon."""

from collections.abc import Set
from dataclasses import dataclass, replace
from datetime import time

from threadline.engine.language.english.numbers import GRAMMAR

MINUTES_A_DAY = 24 * 60
# The hours that each word allows.
HALVES = {"am": range(12), "pm": range(12, 24)}
PARTS_OF_DAY = {
    "morning": range(1, 12),
    "afternoon": range(12, 20),
    "evening": range(16, 24),
    **dict.fromkeys(("night", "tonight"), (*range(18, 24), *range(6))),
}
MEALS = {"breakfast": range(5, 12), "dinner": range(12, 24), "supper": range(12, 24)}
USUAL_HOURS = range(9, 18)  # "At 3" is in the afternoon, and "at 9" in the morning.
EITHER_HALF = (6, 7, 8)  # As many things happen at seven in the morning as at seven in the evening.
SAID_BEFORE_TO = (5, 10, 20, 25)  # Any other number before "to" starts a range, unless "minutes" follows it.


@dataclass(frozen=True)
class Clock:
    """A time as it was said."""

    hour: int
    minutes: int = 0  # past it, or before it if negative
    hours: tuple[int, ...] = ()  # those that the words allow, where they say which half of the day is meant

    def settled(self, context: Set[str]) -> time | None:
        """The time, where the clock and the words around it leave only one."""
        said = self.hour * 60 + self.minutes
        readings = {divmod((said + half * MINUTES_A_DAY // 2) % MINUTES_A_DAY, 60) for half in (0, 1)}
        limits = [hours for word, hours in PARTS_OF_DAY.items() if word in context] + [self.hours] * bool(self.hours)
        limits = limits or [hours for word, hours in MEALS.items() if word in context]
        if not limits and self.hour in EITHER_HALF:
            return None
        if not limits:
            limits = [range(8, 18) if self.minutes < 0 else USUAL_HOURS]
        fitting = [reading for reading in readings if all(reading[0] in hours for hours in limits)]
        return time(*fitting[0]) if len(fitting) == 1 else None


def _by_24_hours(hour: int, minutes: int = 0) -> Clock:
    return Clock(hour, minutes, (hour % 24,))


GRAMMAR.words(
    "HALF", {name: tuple(HALVES[half]) for half in HALVES for name in (half, f"{half[0]}.m", f"{half[0]}.m.")}
)
GRAMMAR.words("PART", {word: tuple(hours) for word, hours in PARTS_OF_DAY.items() if not word.startswith("to")})
GRAMMAR.words("NAMED", {"noon": _by_24_hours(12), "midday": _by_24_hours(12), "midnight": _by_24_hours(0)})
GRAMMAR.words("QUARTERS", {"quarter": 15, "half": 30})

GRAMMAR.same("HALF", "in the PART", "at PART")
GRAMMAR.same("MINUTES", "a? QUARTERS", "WHOLE minutes|minute|mins|min")
GRAMMAR.same("CLOCK", "HOUR", "COLON", "DIGITAL", "SAID")
GRAMMAR.same("SAID", "12|twelve? NAMED", "HOUR o'clock|oclock", "HOUR o '? clock")
GRAMMAR.same("ON_THE_HOUR", "HOUR o'clock|oclock?", "NAMED")
GRAMMAR.same("TIME", "SAID ish?", "COLON ish|h|hrs|hours?", "at|@ about|around? LOOSE_TIME", "HOUR -? ish")
GRAMMAR.same("LOOSE_TIME", "DIGITAL hours|hrs")
GRAMMAR.same("LOOSE_TIME", "CLOCK sharp|ish? END")
GRAMMAR.same("ROUGH_TIME", "around|about LOOSE_TIME")


@GRAMMAR.token("COLON")
def _with_colon(token: str) -> Clock | None:
    hour, *rest = token.split(":")
    if not rest or not all(part.isdecimal() and len(part) <= 2 for part in (hour, *rest)):
        return None
    if len(rest[0]) != 2 or rest[1:] not in ([], ["00"]) or not (clock := _from_figures(hour, rest[0])):
        raise ValueError
    return clock


@GRAMMAR.token("DIGITAL")
def _without_colon(token: str) -> Clock | None:
    """As in 9.30, 930 and 0930."""
    hour, minutes = token[:-2].removesuffix("."), token[-2:]
    return _from_figures(hour, minutes) if (hour + minutes).isdecimal() and 0 < len(hour) <= 2 else None


@GRAMMAR.token("HOUR")
def _hour_in_figures(token: str) -> Clock | None:
    return _from_figures(token, "00") if token.isdecimal() and len(token) <= 2 else None


@GRAMMAR.rule("HOUR", "SPELLED")
def _hour(hour: int) -> Clock | None:
    return _from_figures(str(hour), "00")


@GRAMMAR.token("TWO_FIGURES")
def _two_figures(token: str) -> int | None:
    """Minutes that cannot be an hour: "for 4 10 pm" is not ten past four."""
    is_minutes = len(token) == 2 and token.isdecimal() and (token[0] == "0" or int(token) > 12)
    return int(token) if is_minutes else None


@GRAMMAR.rule("CLOCK", "HOUR -? SPELLED", "HOUR TWO_FIGURES")
def _hour_and_minutes(clock: Clock, minutes: int) -> Clock | None:
    return replace(clock, minutes=minutes) if minutes == 0 or 5 <= minutes < 60 else None


@GRAMMAR.rule("CLOCK", "HOUR oh|o|zero DIGIT")
def _hour_and_few_minutes(clock: Clock, minutes: int) -> Clock:
    return replace(clock, minutes=minutes)


@GRAMMAR.rule("TIME", "INTEGER h INTEGER")
@GRAMMAR.rule("LOOSE_TIME", "TWO_FIGURES h")
def _continental(hour: int, minutes: int = 0) -> Clock | None:
    return _by_24_hours(hour, minutes) if hour < 24 and minutes < 60 else None


@GRAMMAR.rule("SAID", "MINUTES past|after ON_THE_HOUR", "WHOLE past|after ON_THE_HOUR", "QUARTERS HOUR END")
def _past(minutes: int, clock: Clock, short: bool = False) -> Clock | None:
    """`short` for the British "half two"."""
    if short and minutes != 30:
        return None
    if minutes >= 60:
        raise ValueError
    return replace(clock, minutes=minutes)


@GRAMMAR.rule("SAID", "MINUTES to|till|til|before ON_THE_HOUR")
def _to(minutes: int, clock: Clock) -> Clock:
    if minutes >= 60:
        raise ValueError
    return Clock(clock.hour, -minutes, tuple((hour - 1) % 24 for hour in clock.hours))


@GRAMMAR.rule("SAID", "SPELLED to|till|til|before ON_THE_HOUR")
def _to_in_words(minutes: int, clock: Clock) -> Clock | None:
    return _to(minutes, clock) if minutes in SAID_BEFORE_TO else None


@GRAMMAR.rule("TIME", "INTEGER to ON_THE_HOUR HALF?")
def _to_in_figures(minutes: int, clock: Clock, half: tuple[int, ...] | None) -> Clock | None:
    """Not where it may be a range, as "5 to 7pm" and "10 to 2" may. "10 to 7am" and "20 to 3" cannot."""
    backwards = half is not None and 12 not in half and minutes > clock.hour
    if minutes not in SAID_BEFORE_TO or not (minutes > 12 or backwards):
        return None
    return _in_half(_to(minutes, clock), half) if half else _to(minutes, clock)


@GRAMMAR.rule("TIME", "at|@? CLOCK ish? HALF")
def _in_half(clock: Clock, half: tuple[int, ...]) -> Clock:
    if clock.hour == 12 and clock.minutes < 0 and half in map(tuple, HALVES.values()):
        raise ValueError  # In "ten to 12 pm", is it the twelve that is pm?
    is_padded = 0 < clock.hour < 12  # as in 07:30 pm
    hours = half if is_padded or not clock.hours else tuple(hour for hour in clock.hours if hour in half)
    if not hours:
        raise ValueError
    return replace(clock, hours=hours)


def _from_figures(hour: str, minutes: str) -> Clock | None:
    if int(hour) > 23 or int(minutes) > 59:
        return None
    if int(hour) > 12 or hour.startswith("0"):
        return _by_24_hours(int(hour), int(minutes))
    return Clock(int(hour), int(minutes))
