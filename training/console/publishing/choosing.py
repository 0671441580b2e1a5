"""Which pack a member of staff is editing, and what other sections' pages need to show about its draft."""

from typing import Any

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.training.editing.drafts import Draft
from threadline.training.editing.own import OwnPack, own_packs

COOKIE = "threadline_editing"


def chosen_pack(visit: Visit) -> OwnPack | None:
    """The one that the request names as `pack`, or was last chosen, or comes first. None if all are built in."""
    packs = own_packs(visit.service.bot)
    wanted = visit.text("pack") or visit.request.cookies.get(COOKIE)
    return next((own for own in packs if own.key == wanted), packs[0] if packs else None)


def draft_of(visit: Visit) -> Draft:
    own = chosen_pack(visit)
    if own is None:
        raise PageError(409, "This bot has only built-in content, which cannot be changed. Start your own first.")
    return Draft(own, visit.member.name)


def beside(visit: Visit) -> dict[str, Any]:
    """Give this to a page as `publishing`, for publishing/bar.html and publishing/test-chat.html."""
    draft, packs = draft_of(visit), own_packs(visit.service.bot)
    choices = [(own.key, own.pack().title) for own in packs] if len(packs) > 1 else []
    return {"count": len(draft.changes()), "key": draft.own.key, "choices": choices, "writable": draft.own.writable}
