"""What the pages for answers, facts and hours have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from pathlib import Path
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from starlette.responses import Response

from threadline.engine.channels.console.section import Section
from threadline.engine.channels.console.visit import Visit
from threadline.engine.errors import ThreadlineError
from threadline.training.console.publishing.choosing import beside, chosen_pack, draft_of
from threadline.training.editing.content import Content, read
from threadline.training.editing.facts import label_of

T = TypeVar("T")

LARGE_FORM = 2 * 2**20  # An imported answer may have thousands of ways of asking.

section = Section(Path(__file__).parent)


@dataclass(frozen=True)
class Paged(Generic[T]):
    items: Sequence[T]
    number: int
    last: int
    total: int


def paged(visit: Visit, items: Sequence[T], size: int) -> Paged[T]:
    last = max(1, -(-len(items) // size))
    number = min(max(visit.number("page", 1), 1), last)
    return Paged(items[(number - 1) * size : number * size], number, last, len(items))


def drafted(visit: Visit) -> Content:
    """The content with this member's unpublished changes."""
    with draft_of(visit).opened() as folder:
        return read(folder)


def with_content(view: Callable[[Visit, Content], Response]) -> Callable[[Visit], Response]:
    """Give a view the draft's content, or offer to start one's own where all is built in."""

    @wraps(view)
    def offered(visit: Visit) -> Response:
        if chosen_pack(visit) is None:
            title, status = visit.path.partition("/")[0].capitalize(), 200 if visit.request.method == "GET" else 409
            return visit.page("publishing/none.html", status=status, title=title)
        return view(visit, drafted(visit))

    return offered


def show(
    visit: Visit, template: str, content: Content, error: ThreadlineError | None = None, **values: Any
) -> Response:
    status = getattr(error, "status", 400) if error else 200
    shared = {"content": content, "publishing": beside(visit), "link": partial(link, visit), "label_of": label_of}
    return visit.page(f"content/{template}.html", status=status, problem=str(error or ""), **shared, **values)


def link(visit: Visit, path: str, **query: object) -> str:
    """Within the same pack, where the bot has several."""
    wanted = {name: value for name, value in {**query, "pack": visit.text("pack")}.items() if value}
    return f"{path}?{urlencode(wanted)}" if wanted else path


def apply(visit: Visit, summary: str, edit: Callable[[Path], T]) -> T:
    """Add to the member's draft, and to the log if that changed anything."""
    draft = draft_of(visit)
    before = len(draft.changes())
    result = draft.apply(summary, edit)
    if len(draft.changes()) != before:
        visit.record(f"{summary} (in a draft)")
    return result


def saved(visit: Visit, path: str, done: str = "Saved", **query: object) -> Response:
    return visit.redirect(link(visit, path, **query), f"{done} in your draft. Visitors will see it once you publish.")


def preview(
    said: Sequence[tuple[str, str]] = (), problem: str = "", empty: Sequence[tuple[str, str]] = ()
) -> dict[str, object]:
    """What the bot will say, each under a caption, and the empty facts with their links. See static/content.js."""
    return {"said": said, "problem": problem, "empty": empty}
