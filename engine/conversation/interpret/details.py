"""Read a message as the answer to a handler's question, a correction or a cancellation. Else it is routed as usual.

Plain answers and consent go by rule. For the rest the move classifier tells what the message does, and the readers
which values it holds. Where the two leave a doubt, the user is asked.
"""

from dataclasses import replace

from threadline.engine.conversation import moves
from threadline.engine.conversation.interpret import readings
from threadline.engine.conversation.interpret.heard import STOPPING, Heard
from threadline.engine.conversation.interpret.readings import Revision, is_free_text, read, revise
from threadline.engine.conversation.interpret.yes_or_no import answer_whether, consent
from threadline.engine.handlers.runner import revision_question
from threadline.engine.language.english import phrases, sentences
from threadline.engine.language.english.negation import Wishes, clauses, is_negated, is_tag_question
from threadline.engine.language.english.secrets import MASK
from threadline.engine.language.english.values import EXAMPLES
from threadline.engine.language.english.vocabulary import (
    CHANGING,
    EMERGENCY_NUMBERS,
    INSTEAD,
    ROUND_A_VALUE,
    SUGGESTING,
    UNDOING,
    opens_yes_or_no,
)
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.kinds import ACCOUNT_NUMBER, CONFIRMATION, CONTACT, HIDDEN, REVISION
from threadline.engine.types.tasks import LONGEST_TEXT, Detail, Task

UNREAD_KEPT = 2  # answers, beside the request
SURE_FROM = 0.6
VERY_SURE_FROM = 0.85
LIKELY_FROM = 0.5
DOUBT_FROM = 0.3
GIVING = ("detail", "correction", "request", "report", "yes", "no")  # moves in which a value is meant to be taken


def hear(heard: Heard) -> moves.TaskMove | None:
    """What the message does to the request whose question waits."""
    detail = heard.task.asking
    assert detail
    if move := _by_rule(heard, detail):
        return move
    if is_free_text(detail):
        return _free_text(heard, detail)
    if detail.kind == "yesno" and heard.guess.best != "correction" and (move := answer_whether(heard, detail)):
        return move
    revision = _values(heard, detail)
    objects = heard.guess.of("correction", "obstacle") >= DOUBT_FROM and heard.guess.best != "question"
    if objects and not revision.changes and detail.kind not in (CONFIRMATION, REVISION, "money", "date", *HIDDEN):
        unsettled = None if revision.found and _is_bare(revision.rest) else readings.unsettle(heard)
        if unsettled:  # The change must not be lost behind the question that waits.
            return _correction(heard, Revision(unsettled, ""), noted=True)
    return _with_values(heard, detail, revision) if revision.found else _without_values(heard, detail)


def hear_afterwards(heard: Heard) -> moves.Correction | None:
    """A correction to the request just finished, unless that changed something."""
    if heard.task.changed:
        return None
    corrects = heard.guess.of("correction") >= LIKELY_FROM
    revision = revise(heard.task, heard.wishes, heard.today, loosely=corrects)
    if not revision.found and corrects and not heard.elsewhere:
        revision = readings.revise_text(heard) or revision
    if not revision.changes or heard.guess.of("question") >= VERY_SURE_FROM:
        return None
    if heard.surplus(revision.rest) and (not corrects or heard.plainly_elsewhere):
        return None
    return _correction(heard, revision if corrects else replace(revision, changes=()))


def replaces(heard: Heard) -> bool:
    """Whether a new request is made in place of the one that waits, as with "no, I'd rather talk to someone"."""
    return bool(heard.task.asking) and (
        heard.guess.of("correction", "cancel") >= LIKELY_FROM or bool(INSTEAD.intersection(words(heard.text)))
    )


def is_ordinary_answer(heard: Heard) -> bool:
    """Whether a message that sounds like an emergency is no more than a code, a value or "abort"."""
    detail, text = heard.task.asking, heard.text
    if not detail:
        return False
    if text.strip("!. ") in EMERGENCY_NUMBERS:
        return read(detail, Wishes(text, text), heard.today, asked=True) is not None
    if not any(map(str.isalpha, text)) or any(phrases.says(phrase, text) for phrase in (phrases.CANCEL, phrases.NO)):
        return True
    return any(words(option.label) == words(text) for option in detail.options)


def _by_rule(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    task, text, message = heard.task, heard.text, heard.evidence.part.message
    if detail.kind == REVISION and words(text) == words(sentences.AS_BEFORE):
        return moves.Detail(task)
    labelled = [option for option in detail.options if words(option.label) == words(text)]
    if labelled and detail.kind != REVISION:
        return moves.Detail(task.given(detail, labelled[0].id))
    if phrases.says(phrases.CANCEL, text):
        # To "Cancel your hold?", "cancel it" could mean either.
        if detail.kind == CONFIRMATION and set(words(detail.question)[:1]) & set(words(text)):
            return moves.Unclear(task, sentences.YES_OR_NO)
        return moves.Cancel(task, sentences.CANCELLED)
    if detail.kind in HIDDEN and (message.number or message.pin):
        return moves.Detail(task, secret=message.pin)
    if detail.kind == CONFIRMATION:
        return consent(heard, detail)
    if detail.kind not in ("yesno", "text") and phrases.says(phrases.NO, text):
        return moves.Cancel(task, sentences.CANCELLED)
    if len(detail.options) == 1 and detail.kind != REVISION and phrases.yes_or_no(text) == "yes":
        return moves.Detail(task.given(detail, detail.options[0].id))
    if detail.pattern and not any(map(str.isdigit, text)) and heard.guess.best != "question":
        reading = read(detail, Wishes(text, text), heard.today, asked=True)  # It may allow for "I don't know".
        return moves.Detail(task.given(detail, reading.value)) if reading and is_negated(reading.value) else None
    return None


def _free_text(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """Any words can be the answer, so they are taken unless they plainly do something else."""
    task, text, guess = heard.task, heard.text, heard.guess
    if guess.of("correction") >= LIKELY_FROM:
        revision = readings.revise_text(heard) or revise(task, heard.wishes, heard.today, loosely=False)
        if revision.changes and not heard.surplus(revision.rest):
            return _correction(heard, revision)
    asks = guess.best == "question" and (phrases.is_question(text) or text.endswith("?"))
    is_other = heard.plainly_elsewhere and (not heard.is_small_talk or guess.of("remark") >= SURE_FROM)
    stops = guess.of(*STOPPING)
    if guess.best == "no" and opens_yes_or_no(detail.question):
        stops, is_other = 0.0, False  # "Any allergies?"
    if text == MASK or (not heard.is_repeated and (asks or (is_other and stops < SURE_FROM))):
        return None
    if not heard.is_repeated:
        if stops >= VERY_SURE_FROM and guess.best != "no" and (len(words(text)) > 1 or _is_mistyped_cancel(heard)):
            return _stop(heard)
        if stops >= LIKELY_FROM:
            return moves.Unclear(task, sentences.IS_THAT_THE_ANSWER)
        if guess.of("wait") >= VERY_SURE_FROM:
            return moves.Unclear(replace(task, lapses=0), sentences.TAKE_YOUR_TIME)
    reading = read(detail, Wishes(text, text), heard.today, asked=True)
    return moves.Detail(task.given(detail, reading.value)) if reading else moves.Unclear(task, sentences.NOT_READ)


def _values(heard: Heard, detail: Detail) -> Revision:
    """The awaited value and any earlier ones. In a correction the earlier details come first."""
    task, wishes, today = heard.task, heard.wishes, heard.today
    takes_value = detail.kind not in (CONFIRMATION, REVISION, "yesno", *HIDDEN)
    whole = read(detail, Wishes(heard.text, heard.text), today, asked=True) if takes_value else None
    is_bare = whole is not None and _is_bare(whole.rest)
    if not is_bare and (not takes_value or heard.guess.of("correction") >= LIKELY_FROM):
        revision = revise(task, wishes, today, loosely=detail.kind not in HIDDEN)
        if revision.changes or not takes_value:
            return revision
    reading = whole if is_bare else read(detail, wishes, today, asked=True)
    if not reading:
        return revise(task, wishes, today, loosely=False)
    others = revise(task, Wishes(reading.rest, reading.rest), today, loosely=False)
    return replace(others, task=others.task.given(detail, reading.value), found=True)


def _with_values(heard: Heard, detail: Detail, revision: Revision) -> moves.TaskMove | None:
    guess, surplus = heard.guess, heard.surplus(revision.rest)
    is_bare = _is_bare(revision.rest) and not heard.wishes.ruled_out
    if not is_bare:
        if _is_side_question(heard, revision):
            return None
        is_own_request = heard.elsewhere or bool(surplus & UNDOING)
        is_own_request &= not revision.changes or guess.of("request") >= SURE_FROM or detail.optional
        if surplus and is_own_request and (guess.best in ("request", "report") or detail.optional):
            return None
        giving = guess.of(*GIVING) + guess.of("obstacle", "forbid") * bool(heard.wishes.ruled_out)
        giving += guess.of("cancel") * _undoes(heard.task)  # "cancel the second one"
        if guess.best in STOPPING and giving < LIKELY_FROM and not revision.changes:
            return _without_values(heard, detail)
        if (
            guess.of("question") >= DOUBT_FROM
            or giving < LIKELY_FROM
            or (revision.changes and not _means_to_change(heard, surplus))
        ):
            return _in_doubt(heard, detail, revision)
    if detail.key in revision.task.details and revision.task.details[detail.key] != heard.task.details.get(detail.key):
        unread = (*heard.task.unread[:1], *heard.task.unread[1:][1 - UNREAD_KEPT :], revision.rest)
        answered = replace(readings.noting(revision.task, heard.wishes), unread=unread)
        return moves.Detail(answered)
    if revision.changes:
        return _correction(heard, revision)
    if detail.kind == REVISION and not heard.wishes.ruled_out:
        return moves.Detail(heard.task)  # The value that stands is the one wanted after all.
    return _without_values(heard, detail) if heard.wishes.ruled_out else _ask_again(heard, detail)


def _without_values(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    task, guess = heard.task, heard.guess
    if detail.optional:
        return _to_an_offer(heard, detail)
    suggests = detail.kind in (CONFIRMATION, REVISION) and bool(INSTEAD.intersection(words(heard.text)))
    if (suggests and not heard.plainly_elsewhere) or (_asks_to_change(heard) and not heard.surplus(heard.text)):
        return _unread_change(heard, detail)
    asks = guess.best == "question" and (_has_question_form(heard) or not _objects(heard, detail))
    if asks or (_only_asks(heard) and heard.routable):
        return None
    if guess.best == "request" and heard.routable:
        return _unread_change(heard, detail) if _objects(heard, detail) else None
    if guess.best in STOPPING and guess.of(*STOPPING) >= SURE_FROM and not _rules_out_an_option(heard, detail):
        if _is_own_cancellation(heard):
            return None
        if guess.best != "withhold" or detail.kind in (*HIDDEN, CONTACT, "email", "phone") or detail.pattern:
            return _stop(heard)
    if guess.best in ("wait", "done") and guess.of("wait", "done") >= SURE_FROM:
        return moves.Unclear(replace(task, lapses=0), sentences.TAKE_YOUR_TIME)
    return _neither_value_nor_stop(heard, detail)


def _neither_value_nor_stop(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    guess = heard.guess
    if not any(map(str.isalpha, heard.text)) and detail.kind != CONFIRMATION:
        return _ask_again(heard, detail)
    gives = guess.of("correction", "detail", "obstacle") >= DOUBT_FROM and detail.kind in (CONFIRMATION, REVISION)
    if (gives and not heard.is_small_talk) or _objects(heard, detail):
        return _unread_change(heard, detail)
    if heard.plainly_elsewhere and guess.best != "correction":
        return None
    if guess.of("correction", "obstacle") >= LIKELY_FROM or heard.wishes.ruled_out:
        return _unread_change(heard, detail)
    if detail.kind == CONFIRMATION and guess.of("yes", "remark", "wait", "done") < LIKELY_FROM and not heard.elsewhere:
        return _unread_change(heard, detail)
    if not phrases.yes_or_no(heard.text) and (heard.routable or phrases.is_question(heard.text)):
        return None
    is_code = detail.kind in (ACCOUNT_NUMBER, CONTACT, "email", "phone") or detail.pattern
    if is_code and guess.best in ("request", "report", "broken") and not any(map(str.isdigit, heard.text)):
        return None  # A sentence is no attempt at a code.
    return _ask_again(heard, detail)


def _unread_change(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """Something is wrong, and no new value was read. What was proposed is not put again as it stands."""
    task, wishes = heard.task, heard.wishes
    if heard.elsewhere and heard.is_urgent:
        return None
    if _rules_out_an_option(heard, detail):
        return _other_options(heard, detail)
    if detail.kind in HIDDEN:  # The handler has yet to look for its details.
        return moves.Correction(replace(readings.noting(task, wishes), amendment=wishes.wanted[:LONGEST_TEXT]))
    without = readings.rule_out(task, wishes, heard.today)
    if without.details != task.details:
        return _correction(heard, Revision(without, ""), noted=True)
    if wrong := readings.named_detail(heard) if heard.guess.best == "correction" or _asks_to_change(heard) else None:
        return _correction(heard, Revision(readings.reopen(task, wrong), ""))
    if heard.guess.of("correction", "detail", "request", "question", "report") >= LIKELY_FROM and (
        revision := readings.revise_text(heard)
    ):
        return _correction(heard, revision)
    if heard.plainly_elsewhere and (detail.kind not in (CONFIRMATION, REVISION) or replaces(heard)):
        return None
    if detail.kind == CONFIRMATION and wishes.ruled_out:
        return _correction(heard, Revision(task, ""))  # Its handler may know what to make of that.
    if detail.kind in (CONFIRMATION, REVISION):
        return moves.Unclear(replace(task, asking=revision_question()), sentences.NOTHING_DONE_YET)
    return _ask_again(heard, detail)


def _other_options(heard: Heard, detail: Detail) -> moves.TaskMove:
    """Of two options, to rule one out is to pick the other."""
    task, wishes = heard.task, heard.wishes
    excluded = wishes.excluded(detail.options, None, heard.today, asked=True)
    left, task = [option for option in detail.options if option not in excluded], readings.noting(task, wishes)
    if len(left) == 1 and len(detail.options) == 2:
        return moves.Detail(task.given(detail, left[0].id))
    return moves.Unclear(task, sentences.WHICH_INSTEAD)


def _in_doubt(heard: Heard, detail: Detail, revision: Revision) -> moves.TaskMove | None:
    if detail.optional:
        return None
    if revision.changes and detail.kind not in HIDDEN:
        asking = revision_question(" ".join(revision.changes))
        return moves.Unclear(replace(heard.task, asking=asking), sentences.NOTHING_DONE_YET)
    if detail.kind in (CONFIRMATION, REVISION):
        return None if heard.guess.of("question") >= DOUBT_FROM else _unread_change(heard, detail)
    return moves.Unclear(heard.task, sentences.WAS_THAT_THE_ANSWER)


def _to_an_offer(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """An offer lapses unless it is taken up. A yes to one that needs a value makes it a question."""
    if detail.kind == "yesno":
        return answer_whether(heard, detail) if heard.guess.best == "correction" else None
    accepted = phrases.yes_or_no(heard.text, plainly=True) == "yes"
    return (
        moves.Unclear(replace(heard.task, asking=replace(detail, optional=False)), sentences.OK) if accepted else None
    )


def _ask_again(heard: Heard, detail: Detail) -> moves.Unclear:
    if detail.kind in ("yesno", CONFIRMATION):
        return moves.Unclear(heard.task, sentences.YES_OR_NO)
    if detail.kind == REVISION:
        return moves.Unclear(heard.task, sentences.NOTHING_DONE_YET)
    if detail.options:
        return moves.Unclear(heard.task, sentences.WHICH_OPTION)
    example = EXAMPLES.get(detail.kind)
    return moves.Unclear(heard.task, sentences.NEEDED.format(example=example) if example else sentences.NOT_READ)


def _stop(heard: Heard) -> moves.Cancel:
    task = heard.task
    if heard.guess.best == "withhold":
        return moves.Cancel(task, sentences.CANNOT_WITHOUT)
    refuses = task.asking and task.asking.kind == CONFIRMATION
    return moves.Cancel(task, sentences.REFUSED if refuses else sentences.CANCELLED)


def _correction(heard: Heard, revision: Revision, noted: bool = False) -> moves.Correction:
    """Any consent given so far was to something else."""
    task = revision.task if noted else readings.noting(revision.task, heard.wishes)
    details = {key: detail for key, detail in task.details.items() if detail.kind != CONFIRMATION}
    return moves.Correction(replace(task, details=details, said=() if task.asking else task.said), revision.changes)


def _rules_out_an_option(heard: Heard, detail: Detail) -> bool:
    is_choice = detail.kind not in ("yesno", REVISION) and detail.options and heard.guess.best != "cancel"
    excluded = heard.wishes.excluded(detail.options, None, heard.today, asked=True) if is_choice else []
    return 0 < len(excluded) < len(detail.options)


def _is_own_cancellation(heard: Heard) -> bool:
    """While a visit is being moved, "cancel the visit" speaks of the one that stands."""
    said = set(keywords(heard.text))
    if not said & UNDOING or not heard.routable or heard.is_small_talk:
        return False
    return (_undoes(heard.task) and len(said) > 1) or (heard.elsewhere and bool(heard.surplus(heard.text) - UNDOING))


def _is_side_question(heard: Heard, revision: Revision) -> bool:
    """Unless it has the form of a suggestion: "Monday instead?", "can I change that to Monday?"."""
    said = words(heard.text)
    about_this = bool(revision.changes and SUGGESTING.intersection(said[:3]) and phrases.refers_back(heard.text))
    if about_this or INSTEAD.intersection(said) or heard.wishes.ruled_out:
        return False
    needed = SURE_FROM if _has_question_form(heard) or not revision.changes else VERY_SURE_FROM
    return heard.guess.of("question") >= needed or is_tag_question(heard.text)


def _has_question_form(heard: Heard) -> bool:
    return any(phrases.is_question(heard.text[start:]) for start, _ in clauses(heard.text))


def _means_to_change(heard: Heard, surplus: set[str]) -> bool:
    """A value that stands is changed only by a plain correction, or by a message that says nothing else."""
    if _only_asks(heard):
        return False
    was_asked = heard.task.asking is not None and heard.task.asking.kind == REVISION and not heard.text.endswith("?")
    return was_asked or not surplus or bool(heard.wishes.ruled_out) or heard.guess.of("correction") >= SURE_FROM


def _only_asks(heard: Heard) -> bool:
    """A question that does not have the form of a suggestion, as "can we do Tuesday?" has."""
    said = words(heard.text)
    return phrases.is_question(heard.text) and not (SUGGESTING | INSTEAD).intersection(said)


def _objects(heard: Heard, detail: Detail) -> bool:
    """Whether a message may find fault with what is to be confirmed."""
    if detail.kind not in (CONFIRMATION, REVISION):
        return False
    rules_out_its_words = set(keywords(heard.wishes.ruled_out)) & set(keywords(detail.question))
    mentions_another = not _has_question_form(heard) and readings.unsettle(heard)
    return bool(rules_out_its_words or mentions_another) or heard.guess.of("correction", "obstacle") >= DOUBT_FROM


def _asks_to_change(heard: Heard) -> bool:
    return bool(CHANGING.intersection(keywords(heard.text)[:1])) and readings.named_detail(heard) is not None


def _undoes(task: Task) -> bool:
    return bool(set(keywords(task.text)) & (UNDOING | CHANGING))


def _is_mistyped_cancel(heard: Heard) -> bool:
    """Any single word can be a name, so the classifier's word for it is not enough."""
    return phrases.says(phrases.CANCEL, heard.evidence.message.text)


def _is_bare(rest: str) -> bool:
    """Whether a value stood alone, but for such words as "on" and "please"."""
    return set(words(rest)) <= ROUND_A_VALUE
