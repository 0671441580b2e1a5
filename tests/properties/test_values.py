"""A value, written out in one of many ways, comes back as that value or as a question, and never as another."""

from datetime import date, timedelta
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from threadline.engine.language.english.values import find_value
from threadline.engine.types.tasks import Detail

UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()  # noqa: SIM905
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
POSITIONS = ["first", "second", "third", "fourth", "fifth"]
FRAMES = ["{}", "{} please", "um, {}", "let's say {}.", "{}, thanks!", "I think {} would be fine"]
REFUSALS = ["not {}", "anything but {}", "I can't do {}", "{} doesn't work", "{} is no good", "any except {}"]
BOUNDS = ["before {}", "more than {}", "no later than {}", "up to {}", "{} at the most"]
PAIRS = ["{} or {}", "{}, or maybe {}", "between {} and {}", "either {} or {}"]

todays = st.dates(date(2027, 1, 1), date(2040, 1, 1))
often = settings(max_examples=200, deadline=None)


def spelled(number, joint=" and "):
    if number < 20:
        return UNITS[number]
    if number < 100:
        return TENS[number // 10] + (f"-{UNITS[number % 10]}" if number % 10 else "")
    size, name = next(
        scale for scale in [(10**6, "million"), (1000, "thousand"), (100, "hundred")] if number >= scale[0]
    )
    count, rest = divmod(number, size)
    tail = (joint if rest < 100 else " ") + spelled(rest, joint) if rest else ""
    return f"{spelled(count, joint)} {name}{tail}"


def nth(number):
    return f"{number}{'th' if 10 < number < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


# Each strategy gives a value, the wordings that must be read, and those that may be asked about.


@st.composite
def dates(draw, today):
    ahead = draw(st.integers(2, 360))
    day, (weeks, days) = today + timedelta(ahead), divmod(ahead, 7)
    later = day + timedelta(gap := draw(st.integers(2, 4)))
    plain = [
        *[f"{day}", f"{day.day} {day:%B}", f"{day:%b} {nth(day.day)}, {day.year}", f"{day:%A} {day.day} {day:%b}"],
        *[
            f"the {nth(day.day)} of {day:%B %Y}",
            f"in {spelled(ahead % 100)} days" if ahead < 100 else f"in {ahead} days",
        ],
        *[f"{ahead - 1} days from tomorrow", f"in {weeks} weeks and {days} days"],
        f"the {POSITIONS[(day.day - 1) // 7]} {day:%A} of {day:%B %Y}",
        f"{spelled(gap)} days before {later.day} {later:%B}",
        f"the {day:%A} before {later}",
    ]
    return (
        day.isoformat(),
        plain,
        [f"{day:%d/%m/%Y}", f"{day:%m/%d/%y}", f"{day:%a %d.%m.%Y}", f"{day.month}/{day.day}"],
    )


@st.composite
def times(draw, today):
    hour, minute = draw(st.integers(0, 23)), draw(st.integers(0, 59))
    face, half, coming = hour % 12 or 12, "pm" if hour > 11 else "am", (hour + 1) % 12 or 12
    part = (
        "at night"
        if hour < 4 or hour > 20
        else f"in the {['morning', 'afternoon', 'evening'][(hour > 11) + (hour > 17)]}"
    )
    plain = [f"{hour:02}:{minute:02}"] * (hour not in (10, 11, 12)) + [f"{face}:{minute:02}{half}"]
    plain += [f"{face}.{minute:02} {half[0]}.m.", f"{face}:{minute:02} {part}", f"{hour}h{minute:02}"]
    loose = [f"{spelled(face)} {'oh ' * (minute < 10)}{spelled(minute)} {half}", f"{hour:02}{minute:02}"]
    if minute:
        plain += [f"{minute} minutes past {spelled(face)} {part}", f"{60 - minute} minutes to {coming} {part}"]
        loose += [f"{spelled(60 - minute)} to {spelled(coming)} {part}", f"{60 - minute} to {coming} {part}"]
    return f"{hour:02}:{minute:02}", plain, loose


@st.composite
def counts(draw, today):
    number = draw(st.integers(2, 200) | st.integers(2, 999_999))
    plain = [f"{number}", f"{number:,}", spelled(number), spelled(number, " ").replace("-", " ")]
    plain += [f"{spelled(number // 12)} dozen"] * (number % 12 == 0) + [f"{number / 1000:g}k"] * (number % 100 == 0)
    return str(number), plain, [f"{number:,}".replace(",", " "), f"{number:,}".replace(",", ".")]


@st.composite
def amounts(draw, today):
    units, cents = draw(st.integers(1, 99) | st.integers(1, 99_999)), draw(st.integers(1, 99))
    plain = [f"${units:,}.{cents:02}", f"{units}.{cents:02}", f"{units},{cents:02} €", f"£{units} and {cents}p"]
    plain += [f"{spelled(units)} dollars and {spelled(cents)} cents", f"{units} pounds {cents}"]
    loose = [f"{100 * units + cents} cents", f"{spelled(units)} point {UNITS[cents // 10]} {UNITS[cents % 10]}"]
    return f"{Decimal(100 * units + cents).scaleb(-2)}", plain, loose


@st.composite
def phones(draw, today):
    line = f"{draw(st.integers(0, 999)):03}"
    if draw(st.booleans()):
        plain = [f"+44 20 7946 0{line}", f"+44 (0)20 7946 0{line}", f"+44-20-7946-0{line}", f"(+44) 020 79460{line}"]
        return f"+442079460{line}", plain, []
    plain = [
        f"(202) 555-0{line}",
        f"202/555 0{line}",
        f"202.555.0{line}",
        " ".join(UNITS[int(d)] for d in f"2025550{line}"),
    ]
    return f"2025550{line}", plain, [f"202, 555 0{line}", f"202 555 0{line[0]} {spelled(int(line[1:]))}"]


WRITERS = {"date": dates, "time": times, "count": counts, "money": amounts, "phone": phones}
kinds = st.sampled_from(sorted(WRITERS))


def read(kind, text, today):
    found = find_value(Detail("value", kind, ""), text, today, asked=True)
    return found and (f"{Decimal(found[0]):.2f}" if kind == "money" else found[0])


@often
@given(kinds, todays, st.sampled_from(FRAMES), st.sampled_from([str, str.upper, str.lower]), st.data())
def test_a_value_comes_back(kind, today, frame, case, data):
    value, plain, loose = data.draw(WRITERS[kind](today))
    for wording in plain:
        assert read(kind, case(frame.format(wording)), today) == value, wording
    for wording in loose:
        assert read(kind, case(frame.format(wording)), today) in (value, None), wording


@often
@given(kinds, todays, st.data())
def test_a_refused_value_or_a_bound_is_never_taken(kind, today, data):
    _, plain, loose = data.draw(WRITERS[kind](today))
    frame = data.draw(st.sampled_from(REFUSALS if kind == "phone" else REFUSALS + BOUNDS))
    for wording in plain + loose:
        assert read(kind, frame.format(wording), today) is None, wording


@often
@given(kinds, todays, st.sampled_from(PAIRS), st.data())
def test_of_two_values_neither_is_taken_unless_one_is_ruled_out(kind, today, frame, data):
    (value, wordings, _), (other, others, _) = data.draw(WRITERS[kind](today)), data.draw(WRITERS[kind](today))
    one, another = data.draw(st.sampled_from(wordings)), data.draw(st.sampled_from(others))
    if value != other:
        assert read(kind, frame.format(one, another), today) is None
        assert read(kind, f"{one}, not {another}", today) == value
        assert read(kind, f"not {another}, I need {one}", today) == value
