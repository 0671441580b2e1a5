"""Read a message as the answer to a handler's question, or as a correction. Else it is routed as usual."""

import re
from dataclasses import dataclass, replace
from datetime import date

from engine.conversation import moves
from engine.language.english import phrases, references, sentences
from engine.language.english.moments import without_moments
from engine.language.english.secrets import MASK, Message
from engine.language.english.values import EXAMPLES, blanked, find_value
from engine.language.english.vocabulary import A_REQUEST, IDLE, WRONG
from engine.language.english.words import keywords, words
from engine.types.kinds import ACCOUNT_NUMBER, CHOICE, CHOICES, CONFIRMATION, CONTACT, HIDDEN
from engine.types.tasks import Detail, Task

UNREAD_KEPT = 2  # answers, beside the request


@dataclass(frozen=True)
class RouterView:
    """What the router makes of the message."""

    elsewhere: bool = False  # It is sure of another destination.
    plainly: bool = False  # and the message is close to one of that destination's examples
    routable: bool = False  # It has an answer for it: there, here or in small talk.
    remark: bool = False  # It is small talk that asks for nothing to be done, such as praise or a grumble.


@dataclass(frozen=True)
class Reading:
    value: str
    rest: str


def hear(task: Task, message: Message, verdict: RouterView, today: date) -> moves.TaskMove | None:
    detail, text = task.asking, message.text
    assert detail
    is_option = any(words(option.label) == words(text) for option in detail.options)
    if not is_option and (steered := _steered(task, detail, text)):
        return steered
    if detail.kind in HIDDEN and (message.number or message.pin):
        return moves.Detail(task, secret=message.pin)
    if detail.kind == "yesno" and detail.options and phrases.says(phrases.ACKNOWLEDGED, text):
        return moves.Unclear(task, sentences.THANKS)
    marked = not is_option and bool(phrases.CORRECTION.match(text))
    if marked and (corrected := correct(task, text, verdict, today)):
        return moves.Correction(corrected)
    reading = _answer(task, detail, text, verdict, today)
    if reading and detail.kind == CONFIRMATION and reading.value == "no":
        return moves.Cancel(task, sentences.REFUSED)
    if reading:
        unread = (*task.unread[:1], *(*task.unread[1:], reading.rest)[-UNREAD_KEPT:])
        return moves.Detail(replace(task.given(detail, reading.value), unread=unread))
    if corrected := correct(task, text, verdict, today, loosely=True):
        return moves.Correction(corrected)
    return _unanswered(task, detail, text, verdict)


def correct(task: Task, text: str, verdict: RouterView, today: date, loosely: bool = False) -> Task | None:
    """The task with the earlier details that the text changes. `loosely` reads the last as if it had been asked for."""
    marker = phrases.CORRECTION.match(text)
    rest = phrases.RULED_OUT.sub(";", text[marker.end() :] if marker else text)
    earlier = [d for d in reversed(task.details.values()) if d.kind not in ("yesno", CONFIRMATION)]
    changed = task
    for detail in earlier:
        asked = loosely and detail is earlier[0] and bool(marker or detail.kind != "text")
        if detail.kind == "text" and not detail.pattern:
            asked = (asked or (bool(marker) and _names(rest, detail) and " is " in rest)) and not _is_other(
                rest, verdict
            )
        if reading := _read(detail, rest, today, asked):
            changed, rest = changed.given(detail, reading.value), reading.rest
    if changed.details == task.details:
        wrong = [detail for detail in earlier if detail.question and _names(text, detail)] if loosely else []
        wrong = wrong or [d for d in earlier if loosely and set(keywords(d.question)) & set(keywords(text)) - IDLE]
        wrong = [detail for detail in wrong if _names(text, detail) or not _surplus(text, task) - WRONG]
        return (
            _reopened(task, wrong[0])
            if wrong and re.search(r"\b(wrong|change|different|another)\b", text, re.I)
            else None
        )
    surplus = _surplus(rest, task)
    if surplus and (verdict.elsewhere or not task.asking or (not marker and len(surplus) > 1)):
        return None
    return replace(changed, details={key: d for key, d in changed.details.items() if d.kind != CONFIRMATION}, said=())


def takes_figures(task: Task, text: str, today: date) -> bool:
    """Whether a number by itself can be the awaited detail, or a correction. One that cannot may be a PIN."""
    if task.asking and _read(task.asking, text, today, asked=True):
        return True
    # Any figures can be an amount or a text, so while another question waits those change only after a "no".
    marked = not task.asking or bool(phrases.CORRECTION.match(text))
    earlier = [d for d in task.details.values() if marked or d.pattern or d.options or d.kind in ("phone", CONTACT)]
    return not task.changed and any(_read(detail, text, today, asked=True) for detail in earlier)


def _reopened(task: Task, wrong: Detail) -> Task:
    details = {key: d for key, d in task.details.items() if key != wrong.key and d.kind != CONFIRMATION}
    return replace(task, details=details, rejected=tuple({*task.rejected, wrong.name}))


def _steered(task: Task, detail: Detail, text: str) -> moves.TaskMove | None:
    if phrases.says(phrases.CANCEL, text):
        # To "Cancel your hold?", "cancel it" could mean either.
        if detail.kind == CONFIRMATION and set(words(detail.question)[:1]) & set(words(text)):
            return moves.Unclear(task, sentences.YES_OR_NO)
        return moves.Cancel(task, sentences.CANCELLED)
    if not detail.optional and _calls_off(task, text):
        return moves.Cancel(task, sentences.CANCELLED)
    if not detail.optional and phrases.says(phrases.WAIT, text):
        return moves.Unclear(replace(task, lapses=0), sentences.TAKE_YOUR_TIME)
    if detail.kind not in ("yesno", CONFIRMATION, "text") and phrases.says(phrases.NO, text):
        return moves.Cancel(task, sentences.CANCELLED)
    return None


def _calls_off(task: Task, text: str) -> bool:
    """As in "forget the room". To a request that itself undoes something, the same words may mean "go on"."""
    match = phrases.CALL_OFF.fullmatch(" ".join(words(text)))
    if not match or phrases.UNDOING.search(task.text):
        return False
    own = keywords(" ".join([*task.unread[:1], *words(task.destination.partition("/")[2].replace("-", " "))]))
    given = keywords(" ".join(o.label for d in task.details.values() for o in d.options if o.id == d.value))
    named = set(keywords(match["what"]))
    return bool(named) and named <= (set(own) - set(given)) | A_REQUEST


def _answer(task: Task, detail: Detail, text: str, verdict: RouterView, today: date) -> Reading | None:
    if detail.kind == CONFIRMATION:
        value = _consent(task, detail, text)
        return Reading(value, "") if value else None
    if detail.kind == "yesno":
        value = phrases.yes_or_no(text, detail.optional or task.lapses > 0) or _by_phrase(detail, text, verdict)
        return Reading(value, "") if value else None
    if detail.kind == "text" and not detail.pattern:
        return None if _is_other(text, verdict) else _read(detail, text, today, asked=True)
    if len(detail.options) == 1 and phrases.yes_or_no(text) == "yes":
        return Reading(detail.options[0].id, "")
    reading = _read(detail, phrases.RULED_OUT.sub(";", text), today, True) if not detail.options else None
    reading = reading or (_read(detail, text, today, True) if detail.options else None)
    surplus = _surplus(reading.rest, task) if reading else set()
    # "Are you open on Sunday?" holds a date, and is no answer to "Which day?".
    return None if surplus and (verdict.elsewhere or phrases.is_question(text)) else reading


def _read(detail: Detail, text: str, today: date, asked: bool) -> Reading | None:
    if detail.kind not in (CHOICE, CHOICES):
        found = find_value(detail, text, today, asked)
        return Reading(found[0], blanked(text, found[1])) if found else None
    meant = references.refer(text, detail.options, None, today, asked)[0]
    if detail.value and len(detail.options) == 2 and (other := phrases.THE_OTHER.search(text)) and len(meant) != 1:
        return Reading(next(o.id for o in detail.options if o.id != detail.value), blanked(text, other.span()))
    if not meant or (len(meant) > 1 and detail.kind == CHOICE):
        return None
    return Reading("\n".join(option.id for option in meant), references.beyond(text, meant, today))


def _consent(task: Task, detail: Detail, text: str) -> str | None:
    """A yes must add nothing to what was asked. After a digression it must be more than "ok"."""
    if plain := phrases.yes_or_no(text, plainly=task.lapses > 0):
        return plain
    opening = phrases.OPENING.match(text)
    if opening and not opening["yes"]:
        return "no" if not _surplus(text, task) - {"want", "don't", "dont", "need"} and "wrong" not in text else None
    if phrases.HEDGE.search(text) or phrases.is_question(text) or words(text) == words(task.text):
        return None
    said, asked = set(keywords(text)) - IDLE, keywords(detail.question)
    return "yes" if (said <= set(asked) if opening else said == set(asked[:1])) else None


def _by_phrase(detail: Detail, text: str, verdict: RouterView) -> str | None:
    if phrases.is_question(text):
        return None
    opening = phrases.OPENING.match(text)
    if opening and not (detail.optional and verdict.elsewhere):
        return "yes" if opening["yes"] else "no"
    sides = {option.id: option.also for option in detail.options}
    return None if verdict.plainly and len(words(text)) > 5 else phrases.side_of(text, sides)


def _unanswered(task: Task, detail: Detail, text: str, verdict: RouterView) -> moves.TaskMove | None:
    if detail.optional:
        accepted = phrases.yes_or_no(text, plainly=True) == "yes"
        return moves.Unclear(replace(task, asking=replace(detail, optional=False)), sentences.OK) if accepted else None
    if detail.kind in HIDDEN and not verdict.elsewhere and phrases.says(phrases.LACKING, text):
        return moves.Cancel(task, sentences.CANNOT_WITHOUT)
    opening = phrases.OPENING.match(text)
    if detail.kind == CONFIRMATION and opening and not opening["yes"] and not verdict.elsewhere:
        return moves.Cancel(task, sentences.REFUSED)
    if not phrases.yes_or_no(text) and (verdict.routable or phrases.is_question(text)):
        return None
    is_code = detail.kind in (ACCOUNT_NUMBER, CONTACT, "email", "phone") or detail.pattern
    if is_code and len(words(text)) > 1 and not re.search(r"[\d@]| at .+ dot ", text) and not phrases.yes_or_no(text):
        return None  # A sentence is no attempt at a code.
    if detail.kind in ("yesno", CONFIRMATION):
        return moves.Unclear(task, sentences.YES_OR_NO)
    if detail.options:
        return moves.Unclear(task, sentences.WHICH_OPTION)
    example = EXAMPLES.get(detail.kind)
    return moves.Unclear(task, sentences.NEEDED.format(example=example) if example else sentences.NOT_READ)


def _is_other(text: str, verdict: RouterView) -> bool:
    """Any words can be a text detail, so only a question or a plain request is not one."""
    asks = phrases.is_question(text) and (verdict.routable or text.endswith("?") or len(words(text)) > 2)
    plainly = verdict.plainly and (not verdict.remark or phrases.says(phrases.PLEASANTRY, text))
    return asks or plainly or text == MASK


def _names(text: str, detail: Detail) -> bool:
    return bool(set(keywords(detail.name.replace("_", " "))) & set(keywords(text)))


def _surplus(rest: str, task: Task) -> set[str]:
    """The words that are neither a detail, nor idle, nor the task's own."""
    asked = [*task.details.values(), *filter(None, [task.asking])]
    own = " ".join([task.text, *(f"{detail.name.replace('_', ' ')} {detail.question}" for detail in asked)])
    return {word for word in keywords(without_moments(rest)) if not word[0].isdigit()} - IDLE - set(keywords(own))
