"""Sign in and out, look after one's own account and, as an admin, everyone's."""

from pathlib import Path
from urllib.parse import urlencode

from starlette.responses import Response

from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.staff.admitting import admit
from threadline.engine.channels.console.staff.provider import through_provider
from threadline.engine.channels.console.visit import SIGN_IN_COOKIE, Visit
from threadline.engine.channels.web.access import names_loopback
from threadline.engine.errors import ThreadlineError
from threadline.engine.staff import changes, members, sign_ins
from threadline.engine.staff.members import Member

section = Section(Path(__file__).parent)

CHANGES_SHOWN = 100
NEEDS_HTTPS = "The console needs an address that begins with https://, so that your password stays private."


@section.get("sign-in", None)
def sign_in_page(visit: Visit, status: int = 200, problem: str = "") -> Response:
    if not members.any_exist(visit.database):
        return visit.page("staff/closed.html", status=403)
    visit.signed_in = None
    return visit.page("staff/sign-in.html", status=status, problem=problem)


@section.post("sign-in", None, most_bytes=16 * 1024)
def sign_in(visit: Visit) -> Response:
    if visit.request.headers.get("origin", "").startswith("http:") and not names_loopback(visit.request):
        return sign_in_page(visit, 403, NEEDS_HTTPS)
    try:
        member = _attempt(visit, visit.text("name"), visit.secret("password"))
    except sign_ins.ThrottledError as error:
        response = sign_in_page(visit, 429, str(error))
        response.headers["Retry-After"] = str(error.seconds)
        return response
    if member is None:
        return sign_in_page(visit, 401, "That name and password do not match.")
    return admit(visit, member, visit.text("next"))


section.get("provider", None)(through_provider)


@section.post("sign-out", "desk")
def sign_out(visit: Visit) -> Response:
    sign_ins.end(visit.database, visit.token)
    response = visit.redirect("sign-in", "You have signed out.")
    visit.set_cookie(response, SIGN_IN_COOKIE, "", 0, None)
    return response


@section.get("account", "desk")
def own_account(visit: Visit, status: int = 200, problem: str = "") -> Response:
    browsers = sign_ins.counts(visit.database).get(visit.member.name, 0)
    return visit.page("staff/own.html", status=status, problem=problem, browsers=browsers)


@section.post("account", "desk")
def rename_self(visit: Visit) -> Response:
    members.set_shown(visit.database, visit.member.name, visit.text("shown"))
    visit.record(f"Changed the name that visitors see to {visit.text('shown')}")
    return visit.redirect("account", "Saved.")


@section.post("password", "desk")
def change_password(visit: Visit) -> Response:
    try:
        if not _attempt(visit, visit.member.name, visit.secret("current")):
            raise ThreadlineError("That is not your current password.")
        members.set_password(visit.database, visit.member.name, visit.secret("password"))
    except ThreadlineError as error:
        return own_account(visit, 400, str(error))
    visit.record("Changed their password")
    return admit(visit, visit.member, "account", "Your password is changed, and every other browser is signed out.")


@section.post("sign-out-elsewhere", "desk")
def sign_out_elsewhere(visit: Visit) -> Response:
    sign_ins.end_all(visit.database, visit.member.name)
    return admit(visit, visit.member, "account", "Every other browser is signed out.")


@section.get("staff", "admin", menu="Staff")
def everyone(visit: Visit, status: int = 200, problem: str = "") -> Response:
    staff, browsers = members.listed(visit.database), sign_ins.counts(visit.database)
    return visit.page("staff/everyone.html", status=status, problem=problem, staff=staff, browsers=browsers)


@section.post("staff", "admin")
def add(visit: Visit) -> Response:
    password = visit.secret("password")
    provider_only = not password and visit.service.settings.oidc_issuer
    try:
        name, role, shown = visit.text("name"), visit.text("role"), visit.text("shown")
        member = members.add(visit.database, name, role, None if provider_only else password, shown)
    except ThreadlineError as error:
        return everyone(visit, 400, str(error))
    visit.record(f"Added the account {member.name}, as {member.role}")
    return visit.redirect("staff", f"{member.shown} can now sign in as {member.name}.")


@section.get("staff/changes", "admin")
def log_of_changes(visit: Visit) -> Response:
    found = changes.latest(visit.database, CHANGES_SHOWN + 1, visit.number("before"))
    return visit.page("staff/changes.html", changes=found[:CHANGES_SHOWN], more=len(found) > CHANGES_SHOWN)


@section.get("staff/member", "admin")
def colleague(visit: Visit) -> Response:
    return visit.page("staff/colleague.html", colleague=_colleague(visit))


@section.post("staff/member", "admin")
def change(visit: Visit) -> Response:
    member, role, shown = _colleague(visit), visit.text("role"), visit.text("shown")
    if role != member.role:
        members.set_role(visit.database, member.name, role)
        visit.record(f"Changed the role of {member.name} from {member.role} to {role}")
    if shown != member.shown:
        members.set_shown(visit.database, member.name, shown)
        visit.record(f"Changed the name that visitors see for {member.name} to {shown}")
    return visit.redirect("" if member.name == visit.member.name and role != "admin" else "staff", "Saved.")


@section.post("staff/member/password", "admin")
def reset_password(visit: Visit) -> Response:
    member = _colleague(visit)
    members.set_password(visit.database, member.name, visit.secret("password"))
    sign_ins.forgive(visit.database, member.name)
    visit.record(f"Set the password of {member.name}")
    return visit.redirect(f"staff/member?{urlencode({'name': member.name})}", "The password is set.")


@section.post("staff/member/sign-out", "admin")
def sign_out_colleague(visit: Visit) -> Response:
    member = _colleague(visit)
    sign_ins.end_all(visit.database, member.name)
    visit.record(f"Signed {member.name} out everywhere")
    return visit.redirect("staff", f"{member.shown} is signed out everywhere.")


@section.post("staff/member/remove", "admin")
def remove(visit: Visit) -> Response:
    member = _colleague(visit)
    members.remove(visit.database, member.name)
    visit.record(f"Removed the account {member.name}")
    return visit.redirect("staff", f"The account of {member.shown} is removed.")


def _colleague(visit: Visit) -> Member:
    return members.get(visit.database, visit.text("name"))


def _attempt(visit: Visit, name: str, password: str) -> Member | None:
    return sign_ins.attempt(visit.database, name, password, visit.service.access.address(visit.request))
