"""Read the answer to a yes-or-no question. Consent to an action goes by strict rules, and never by the classifier."""

from dataclasses import replace

from threadline.engine.conversation import moves
from threadline.engine.conversation.interpret.heard import STOPPING, SURE_FROM, VERY_SURE_FROM, Heard
from threadline.engine.conversation.interpret.readings import revise
from threadline.engine.language.english import phrases, sentences
from threadline.engine.language.english.negation import Wishes
from threadline.engine.language.english.vocabulary import IDLE, IT_WORKS
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.tasks import Detail

CONTRADICTS_FROM = 0.4


def consent(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """A yes must add nothing to what was asked. After a digression it must be more than "ok"."""
    task, text = heard.task, heard.text
    answer = phrases.yes_or_no(text, plainly=task.lapses > 0)
    if answer == "no":
        return moves.Cancel(task, sentences.REFUSED)
    if not answer and (phrases.HEDGE.search(text) or phrases.is_question(text) or words(text) == words(task.text)):
        return None
    opening = phrases.OPENING.match(text)
    said, asked = set(keywords(text)) - IDLE, keywords(detail.question)
    echoes = (bool(opening["yes"]) and said <= set(asked)) if opening else said == set(asked[:1])
    if not answer and echoes and revise(task, Wishes(text, text), heard.today, loosely=False).changes:
        return None  # "Yes, Plus" repeats a word of "Move from Plus to Starter?", and is no consent to that.
    return moves.Detail(task.given(detail, "yes")) if answer or echoes else None


def answer_whether(heard: Heard, detail: Detail) -> moves.TaskMove | None:
    """For a question that commits to nothing, such as a step of a guide or an offer."""
    task, guess = heard.task, heard.guess
    value = phrases.yes_or_no(heard.text, plainly=detail.optional or task.lapses > 0)
    if detail.options and guess.best in ("done", "wait") and (not value or _asks_if_it_works(detail)):
        is_plain = value and len(words(heard.text)) == 1 and phrases.says(phrases.YES, heard.text)
        if not is_plain and (_asks_if_it_works(detail) or not _by_phrase(heard, detail)):
            return moves.Unclear(
                replace(task, lapses=0), sentences.THANKS if guess.best == "done" else sentences.TAKE_YOUR_TIME
            )
    if value:
        return moves.Detail(task.given(detail, value))
    if guess.best == "question" or (detail.optional and heard.elsewhere and guess.of("yes", "no") < SURE_FROM):
        return None
    if guess.of("works") >= VERY_SURE_FROM and not _asks_if_it_works(detail):
        revision = revise(task, Wishes(IT_WORKS, IT_WORKS), heard.today, loosely=False)
        if revision.changes:  # The handler listens for this at any step.
            return moves.Correction(revision.task)
    value = _outcome(heard, detail) if _asks_if_it_works(detail) else None
    value = value or _in_other_words(heard, detail)
    if not value:
        return None
    return moves.Detail(replace(task.given(detail, value), unread=(*task.unread[:1], heard.wishes.wanted)))


def _asks_if_it_works(detail: Detail) -> bool:
    return phrases.side_of(IT_WORKS, {option.id: option.also for option in detail.options}) == "yes"


def _by_phrase(heard: Heard, detail: Detail) -> str | None:
    if heard.plainly_elsewhere and len(words(heard.text)) > 5:
        return None
    return phrases.side_of(heard.text, {option.id: option.also for option in detail.options})


def _outcome(heard: Heard, detail: Detail) -> str | None:
    """What came of a step outweighs a "yes" before it, which may only say that the step was taken."""
    by_phrase = _by_phrase(heard, detail)
    if heard.guess.of("broken") >= (CONTRADICTS_FROM if by_phrase != "yes" else VERY_SURE_FROM):
        return "no"
    if heard.guess.of("works") >= (SURE_FROM if by_phrase != "no" else VERY_SURE_FROM):
        return "yes"
    return by_phrase if by_phrase == "no" or heard.guess.of("broken") < CONTRADICTS_FROM else None


def _in_other_words(heard: Heard, detail: Detail) -> str | None:
    """By its opening, the handler's own phrases and the classifier, as long as they do not disagree."""
    guess, opening = heard.guess, phrases.OPENING.match(heard.text)
    if opening and phrases.says(phrases.NO, heard.text[opening.end() :]):
        return "no"  # "yeah, no"
    verdicts = {_by_phrase(heard, detail), opening and ("yes" if opening["yes"] else "no")} - {None}
    if not verdicts and guess.of("yes") >= SURE_FROM and not (detail.optional and len(words(heard.text)) == 1):
        verdicts = {"yes"}
    elif not verdicts and guess.of(*(STOPPING if detail.optional else ["no"])) >= SURE_FROM:
        verdicts = {"no"}
    against = guess.of("no", "cancel", "forbid") + guess.of("broken") * _asks_if_it_works(detail)
    if len(verdicts) != 1 or (verdicts == {"yes"} and against >= CONTRADICTS_FROM):
        return None
    return verdicts.pop()
