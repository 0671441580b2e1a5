"""What the inbox's two forms share: checking what was typed, and publishing it."""

from collections.abc import Sequence

from threadline.engine.channels.console.visit import Visit
from threadline.engine.language.english.words import words
from threadline.training.console.publishing.choosing import draft_of
from threadline.training.editing.changes import Edit
from threadline.training.editing.own import EditError, OwnPack, own_packs
from threadline.training.editing.publishing import publish_change
from threadline.training.editing.typed import quoted

LONGEST_WORDING = 300
UNDO = "You can undo this in the history, under Publish."


def owner(visit: Visit, destination: str = "") -> OwnPack:
    """The pack that holds a destination, or else the one that this member of staff is editing."""
    name = destination.partition("/")[0]
    holding = (own for own in own_packs(visit.service.bot) if name and own.pack().name == name)
    return next(holding, None) or draft_of(visit).own


def check_wordings(texts: Sequence[str]) -> None:
    for text in texts:
        if not words(text):
            raise EditError("A question has no words in it. Please write it as a visitor would ask it.")
        if len(text) > LONGEST_WORDING:
            raise EditError(f"“{text[:40]}…” is over {LONGEST_WORDING} characters. Shorten it to the question itself.")


def answer_typed(visit: Visit) -> str:
    if not words(text := visit.text("answer")):
        raise EditError("Write the answer first.")
    return text


def publish(visit: Visit, own: OwnPack, summary: str, edit: Edit[object], question: str = "") -> None:
    """The history names the question, which is content by then. The log of changes holds no visitor's words."""
    own.check_writable()
    if publish_change(own, visit.member.shown, f"{summary}: {quoted(question)}" if question else summary, edit):
        visit.record(summary)
