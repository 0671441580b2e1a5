"""Read a message as the answer to a handler's question, a correction or a cancellation. Else it is routed as usual.

Plain answers and consent go by rule. For the rest the move classifier tells what the message does, and the readers
which values it holds. Where the two leave a doubt, the user is asked.
"""

from dataclasses import replace

from threadline.engine.conversation import moves
from threadline.engine.conversation.interpret import outcomes, readings, signs
from threadline.engine.conversation.interpret.heard import (
    DOUBT_FROM,
    LIKELY_FROM,
    STOPPING,
    SURE_FROM,
    VERY_SURE_FROM,
    Heard,
)
from threadline.engine.conversation.interpret.readings import Revision, is_free_text, read, revise
from threadline.engine.conversation.interpret.yes_or_no import answer_whether, consent
from threadline.engine.language.english import phrases, sentences
from threadline.engine.language.english.negation import Wishes, is_negated
from threadline.engine.language.english.secrets import MASK
from threadline.engine.language.english.vocabulary import (
    EMERGENCY_NUMBERS,
    INSTEAD,
    UNDOING,
    opens_yes_or_no,
)
from threadline.engine.language.english.words import words
from threadline.engine.types.kinds import ACCOUNT_NUMBER, CONFIRMATION, CONTACT, HIDDEN, REVISION
from threadline.engine.types.tasks import Detail

UNREAD_KEPT = 2  # answers, beside the request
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
        unsettled = None if revision.found and signs.is_bare(revision.rest) else readings.unsettle(heard)
        if unsettled:  # The change must not be lost behind the question that waits.
            return outcomes.correction(heard, Revision(unsettled, ""), noted=True)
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
    return outcomes.correction(heard, revision if corrects else replace(revision, changes=()))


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
            return outcomes.correction(heard, revision)
    asks = guess.best == "question" and (phrases.is_question(text) or text.endswith("?"))
    is_other = heard.plainly_elsewhere and (not heard.is_small_talk or guess.of("remark") >= SURE_FROM)
    stops = guess.of(*STOPPING)
    if guess.best == "no" and opens_yes_or_no(detail.question):
        stops, is_other = 0.0, False  # "Any allergies?"
    if text == MASK or (not heard.is_repeated and (asks or (is_other and stops < SURE_FROM))):
        return None
    if not heard.is_repeated:
        if stops >= VERY_SURE_FROM and guess.best != "no" and (len(words(text)) > 1 or signs.is_mistyped_cancel(heard)):
            return outcomes.stop(heard)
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
    is_bare = whole is not None and signs.is_bare(whole.rest)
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
    is_bare = signs.is_bare(revision.rest) and not heard.wishes.ruled_out
    if not is_bare:
        if signs.is_side_question(heard, revision):
            return None
        is_own_request = heard.elsewhere or bool(surplus & UNDOING)
        is_own_request &= not revision.changes or guess.of("request") >= SURE_FROM or detail.optional
        if surplus and is_own_request and (guess.best in ("request", "report") or detail.optional):
            return None
        giving = guess.of(*GIVING) + guess.of("obstacle", "forbid") * bool(heard.wishes.ruled_out)
        giving += guess.of("cancel") * signs.undoes(heard.task)  # "cancel the second one"
        if guess.best in STOPPING and giving < LIKELY_FROM and not revision.changes:
            return _without_values(heard, detail)
        if (
            guess.of("question") >= DOUBT_FROM
            or giving < LIKELY_FROM
            or (revision.changes and not signs.means_to_change(heard, surplus))
        ):
            return outcomes.in_doubt(heard, detail, revision)
    if detail.key in revision.task.details and revision.task.details[detail.key] != heard.task.details.get(detail.key):
        unread = (*heard.task.unread[:1], *heard.task.unread[1:][1 - UNREAD_KEPT :], revision.rest)
        answered = replace(readings.noting(revision.task, heard.wishes), unread=unread)
        return moves.Detail(answered)
    if revision.changes:
        return outcomes.correction(heard, revision)
    if detail.kind == REVISION and not heard.wishes.ruled_out:
        return moves.Detail(heard.task)  # The value that stands is the one wanted after all.
    return _without_values(heard, detail) if heard.wishes.ruled_out else outcomes.ask_again(heard, detail)


def _without_values(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    task, guess = heard.task, heard.guess
    if detail.optional:
        return _to_an_offer(heard, detail)
    suggests = detail.kind in (CONFIRMATION, REVISION) and bool(INSTEAD.intersection(words(heard.text)))
    if (suggests and not heard.plainly_elsewhere) or (signs.asks_to_change(heard) and not heard.surplus(heard.text)):
        return outcomes.unread_change(heard, detail)
    asks = guess.best == "question" and (signs.has_question_form(heard) or not signs.objects(heard, detail))
    if asks or (signs.only_asks(heard) and heard.routable):
        return None
    if guess.best == "request" and heard.routable:
        return outcomes.unread_change(heard, detail) if signs.objects(heard, detail) else None
    if guess.best in STOPPING and guess.of(*STOPPING) >= SURE_FROM and not signs.rules_out_an_option(heard, detail):
        if signs.is_own_cancellation(heard):
            return None
        if guess.best != "withhold" or detail.kind in (*HIDDEN, CONTACT, "email", "phone") or detail.pattern:
            return outcomes.stop(heard)
    if guess.best in ("wait", "done") and guess.of("wait", "done") >= SURE_FROM:
        return moves.Unclear(replace(task, lapses=0), sentences.TAKE_YOUR_TIME)
    return _neither_value_nor_stop(heard, detail)


def _neither_value_nor_stop(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    guess = heard.guess
    if not any(map(str.isalpha, heard.text)) and detail.kind != CONFIRMATION:
        return outcomes.ask_again(heard, detail)
    gives = guess.of("correction", "detail", "obstacle") >= DOUBT_FROM and detail.kind in (CONFIRMATION, REVISION)
    if (gives and not heard.is_small_talk) or signs.objects(heard, detail):
        return outcomes.unread_change(heard, detail)
    if heard.plainly_elsewhere and guess.best != "correction":
        return None
    if guess.of("correction", "obstacle") >= LIKELY_FROM or heard.wishes.ruled_out:
        return outcomes.unread_change(heard, detail)
    if detail.kind == CONFIRMATION and guess.of("yes", "remark", "wait", "done") < LIKELY_FROM and not heard.elsewhere:
        return outcomes.unread_change(heard, detail)
    if not phrases.yes_or_no(heard.text) and (heard.routable or phrases.is_question(heard.text)):
        return None
    is_code = detail.kind in (ACCOUNT_NUMBER, CONTACT, "email", "phone") or detail.pattern
    if is_code and guess.best in ("request", "report", "broken") and not any(map(str.isdigit, heard.text)):
        return None  # A sentence is no attempt at a code.
    return outcomes.ask_again(heard, detail)


def _to_an_offer(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """An offer lapses unless it is taken up. A yes to one that needs a value makes it a question."""
    if detail.kind == "yesno":
        return answer_whether(heard, detail) if heard.guess.best == "correction" else None
    accepted = phrases.yes_or_no(heard.text, plainly=True) == "yes"
    return (
        moves.Unclear(replace(heard.task, asking=replace(detail, optional=False)), sentences.OK) if accepted else None
    )
