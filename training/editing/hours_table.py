"""Opening hours in a pack with no calendar: one fact lists them, and an answer says that list."""

import re
from itertools import groupby

from threadline.engine.language.english.moments import WEEKDAYS
from threadline.engine.language.english.places import asks_opening, local_subject
from threadline.knowledge.facts import placeholders
from threadline.knowledge.writer import literal
from threadline.training.editing import answers, facts
from threadline.training.editing.content import Answer, Content
from threadline.training.editing.hours_plan import NO_DAYS, Holiday, Plan
from threadline.training.editing.hours_typed import dates, times
from threadline.training.editing.typed import TypingError

FACT = "hours_table"  # Each place has its own, as with any fact whose name starts so.
OPENING, SPECIAL = "Our opening hours:", "On special dates:"
ANSWER = f"{OPENING}\n{{{FACT}}}"
ASKED = (
    "when are you open",
    "what time do you close",
    "what time do you open tomorrow",
    "are you open at the weekend",
    "are you open on public holidays",
    "opening times",
)
DAYS = [day.title() for day in WEEKDAYS]
WEEK_LINE = re.compile(rf"- ({'|'.join(DAYS)})(?: to ({'|'.join(DAYS)}))?: (.+)")
HOLIDAY_LINE = re.compile(r"- (.+) \(([^()]+)\): ([^()]+)")
QUESTIONS_READ = 6


def table(plan: Plan) -> str:
    lines = []
    for hours, run in groupby(zip(plan.week, DAYS, strict=True), lambda pair: pair[0]):
        days = [day for _, day in run]
        lines.append(f"- {' to '.join(dict.fromkeys((days[0], days[-1])))}: {hours}")
    lines += ["", SPECIAL] * bool(plan.holidays)
    for holiday in plan.holidays:
        others = (f"{day}s {hours}" for day, hours in zip(DAYS, holiday.days, strict=True) if hours)
        lines.append(f"- {holiday.name} ({holiday.dates}): {'; '.join([holiday.hours, *others])}")
    return "\n".join(lines)


def read_plan(content: Content, place: str) -> Plan:
    """Empty unless the fact is a list such as `table` writes."""
    week, holidays = list(NO_DAYS), []
    try:
        for line in content.filled_at(place).get(FACT, "").splitlines():
            if found := HOLIDAY_LINE.fullmatch(line):
                usual, *others = found[3].split("; ")
                days = {day: times(hours) for day, _, hours in (other.partition("s ") for other in others)}
                holidays.append(Holiday(found[1], dates(found[2]), times(usual), tuple(days.get(d, "") for d in DAYS)))
            elif found := WEEK_LINE.fullmatch(line):
                for day in range(DAYS.index(found[1]), DAYS.index(found[2] or found[1]) + 1):
                    week[day] = times(found[3])
            elif line not in ("", SPECIAL):
                return Plan()
    except TypingError:
        return Plan()
    return Plan(tuple(week), tuple(holidays))


def write_plan(content: Content, place: str, plan: Plan) -> None:
    facts.write(content, {FACT: literal(table(plan))}, facts.holder(content, FACT, place))


def is_said(content: Content) -> bool:
    return any(FACT in placeholders(answer.entry.text) for answer in content.answers)


def say_in(content: Content, answer: Answer | None) -> None:
    """Make an answer give the list in place of its words, or else start one that does."""
    if answer is None:
        answers.add(content.folder, answers.Wording("Opening hours", ANSWER, ASKED))
        return
    old = answers.wording_of(content, answer)
    answers.change(
        content.folder, answer.subject, answer.key, answers.Wording(old.question, ANSWER, old.asked, old.follow_ups)
    )


def answers_on_hours(content: Content) -> list[Answer]:
    def asks(answer: Answer) -> bool:
        general = content.subjects[answer.subject].asked if answer.position == 0 else ()
        questions = (answer.question, *answer.asked[:QUESTIONS_READ], *general[:QUESTIONS_READ])
        likely = (text for text in questions if re.search("open|clos|shut|hours|times", text, re.IGNORECASE))
        return any(local_subject(text) == "hours" or asks_opening(text) for text in likely)

    return list(filter(asks, content.answers))
