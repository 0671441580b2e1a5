"""What a message shows of its purpose while a question waits: that it objects, only asks, or gives a bare value."""

from threadline.engine.conversation.interpret import readings
from threadline.engine.conversation.interpret.heard import DOUBT_FROM, LIKELY_FROM, SURE_FROM, VERY_SURE_FROM, Heard
from threadline.engine.conversation.interpret.readings import Revision
from threadline.engine.language.english import phrases
from threadline.engine.language.english.negation import clauses, is_tag_question
from threadline.engine.language.english.vocabulary import (
    CHANGING,
    INSTEAD,
    ROUND_A_VALUE,
    SUGGESTING,
    UNDOING,
)
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.kinds import CONFIRMATION, REVISION
from threadline.engine.types.tasks import Detail, Task


def replaces(heard: Heard) -> bool:
    """Whether a new request is made in place of the one that waits, as with "no, I'd rather talk to someone"."""
    return bool(heard.task.asking) and (
        heard.guess.of("correction", "cancel") >= LIKELY_FROM or bool(INSTEAD.intersection(words(heard.text)))
    )


def rules_out_an_option(heard: Heard, detail: Detail) -> bool:
    is_choice = detail.kind not in ("yesno", REVISION) and detail.options and heard.guess.best != "cancel"
    excluded = heard.wishes.excluded(detail.options, None, heard.today, asked=True) if is_choice else []
    return 0 < len(excluded) < len(detail.options)


def is_own_cancellation(heard: Heard) -> bool:
    """While a visit is being moved, "cancel the visit" speaks of the one that stands."""
    said = set(keywords(heard.text))
    if not said & UNDOING or not heard.routable or heard.is_small_talk:
        return False
    return (undoes(heard.task) and len(said) > 1) or (heard.elsewhere and bool(heard.surplus(heard.text) - UNDOING))


def is_side_question(heard: Heard, revision: Revision) -> bool:
    """Unless it has the form of a suggestion: "Monday instead?", "can I change that to Monday?"."""
    said = words(heard.text)
    about_this = bool(revision.changes and SUGGESTING.intersection(said[:3]) and phrases.refers_back(heard.text))
    if about_this or INSTEAD.intersection(said) or heard.wishes.ruled_out:
        return False
    needed = SURE_FROM if has_question_form(heard) or not revision.changes else VERY_SURE_FROM
    return heard.guess.of("question") >= needed or is_tag_question(heard.text)


def has_question_form(heard: Heard) -> bool:
    return any(phrases.is_question(heard.text[start:]) for start, _ in clauses(heard.text))


def means_to_change(heard: Heard, surplus: set[str]) -> bool:
    """A value that stands is changed only by a plain correction, or by a message that says nothing else."""
    if only_asks(heard):
        return False
    was_asked = heard.task.asking is not None and heard.task.asking.kind == REVISION and not heard.text.endswith("?")
    return was_asked or not surplus or bool(heard.wishes.ruled_out) or heard.guess.of("correction") >= SURE_FROM


def only_asks(heard: Heard) -> bool:
    """A question that does not have the form of a suggestion, as "can we do Tuesday?" has."""
    said = words(heard.text)
    return phrases.is_question(heard.text) and not (SUGGESTING | INSTEAD).intersection(said)


def objects(heard: Heard, detail: Detail) -> bool:
    """Whether a message may find fault with what is to be confirmed."""
    if detail.kind not in (CONFIRMATION, REVISION):
        return False
    rules_out_its_words = set(keywords(heard.wishes.ruled_out)) & set(keywords(detail.question))
    mentions_another = not has_question_form(heard) and readings.unsettle(heard)
    return bool(rules_out_its_words or mentions_another) or heard.guess.of("correction", "obstacle") >= DOUBT_FROM


def asks_to_change(heard: Heard) -> bool:
    return bool(CHANGING.intersection(keywords(heard.text)[:1])) and readings.named_detail(heard) is not None


def undoes(task: Task) -> bool:
    return bool(set(keywords(task.text)) & (UNDOING | CHANGING))


def is_mistyped_cancel(heard: Heard) -> bool:
    """Any single word can be a name, so the classifier's word for it is not enough."""
    return phrases.says(phrases.CANCEL, heard.evidence.message.text)


def is_bare(rest: str) -> bool:
    """Whether a value stood alone, but for such words as "on" and "please"."""
    return set(words(rest)) <= ROUND_A_VALUE
