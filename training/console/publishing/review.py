"""Review a draft, and publish it."""

from typing import Any

from starlette.responses import Response

from threadline.engine.channels.console.templates import counted
from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import FileError
from threadline.training.console.publishing.choosing import beside, chosen_pack, draft_of
from threadline.training.console.publishing.section import section
from threadline.training.console.publishing.showing import Describer, live_state, progress
from threadline.training.editing.differences import marked
from threadline.training.editing.drafts import Draft
from threadline.training.editing.files import Files, digest_of
from threadline.training.editing.findings import new_errors
from threadline.training.editing.history import last_to_change, publications
from threadline.training.editing.jobs import Job, Status
from threadline.training.editing.own import EditError, in_plain_words
from threadline.training.editing.preview import Preview, texts_of
from threadline.training.editing.publishing import publish

MOVES_SHOWN = 30


@section.get("publish", "editor", menu="Publish")
def review(visit: Visit, problem: str = "", status: int = 200) -> Response:
    if chosen_pack(visit) is None:
        return visit.page("publishing/none.html", title="Publish")
    draft = draft_of(visit)
    own, changes, laid = draft.own, draft.changes(), draft.laid()
    describer = Describer(own)
    clashes = {change.id: (last_to_change(own, change), describer.meanwhile(change)) for change in laid.clashing}
    return visit.page(
        "publishing/review.html",
        status=status,
        problem=problem,
        publishing=beside(visit),
        changes=[(change, describer.change(change)) for change in changes],
        clashes=clashes,
        latest=next(iter(publications(own, 1)), None),
        live=None if changes else live_state(visit, own),
        **(_checks(draft, laid.files) if changes else {}),
    )


@section.post("publish/check", "editor")
def check(visit: Visit) -> Response:
    draft = draft_of(visit)
    return progress(Job(draft, "preview").status_for(digest_of(draft.laid().files)) if draft.changes() else None)


@section.post("publish/check-again", "editor")
def check_again(visit: Visit) -> Response:
    Job(draft := draft_of(visit), "preview").forget()
    return _back(visit, draft)


@section.post("publish", "editor")
def publish_draft(visit: Visit) -> Response:
    """Only the changes that the page showed: one made in another tab since has not been reviewed."""
    draft, ids = draft_of(visit), visit.text("changes").split()
    try:
        publication = publish(draft, visit.member.shown, ids)
    except EditError as error:
        return review(visit, str(error), getattr(error, "status", 400))
    if publication:
        visit.record(f"Published no. {publication.number}: {counted(len(publication.summaries), 'change')}")
    if refused := [change for change in draft.changes() if change.id in ids]:
        done = f"{counted(len(publication.summaries), 'change')} published. " if publication else ""
        cause = "not published, because someone else changed the same thing first. Your text is kept below."
        return review(visit, f"{done}{counted(len(refused), 'change was', 'changes were')} {cause}", 409)
    if publication is None:
        return _back(visit, draft, "There was nothing new to publish.")
    return visit.redirect(f"publish/history/{publication.number}?pack={draft.own.key}")


@section.post("publish/discard", "editor")
def discard(visit: Visit) -> Response:
    draft = draft_of(visit)
    try:
        draft.discard(visit.text("changes").split())
    except EditError as error:
        return review(visit, str(error), 409)
    return _back(visit, draft, "Discarded.")


@section.post("publish/insist", "editor")
def insist(visit: Visit) -> Response:
    draft = draft_of(visit)
    draft.insist(visit.text("change"))
    return _back(visit, draft, "Your version will take the place of the other when you publish.")


def _back(visit: Visit, draft: Draft, notice: str = "") -> Response:
    return visit.redirect(f"publish?pack={draft.own.key}", notice)


def _checks(draft: Draft, files: Files) -> dict[str, Any]:
    """Errors are known at once. The rest needs the draft trained, and arrives later."""
    own, broken, errors = draft.own, "", []
    try:
        with own.scratch(f"draft {draft.member}") as root:
            errors = new_errors(own, root, own.files(), files)
    except FileError as error:
        broken = in_plain_words(error)
    job = Job(draft, "preview").status()
    job = job if job and job.draft == digest_of(files) else Status()
    preview = Preview.model_validate(job.result) if job.state == "done" else None
    moved = preview.moved[:MOVES_SHOWN] if preview else []
    texts = texts_of(own.bot.database, [one.message for one in moved]) if moved else {}
    moves = [(texts[m.message], m, *marked(m.before.reply, m.after.reply)) for m in moved if m.message in texts]
    return {"broken": broken, "errors": errors, "job": job, "preview": preview, "moves": moves}
