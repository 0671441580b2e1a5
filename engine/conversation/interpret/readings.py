"""The values that a message gives for a request's details, and those that it rules out."""

from dataclasses import dataclass, replace
from datetime import date

from threadline.engine.conversation.interpret.heard import Heard
from threadline.engine.language.english import phrases, references
from threadline.engine.language.english.mentions import named_value, said_as, values_in
from threadline.engine.language.english.negation import Wishes, clauses
from threadline.engine.language.english.values import blanked, find_value
from threadline.engine.language.english.vocabulary import ADDING, IDLE
from threadline.engine.language.english.words import in_words, keywords, words
from threadline.engine.types.kinds import CHOICE, CHOICES, CONFIRMATION, CONTACT
from threadline.engine.types.tasks import LONGEST_TEXT, Detail, Focus, Task


@dataclass(frozen=True)
class Reading:
    value: str
    rest: str  # the words that it leaves
    said: str  # the value, to be said back


@dataclass(frozen=True)
class Revision:
    """A task with the values that a message gives."""

    task: Task
    rest: str
    found: bool = False  # It gives a value, if only the one that stands.
    changes: tuple[str, ...] = ()  # the new values, to be said back


def read(detail: Detail, wishes: Wishes, today: date, asked: bool, focus: Focus | None = None) -> Reading | None:
    """`asked` where the message answers the question for this very detail."""
    text = wishes.wanted
    if detail.kind not in (CHOICE, CHOICES):
        found = find_value(detail, text, today, asked) or named_value(detail, text)
        if not found and detail.value and (later := _after_the_old_value(detail, text, today)):
            text, found = later, find_value(detail, later, today, asked)
        if not found:
            return None
        return Reading(found[0], blanked(text, found[1]), said_as(detail, found[0], text[slice(*found[1])]))
    meant = wishes.refer(detail.options, focus, today, asked)[0]
    named = meant
    if detail.value and len(meant) == 2 and not ADDING.intersection(words(text)):
        meant = [option for option in meant if option.id != detail.value]  # It names the old one beside the new.
    if len(meant) != 1 and (other := phrases.THE_OTHER.search(text)) and detail.value:
        meant, text = (
            [o for o in (focus.shown if focus else detail.options) if o.id != detail.value],
            blanked(text, other.span()),
        )
        meant = meant if len(meant) == 1 else []
    if not meant or (len(meant) > 1 and detail.kind == CHOICE):
        return None
    said = in_words([_short_name(option.label) for option in meant])
    return Reading("\n".join(option.id for option in meant), references.beyond(text, [*named, *meant], today), said)


def revise(task: Task, wishes: Wishes, today: date, loosely: bool) -> Revision:
    """Read a message for the details given earlier, latest first. `loosely` reads the last as if just asked for."""
    revision = Revision(task, wishes.wanted)
    for place, detail in enumerate(d for d in earlier(task) if not is_free_text(d)):
        listed = task.focus and task.focus.name == detail.name and not detail.question
        focus = replace(task.focus, item=None) if task.focus and listed else None
        asked = loosely and not place and not (detail.options and not detail.question)
        rest = replace(wishes, wanted=revision.rest, text=wishes.text if not revision.found else revision.rest)
        if reading := read(detail, rest, today, asked, focus):
            changes = (reading.said,) * (reading.value != detail.value)
            given = revision.task.given(detail, reading.value)
            revision = Revision(given, reading.rest, True, (*changes, *revision.changes))
    return revision


def revise_text(heard: Heard) -> Revision | None:
    """A correction to a detail that any words can be: the one that it names, or else the last."""
    task, wanted = heard.task, heard.wishes.wanted
    candidates = [d for d in earlier(task) if is_free_text(d) and _names(wanted, d) and " is " in wanted]
    if not candidates and not (task.asking and is_free_text(task.asking)):
        candidates = list(filter(is_free_text, earlier(task)[:1]))
    if candidates and not candidates[0].question:
        wanted = _without_what_stands(heard, wanted)
    lead = phrases.CORRECTION.match(wanted)
    if not candidates or (candidates[0].question and not lead):
        return None
    rest = wanted[lead.end() if lead else 0 :].replace(";", " ").strip(" ,")
    reading = read(candidates[0], Wishes(rest, rest), heard.today, asked=True)
    if not reading or not set(keywords(rest)) - IDLE:
        return None
    changes = (reading.said,) if candidates[0].question else ()
    return Revision(task.given(candidates[0], reading.value), "", True, changes)


def rule_out(task: Task, wishes: Wishes, today: date) -> Task:
    """The task without the values that a message rules out, which are then asked for."""
    for detail in earlier(task):
        if detail.value and not is_free_text(detail):
            values = detail.value.split("\n")
            kept = [value for value in values if value not in _ruled_out(task, detail, wishes, today)]
            if kept != values:
                task = task.given(detail, "\n".join(kept)) if kept else reopen(task, detail)
    return noting(task, wishes)


def noting(task: Task, wishes: Wishes) -> Task:
    """With what a message rules out added to what its handler may read."""
    return replace(task, ruled_out="; ".join(filter(None, (task.ruled_out, wishes.ruled_out)))[-LONGEST_TEXT:])


def named_detail(heard: Heard) -> Detail | None:
    """The detail that "change the day" or "wrong amount" speaks of."""
    asked = [detail for detail in earlier(heard.task) if detail.question]
    said = set(keywords(heard.text)) - IDLE
    by_question = [detail for detail in asked if said & set(keywords(detail.question))]
    return next(iter([detail for detail in asked if _names(heard.text, detail)] or by_question), None)


def reopen(task: Task, wrong: Detail) -> Task:
    details = {key: detail for key, detail in task.details.items() if key != wrong.key}
    # Nor may the handler fall back on what the request first said.
    return replace(task, details=details, rejected=tuple({*task.rejected, wrong.name}), wanted="")


def takes_figures(task: Task, text: str, today: date) -> bool:
    """Whether a number by itself can be the awaited detail, or a correction. One that cannot may be a PIN."""
    wishes = Wishes(text, text)
    if task.asking and read(task.asking, wishes, today, asked=True):
        return True
    # Any figures can be an amount or a text, so while another question waits those change only after a "no".
    marked = not task.asking or bool(phrases.CORRECTION.match(text))
    given = [d for d in task.details.values() if marked or d.pattern or d.options or d.kind in ("phone", CONTACT)]
    return not task.changed and any(read(detail, wishes, today, asked=True) for detail in given)


def earlier(task: Task) -> list[Detail]:
    """The details that can be corrected, latest first."""
    return [detail for detail in reversed(task.details.values()) if detail.kind not in ("yesno", CONFIRMATION)]


def is_free_text(detail: Detail) -> bool:
    return detail.kind == "text" and not detail.pattern


def unsettle(heard: Heard) -> Task | None:
    """The task without an amount or a date for which the message mentions another, that could not be read."""
    for detail in earlier(heard.task):
        mentioned = values_in(detail, heard.text, heard.today) if detail.kind in ("money", "date") else []
        if set(mentioned) - {detail.value}:
            return noting(reopen(heard.task, detail), Wishes(heard.text, "", heard.text))
    return None


def _after_the_old_value(detail: Detail, text: str, today: date) -> str:
    """What follows the clause that gives the value which stands: "60 would ruin me, 45 is safer"."""
    for start, end in clauses(text)[:-1]:
        if detail.value in values_in(detail, text[start:end], today):
            return text[end:]
    return ""


def _without_what_stands(heard: Heard, text: str) -> str:
    """Less the clauses that speak of what the confirmation names."""
    asked = heard.task.asking.question if heard.task.asking else ""
    stands = set(keywords(" ".join(word for word in asked.split()[1:] if word.lstrip('"')[:1].isupper())))
    others = [text[start:end] for start, end in clauses(text) if not stands.intersection(keywords(text[start:end]))]
    return ", ".join(others) if len(clauses(text)) > 1 and others else text


def _short_name(label: str) -> str:
    """Without the particulars after a colon or a quoted title."""
    return label[: label.find('"', 1) + 1] if label.count('"') > 1 and label[0] == '"' else label.partition(": ")[0]


def _ruled_out(task: Task, detail: Detail, wishes: Wishes, today: date) -> list[str]:
    if detail.options:
        focus = task.focus if task.focus and task.focus.name == detail.name else None
        return [option.id for option in wishes.excluded(detail.options, focus, today, bool(detail.question))]
    return values_in(detail, wishes.ruled_out, today)


def _names(text: str, detail: Detail) -> bool:
    return bool(set(keywords(detail.name.replace("_", " "))) & set(keywords(text)))
