"""Stop visitors' personal details on their way from a form into the content."""

from collections.abc import Sequence

from threadline.engine.language.english.dates import MONTHS, WEEKDAYS
from threadline.engine.language.english.words import in_words, words
from threadline.engine.language.redaction import PERSONAL, details
from threadline.engine.storage.records import PublicDetails
from threadline.engine.types.knowledge import Knowledge
from threadline.training.editing.own import EditError
from threadline.training.review.personal import HIDDEN, may_be_personal

MOST_NAMED = 6


class DoubtError(EditError):
    """Staff may overrule this one."""


def check_impersonal(knowledge: Knowledge, questions: Sequence[str], reply: str, vouched: bool) -> None:
    """`reply` was written to one visitor, if there is one. `vouched` is staff's word that the doubts are groundless."""
    public = PublicDetails(knowledge)
    for text in (*questions, reply):
        if gap := HIDDEN.search(text):
            raise EditError(f"{gap[0]} stands where a visitor's own details were. Please reword that part.")
    if private := [found for text in questions for found in _private(text, public)]:
        raise EditError(f"“{private[0]}” looks like a visitor's own address or number. Please take it out.")
    if vouched:
        return
    said = [f"{one.title} {answer.text}" for one in knowledge.destinations.values() for answer in one.answers]
    usual = set(words(" ".join([knowledge.title, *said, *MONTHS, *WEEKDAYS])))
    doubts = _private(reply, public) + [found for text in (*questions, reply) for found in may_be_personal(text, usual)]
    if doubts := list(dict.fromkeys(doubts))[:MOST_NAMED]:
        named = in_words([f"“{doubt}”" for doubt in doubts])
        raise DoubtError(f"{named} may be someone's personal details. Reword that part, or confirm that it is not.")


def _private(text: str, public: PublicDetails) -> list[str]:
    return [match[0] for match in PERSONAL.finditer(text) if any(one not in public for one in details(match[0]))]
