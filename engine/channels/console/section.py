"""A section of the console declares its routes, each with the least role that may use it."""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from starlette.responses import Response

from threadline.engine.channels.web.service import Service
from threadline.engine.staff.members import Role

if TYPE_CHECKING:
    from threadline.engine.channels.console.visit import Visit

View = Callable[["Visit"], Response | Awaitable[Response]]  # A plain function runs in a thread.
V = TypeVar("V", bound=View)

FORM_BYTES = 256 * 1024


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str  # beneath /console/, in Starlette's notation
    role: Role | None  # None is for signing in alone.
    view: View
    menu: str = ""  # its title in the menu, if it has a place there
    most_bytes: int = FORM_BYTES


@dataclass
class Section:
    """Its folder holds its templates, known as NAME/FILE, and `static/`, which is served at static/NAME/."""

    folder: Path
    header: str = ""  # a template that every page includes in its header
    chores: list[Callable[[Service], Coroutine[None, None, None]]] = field(default_factory=list)  # run in each worker
    endpoints: list[Endpoint] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.folder.name

    def get(self, path: str, role: Role | None, menu: str = "") -> Callable[[V], V]:
        """A route that changes nothing."""
        return self._adding(lambda view: Endpoint("GET", path, role, view, menu))

    def post(self, path: str, role: Role | None, most_bytes: int = FORM_BYTES) -> Callable[[V], V]:
        """A route that takes a form, with the page's token in its field `token` or the header X-Form-Token."""
        return self._adding(lambda view: Endpoint("POST", path, role, view, most_bytes=most_bytes))

    def _adding(self, endpoint: Callable[[View], Endpoint]) -> Callable[[V], V]:
        def add(view: V) -> V:
            self.endpoints.append(endpoint(view))
            return view

        return add
