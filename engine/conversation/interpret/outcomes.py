"""What becomes of a request whose question was not simply answered: it is corrected, stopped, or asked about."""

from dataclasses import replace

from threadline.engine.conversation import moves
from threadline.engine.conversation.interpret import readings, signs
from threadline.engine.conversation.interpret.heard import (
    DOUBT_FROM,
    LIKELY_FROM,
    Heard,
)
from threadline.engine.conversation.interpret.readings import Revision
from threadline.engine.handlers.runner import revision_question
from threadline.engine.language.english import sentences
from threadline.engine.language.english.values import EXAMPLES
from threadline.engine.types.kinds import CONFIRMATION, HIDDEN, REVISION
from threadline.engine.types.tasks import LONGEST_TEXT, Detail


def unread_change(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """Something is wrong, and no new value was read. What was proposed is not put again as it stands."""
    task, wishes = heard.task, heard.wishes
    if heard.elsewhere and heard.is_urgent:
        return None
    if signs.rules_out_an_option(heard, detail):
        return _other_options(heard, detail)
    if detail.kind in HIDDEN:  # The handler has yet to look for its details.
        return moves.Correction(replace(readings.noting(task, wishes), amendment=wishes.wanted[:LONGEST_TEXT]))
    without = readings.rule_out(task, wishes, heard.today)
    if without.details != task.details:
        return correction(heard, Revision(without, ""), noted=True)
    if (
        wrong := readings.named_detail(heard)
        if heard.guess.best == "correction" or signs.asks_to_change(heard)
        else None
    ):
        return correction(heard, Revision(readings.reopen(task, wrong), ""))
    if heard.guess.of("correction", "detail", "request", "question", "report") >= LIKELY_FROM and (
        revision := readings.revise_text(heard)
    ):
        return correction(heard, revision)
    if heard.plainly_elsewhere and (detail.kind not in (CONFIRMATION, REVISION) or signs.replaces(heard)):
        return None
    if detail.kind == CONFIRMATION and wishes.ruled_out:
        return correction(heard, Revision(task, ""))  # Its handler may know what to make of that.
    if detail.kind in (CONFIRMATION, REVISION):
        return moves.Unclear(replace(task, asking=revision_question()), sentences.NOTHING_DONE_YET)
    return ask_again(heard, detail)


def _other_options(heard: Heard, detail: Detail) -> moves.TaskMove:
    """Of two options, to rule one out is to pick the other."""
    task, wishes = heard.task, heard.wishes
    excluded = wishes.excluded(detail.options, None, heard.today, asked=True)
    left, task = [option for option in detail.options if option not in excluded], readings.noting(task, wishes)
    if len(left) == 1 and len(detail.options) == 2:
        return moves.Detail(task.given(detail, left[0].id))
    return moves.Unclear(task, sentences.WHICH_INSTEAD)


def in_doubt(heard: Heard, detail: Detail, revision: Revision) -> moves.TaskMove | None:
    if detail.optional:
        return None
    if revision.changes and detail.kind not in HIDDEN:
        asking = revision_question(" ".join(revision.changes))
        return moves.Unclear(replace(heard.task, asking=asking), sentences.NOTHING_DONE_YET)
    if detail.kind in (CONFIRMATION, REVISION):
        return None if heard.guess.of("question") >= DOUBT_FROM else unread_change(heard, detail)
    return moves.Unclear(heard.task, sentences.WAS_THAT_THE_ANSWER)


def ask_again(heard: Heard, detail: Detail) -> moves.Unclear:
    if detail.kind in ("yesno", CONFIRMATION):
        return moves.Unclear(heard.task, sentences.YES_OR_NO)
    if detail.kind == REVISION:
        return moves.Unclear(heard.task, sentences.NOTHING_DONE_YET)
    if detail.options:
        return moves.Unclear(heard.task, sentences.WHICH_OPTION)
    example = EXAMPLES.get(detail.kind)
    return moves.Unclear(heard.task, sentences.NEEDED.format(example=example) if example else sentences.NOT_READ)


def stop(heard: Heard) -> moves.Cancel:
    task = heard.task
    if heard.guess.best == "withhold":
        return moves.Cancel(task, sentences.CANNOT_WITHOUT)
    refuses = task.asking and task.asking.kind == CONFIRMATION
    return moves.Cancel(task, sentences.REFUSED if refuses else sentences.CANCELLED)


def correction(heard: Heard, revision: Revision, noted: bool = False) -> moves.Correction:
    """Any consent given so far was to something else."""
    task = revision.task if noted else readings.noting(revision.task, heard.wishes)
    details = {key: detail for key, detail in task.details.items() if detail.kind != CONFIRMATION}
    return moves.Correction(replace(task, details=details, said=() if task.asking else task.said), revision.changes)
