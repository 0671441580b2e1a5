"""Give a browser its sign-in, once it is known whose it is."""

from starlette.responses import Response

from threadline.engine.channels.console.visit import SIGN_IN_COOKIE, Visit
from threadline.engine.staff import sign_ins
from threadline.engine.staff.members import Member


def admit(visit: Visit, member: Member, wanted: str, notice: str = "") -> Response:
    """Only for routes directly beneath /console/, which is then the cookie's path."""
    if visit.token:
        sign_ins.end(visit.database, visit.token)
    within = wanted[:1].isalnum() and not any(sign in wanted.partition("?")[0] for sign in ("..", "\\", "%"))
    response = visit.redirect(wanted if within else "", notice)
    visit.set_cookie(response, SIGN_IN_COOKIE, sign_ins.start(visit.database, member), None, None)
    return response
