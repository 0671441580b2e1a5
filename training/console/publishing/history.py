"""What has been published, whether it is live, and undoing it."""

import time

from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.training.console.publishing.choosing import beside, chosen_pack, draft_of
from threadline.training.console.publishing.section import section
from threadline.training.console.publishing.showing import Describer, live_state
from threadline.training.editing.history import publication, publications, undo
from threadline.training.editing.own import EditError, OwnPack
from threadline.training.editing.records import Publication

PAGE = 30
LATE_SECONDS = 120


@section.get("publish/history", "editor")
def history(visit: Visit) -> Response:
    own = chosen_pack(visit)
    if own is None:
        return visit.page("publishing/none.html", title="History")
    found = publications(own, PAGE + 1, visit.number("before"))
    return visit.page("publishing/history.html", publishing=beside(visit), found=found[:PAGE], more=len(found) > PAGE)


@section.get("publish/history/{number}", "editor")
def entry(visit: Visit, problem: str = "", status: int = 200) -> Response:
    own, found = _named(visit)
    later = [one for one in publications(own, PAGE) if one.number > found.number]
    undone = next((one for one in later if one.undoes == found.number), None)
    return visit.page(
        "publishing/publication.html",
        status=status,
        problem=problem,
        publishing=beside(visit),
        publication=found,
        undone=undone,
        shown=Describer(own).change(found.change),
        live=None if undone else live_state(visit, own),
    )


@section.get("publish/live", "editor")
def live(visit: Visit) -> Response:
    own = draft_of(visit).own
    state, words = live_state(visit, own), ""
    if any(latest.change.when < time.time() - LATE_SECONDS for latest in publications(own, 1)):
        words = "This is taking longer than it should. Ask whoever runs the server to look at its log."
    return JSONResponse({"state": state, "words": words})


@section.post("publish/history/{number}/undo", "editor")
def undo_entry(visit: Visit) -> Response:
    own, found = _named(visit)
    try:
        made = undo(own, visit.member.shown, found, visit.member.may("admin"))
    except EditError as error:
        return entry(visit, str(error), 409)
    visit.record(f"Published no. {made.number}, which undid no. {found.number}")
    return visit.redirect(f"publish/history/{made.number}?pack={own.key}")


def _named(visit: Visit) -> tuple[OwnPack, Publication]:
    own = draft_of(visit).own
    if (found := publication(own, visit.number("number"))) is None:
        raise PageError(404, "That is not in the history.")
    return own, found
