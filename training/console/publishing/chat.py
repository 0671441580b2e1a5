"""The test chat that stands beside the forms."""

from starlette.responses import JSONResponse, Response

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.conversation.turn import checked
from threadline.training.console.publishing.choosing import draft_of
from threadline.training.console.publishing.section import section
from threadline.training.console.publishing.showing import live_state, progress, runtime
from threadline.training.editing.jobs import Job, Status
from threadline.training.editing.trying import Agents, Chat, chat_of, say, start_again

agents = Agents()


@section.get("publish/chat", "editor")
def so_far(visit: Visit) -> Response:
    return _shown(chat_of(draft_of(visit)))


@section.post("publish/chat", "editor")
def send(visit: Visit) -> Response:
    """Gives the progress until the draft is learned, and the page asks again. With no text it only prepares."""
    draft, text = draft_of(visit), checked(visit.text("text"))
    unchanged = not draft.changes() and live_state(visit, draft.own) == "live"
    agent = agents.ready(draft, runtime(visit).agent if unchanged else None)
    if not isinstance(agent, Status):
        return _shown(say(draft, agent, text, visit.text("shown")[:200]) if text else chat_of(draft))
    if agent.state == "failed":
        Job(draft, "learn").forget()  # The next message tries again.
        raise PageError(409, f"Your changes could not be tried. {agent.words}")
    return progress(agent)


@section.post("publish/chat/again", "editor")
def again(visit: Visit) -> Response:
    start_again(draft_of(visit))
    return _shown(Chat())


def _shown(chat: Chat) -> Response:
    return JSONResponse({"state": "done"} | chat.model_dump(mode="json", include={"exchanges"}))
