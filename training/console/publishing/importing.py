"""Upload a sheet or document, add an address, and sync."""

import base64
from typing import Any

from starlette.datastructures import UploadFile
from starlette.responses import Response

from threadline.engine.channels.console.visit import Visit
from threadline.knowledge.importers.merging import Prefer
from threadline.knowledge.importers.source import is_address
from threadline.knowledge.sources import read_sources
from threadline.training.console.publishing.choosing import beside, chosen_pack, draft_of
from threadline.training.console.publishing.section import section
from threadline.training.console.publishing.showing import progress
from threadline.training.editing.errands import Errand, Report, key_of, name_of
from threadline.training.editing.files import UPLOAD_SUFFIXES, UPLOADS
from threadline.training.editing.jobs import Job
from threadline.training.editing.own import EditError
from threadline.training.editing.uploads import KINDS, UPLOAD_MB, name_for

PREFERENCES: dict[str, Prefer] = {"ours": "pack", "theirs": "source"}


@section.get("sources", "editor", menu="Sources")
def listing(visit: Visit, problem: str = "") -> Response:
    if chosen_pack(visit) is None:
        return visit.page("publishing/none.html", title="Sources")
    draft = draft_of(visit)
    job = Job(draft, "sources").status()
    with draft.opened() as folder:
        sources = read_sources(folder)
    return visit.page(
        "publishing/sources.html",
        status=400 if problem else 200,
        problem=problem,
        publishing=beside(visit),
        sources=[(name_of(one.location), _kind(one.location), len(one.entries)) for one in sources],
        replaceable=[(key_of(one), name_of(one.location)) for one in sources if not is_address(one.location)],
        job=job,
        report=Report.model_validate(job.result) if job and job.state == "done" else None,
        kinds=KINDS,
        limit=UPLOAD_MB,
        accepted=",".join(f".{suffix}" for suffix in UPLOAD_SUFFIXES),
    )


@section.get("sources/progress", "editor")
def how_far(visit: Visit) -> Response:
    return progress(Job(draft_of(visit), "sources").status())


@section.post("sources/upload", "editor", most_bytes=UPLOAD_MB * 2**20)
def upload(visit: Visit) -> Response:
    file = visit.form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        return listing(visit, "Choose a file first.")
    content = file.file.read()
    try:
        name = name_for(file.filename, len(content), draft_of(visit).laid().files)
    except EditError as error:
        return listing(visit, str(error))
    columns = {part: visit.text(part)[:200] or None for part in ("question", "answer")}
    details = {"action": "upload", "location": name, "content": base64.b64encode(content).decode(), **columns}
    return _start(visit, details | {"replaces": visit.text("replaces")}, f"Uploaded {name_of(name)} into their draft")


@section.post("sources/address", "admin")
def add_address(visit: Visit) -> Response:
    from threadline.knowledge.importers.site.addresses import normalised  # It would slow every start.

    typed = visit.text("address")
    address = normalised(typed if "://" in typed or not typed[:1].isalnum() else f"https://{typed}")
    if not address or " " in typed:
        return listing(visit, "Write the address like https://library.example.edu/help, with no password in it.")
    return _start(visit, {"action": "address", "location": address}, f"Added the address {address} to their draft")


@section.post("sources/sync", "editor")
def sync(visit: Visit) -> Response:
    with draft_of(visit).opened() as folder:
        sources = read_sources(folder)
    if not sources:
        return listing(visit, "There are no sources to sync yet.")
    details = {"action": "sync", "prefer": PREFERENCES.get(visit.text("prefer"))}
    return _start(visit, details, "Synced the sources into their draft")


@section.post("sources/stop", "editor")
def stop(visit: Visit) -> Response:
    draft = draft_of(visit)
    Job(draft, "sources").stop()
    return visit.redirect(f"sources?pack={draft.own.key}")


def _start(visit: Visit, details: dict[str, Any], what: str) -> Response:
    draft, errand = draft_of(visit), Errand(**details, force=bool(visit.text("force")))
    draft.own.check_writable()
    if not Job(draft, "sources").start(errand.model_dump(), wait=2):
        return listing(
            visit, "A source is being read just now, and one is read at a time. Please try again afterwards."
        )
    visit.record(what)
    return visit.redirect(f"sources?pack={draft.own.key}")


def _kind(location: str) -> str:
    if is_address(location):
        return "Web address"
    return "Uploaded file" if location.startswith(f"{UPLOADS}/") else "On the server"
