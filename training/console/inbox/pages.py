"""The inbox: the groups of questions that went badly, and beside them the one that is being dealt with."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from starlette.responses import Response

from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.templates import counted
from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import ThreadlineError
from threadline.training.console.inbox import decisions, from_chat
from threadline.training.console.inbox.form import Line, lines_sent
from threadline.training.console.inbox.listing import piles
from threadline.training.console.inbox.privacy import DoubtError, check_impersonal
from threadline.training.console.inbox.saving import UNDO, answer_typed, check_wordings, owner, publish
from threadline.training.console.inbox.screen import screen, settled_now
from threadline.training.console.inbox.sorter import keep_sorted
from threadline.training.console.inbox.tables import connected
from threadline.training.editing.own import EditError
from threadline.training.editing.typed import quoted
from threadline.training.review.settled import fingerprint, in_context

section = Section(Path(__file__).parent, chores=[keep_sorted])
section.get("inbox/from-chat", "editor")(from_chat.show)
section.post("inbox/from-chat", "editor")(from_chat.save)


@dataclass(frozen=True)
class Ticked:
    lines: Sequence[Line]
    lessons: Sequence[decisions.Lesson]
    leaving: Sequence[str]  # the marks of the wordings that leave the inbox with them


@section.get("inbox", "editor", menu="Inbox")
def inbox(visit: Visit) -> Response:
    return screen(visit)


@section.post("inbox", "editor")
def decide(visit: Visit) -> Response:
    """Any button but a decision's searches, and keeps what has been typed."""
    if not (visit.text("teach") or visit.text("do") in ("write", "rule-out", "dismiss")):
        return screen(visit)
    lines = lines_sent(visit)
    try:
        done = _carry_out(visit, _still_open(visit, lines))
    except ThreadlineError as error:
        doubted = isinstance(error, DoubtError)
        return screen(visit, status=getattr(error, "status", 400), problem=str(error), doubted=doubted)
    page = visit.number("page", 1)
    return visit.redirect(f"inbox?page={page}" if page > 1 else "inbox", done)


def _still_open(visit: Visit, lines: Sequence[Line]) -> Ticked:
    if not (ticked := [line for line in lines if line.ticked]):
        raise EditError("Tick at least one wording first.")
    with connected(visit.database) as connection:
        found = piles(connection, settled_now(visit), holding=[line.mark for line in ticked])
    waiting = {wording.mark: wording.follows for pile in found for wording in pile.wordings}
    if any(line.mark not in waiting for line in ticked):
        raise EditError("Some of those questions have just left the inbox, so nothing was changed. Please look again.")
    # An unticked wording shows that the group is mixed, and so may the rarer ones be that were not shown.
    leaving = list(waiting) if len(ticked) == len(lines) else [line.mark for line in ticked]
    return Ticked(ticked, [line.lesson(waiting[line.mark]) for line in ticked], leaving)


def _carry_out(visit: Visit, ticked: Ticked) -> str:
    """Returns what has been done, in words."""
    knowledge, lessons = visit.service.bot.agent.knowledge, ticked.lessons
    label, _, answer = visit.text("teach").rpartition("#")
    followed = next((lesson.follows for lesson in lessons if lesson.follows and visit.text("do") == "write"), "")
    own, wordings = owner(visit, label or followed), counted(len(lessons), "wording")
    if visit.text("do") == "dismiss":
        marks = [line.mark for line in ticked.lines]
        publish(visit, own, f"Dismissed {wordings} in the inbox", partial(decisions.dismiss, own, marks))
        decisions.clear(visit.database, ticked.leaving, marks[0])
        return f"Dismissed {wordings}. {UNDO}"
    check_wordings([lesson.text for lesson in lessons])
    check_impersonal(knowledge, [lesson.text for lesson in lessons], "", bool(visit.text("vouched")))
    if visit.text("teach"):
        title = quoted(found.title) if (found := knowledge.destinations.get(label)) else "a subject"
        summary, edit = f"Taught {wordings} to an answer on {title}", partial(decisions.teach, own, label, answer)
    elif visit.text("do") == "write":
        summary, edit = f"Wrote a new answer for {wordings}", partial(decisions.write_answer, own, answer_typed(visit))
    else:
        summary, edit = f"Marked {wordings} as out of scope", partial(decisions.rule_out, own)
    publish(visit, own, summary, partial(edit, lessons), lessons[0].text)
    decisions.clear(visit.database, ticked.leaving, in_context(fingerprint(lessons[0].text), lessons[0].follows))
    return f"{summary}. {UNDO}"
