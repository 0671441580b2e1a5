"""One request to the console, as a view sees it, and the ways of answering it."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from anyio import CapacityLimiter, to_thread
from jinja2 import Environment
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from threadline.engine.channels.web.access import names_loopback
from threadline.engine.channels.web.service import Service
from threadline.engine.errors import ThreadlineError
from threadline.engine.staff import changes, sign_ins
from threadline.engine.staff.members import Member
from threadline.engine.storage.database import Database

T = TypeVar("T")

ROOT = "/console/"
SIGN_IN_COOKIE, NOTICE_COOKIE = "threadline_staff", "threadline_notice"
LONGEST_NOTICE = 300
LARGEST_NUMBER = 2**31 - 1


class PageError(ThreadlineError):
    """Shown to staff as it is worded. Any other ThreadlineError is too, with the status 400."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Visit:
    service: Service
    request: Request
    templates: Environment
    threads: CapacityLimiter  # the console's own, so that staff never queue behind visitors
    signed_in: Member | None = None
    form: FormData = field(default_factory=FormData)

    @property
    def member(self) -> Member:
        if self.signed_in is None:
            raise PageError(401, "You have been signed out. Sign in again in another tab, and then try this once more.")
        return self.signed_in

    @property
    def database(self) -> Database:
        return self.service.bot.database

    @property
    def token(self) -> str:
        return self.request.cookies.get(SIGN_IN_COOKIE, "")

    @property
    def path(self) -> str:
        """Beneath /console/."""
        return str(self.request.scope["path"]).removeprefix(ROOT)

    @property
    def base(self) -> str:
        """The way from this page to /console/. Every link is relative, so a proxy may add a prefix."""
        return "../" * self.request.scope["raw_path"].partition(b"?")[0].removeprefix(ROOT.encode()).count(b"/") or "./"

    def text(self, name: str, default: str = "") -> str:
        """A part of the path, a field of the form or a parameter of the query, with plain line ends and trimmed."""
        for source in (self.request.path_params, self.form, self.request.query_params):
            if isinstance(value := source.get(name), str | int):
                return str(value).replace("\r\n", "\n").replace("\0", "").strip()
        return default

    def secret(self, name: str) -> str:
        """A field of the form exactly as typed."""
        return value if isinstance(value := self.form.get(name), str) else ""

    def number(self, name: str, default: int = 0) -> int:
        text = self.text(name) or str(default)
        if not (text.isascii() and text.isdigit() and len(text) <= 10 and int(text) <= LARGEST_NUMBER):
            raise PageError(400, f"'{name}' must be a whole number.")
        return int(text)

    async def in_thread(self, job: Callable[[], T]) -> T:
        # Only once signed in, or a stranger could slow the chat.
        with self.service.threads.staff_first() if self.signed_in else nullcontext():
            return await to_thread.run_sync(job, limiter=self.threads)

    def record(self, what: str) -> None:
        """Add to the log of who changed what."""
        changes.record(self.database, self.member.name, what)

    def fragment(self, template: str, /, **values: Any) -> str:
        shared = {"visit": self, "member": self.signed_in, "form_token": sign_ins.form_token(self.token)}
        return self.templates.get_template(template).render(shared | values)

    def page(self, template: str, /, status: int = 200, problem: str = "", **values: Any) -> Response:
        """`problem` stands above the page, for a form that is shown again with what was typed."""
        notice = unquote(self.request.cookies.get(NOTICE_COOKIE, ""))
        bot = self.service.settings.title or self.service.bot.agent.knowledge.title
        response = HTMLResponse(self.fragment(template, notice=notice, problem=problem, bot=bot, **values), status)
        if notice:
            self.set_cookie(response, NOTICE_COOKIE, "", 0, "/")
        return response

    def redirect(self, path: str, notice: str = "") -> Response:
        """Go to a path beneath /console/, and say there what has been done."""
        response = RedirectResponse(self.base + path, 303)
        if notice:
            self.set_cookie(response, NOTICE_COOKIE, quote(notice[:LONGEST_NOTICE], safe=""), 30, "/")
        return response

    def set_cookie(self, response: Response, name: str, value: str, seconds: int | None, path: str | None) -> None:
        """With no path, it belongs to the folder of this request, whatever prefix a proxy gives that."""
        plain = names_loopback(self.request) and not self.request.headers.get("origin", "").startswith("https:")
        response.set_cookie(name, value, seconds, path=path, secure=not plain, httponly=True, samesite="lax")
