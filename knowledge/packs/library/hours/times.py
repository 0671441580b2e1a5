"""Opening times as a librarian writes them: "8 am to 10 pm", "09:00-12:30 and 13:30-17:00", "closed"."""

import re

DAY_MINUTES = 24 * 60
NOON = 12 * 60
EARLIEST_OPENING = 6 * 60
CLOCK = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))? ?(?:([ap])\.? ?m\.?)?")
NAMED = {"noon": "12 pm", "12 noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}
UNTIL = re.compile(r"\s*(?:\bto\b|\buntil\b|\btill\b|[-\u2013\u2014])\s*")

Span = tuple[int, int]  # minutes from the day's start; an end past midnight is more than a day's worth


def read_times(written: str) -> tuple[Span, ...]:
    text = " ".join(written.lower().split())
    if text in ("closed", "shut", "not at all"):
        return ()
    if text in ("24 hours", "all day"):
        return ((0, DAY_MINUTES),)
    spans = [UNTIL.split(part.removeprefix("from ")) for part in re.split(r" ?(?:,? and|[,;]) ?", text)]
    clocks = [[CLOCK.fullmatch(NAMED.get(end, end)) for end in ends] for ends in spans]
    if not all(len(ends) == 2 and all(ends) for ends in clocks):
        raise ValueError(f"'{written}' are not opening times. Write '9 am to 5 pm', '09:00-17:00' or 'closed'.")
    periods: list[Span] = []
    for opens, closes in clocks:
        assert opens and closes
        follows_a_morning = periods and periods[-1][0] < NOON
        periods.append(_span(opens, closes, periods[-1][1] if follows_a_morning else EARLIEST_OPENING))
    return tuple(sorted(periods))


def say_time(minutes: int) -> str:
    hour, minute = divmod(minutes % DAY_MINUTES, 60)
    if not minute and hour in (0, 12):
        return "noon" if hour else "midnight"
    return f"{(hour - 1) % 12 + 1}{f':{minute:02}' if minute else ''} {'am' if hour < 12 else 'pm'}"


def say_times(spans: tuple[Span, ...]) -> str:
    if spans == ((0, DAY_MINUTES),):
        return "24 hours"
    return " and ".join(f"{say_time(opens)} to {say_time(closes)}" for opens, closes in spans)


def _span(opens: re.Match[str], closes: re.Match[str], earliest: int) -> Span:
    """With no am or pm at all, an opening that would come before `earliest` is in the afternoon."""
    start, end = _minutes(opens), _minutes(closes)
    if closes[3] and not opens[3] and start + NOON < end:  # "1-5 pm"
        start += NOON
    if _is_bare(opens) and _is_bare(closes) and start < min(earliest, NOON):  # "1-5"
        start += NOON
    if _is_bare(closes) and end <= start < end + NOON:  # "9 to 5", but not "8 pm to 2"
        end += NOON
    return start, end if end > start else end % DAY_MINUTES + DAY_MINUTES


def _is_bare(clock: re.Match[str]) -> bool:
    """Whether it could be in either half of the day."""
    return not clock[3] and int(clock[1]) <= 12 and not clock[1].startswith("0")


def _minutes(clock: re.Match[str]) -> int:
    hour = int(clock[1])
    if hour > (12 if clock[3] else 24):
        raise ValueError(f"'{clock[0]}' is not a time of day.")
    return (hour % 12 + 12 * (clock[3] == "p") if clock[3] else hour) * 60 + int(clock[2] or 0)
