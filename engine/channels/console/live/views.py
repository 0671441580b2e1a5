"""The desk's JSON: what its scripts draw."""

from typing import Any

from threadline.engine.live.chats import Chat
from threadline.engine.live.log import LiveMessage
from threadline.engine.live.overview import Brief, Overview, Transcript
from threadline.engine.staff.members import Member
from threadline.engine.storage.records import StoredTurn

Json = dict[str, Any]

LONGEST_PREVIEW = 140


def desk(overview: Overview, member: Member, now: float) -> Json:
    available = [one for one in overview.staff.values() if one.available]
    return {
        "revision": overview.revision,
        "available": any(one.name == member.name for one in available),
        "colleagues": [{"name": one.name, "shown": one.shown} for one in available if one.name != member.name],
        "chats": [_brief(brief, member, now) for brief in overview.chats],
    }


def chat(transcript: Transcript, member: Member) -> Json:
    lines: list[Json] = []
    titles: dict[str, str] = {}  # of the buttons so far, by payload
    for line in transcript.lines:
        if isinstance(line, LiveMessage):
            lines.append(_message(line))
        else:
            lines += _turn(line, titles)
            titles |= {button.payload: button.title for button in line.turn.buttons}
    return _chat(transcript.chat, member) | {"lines": lines}


def _chat(chat: Chat, member: Member) -> Json:
    return {
        "number": chat.number,
        "revision": chat.revision,
        "state": chat.state,
        "since": chat.since,
        "mine": chat.member == member.name,
        "shown": chat.shown,
        "passed_by": chat.passed_by,
        "visitor": chat.visitor,
    }


def _brief(brief: Brief, member: Member, now: float) -> Json:
    latest = brief.latest if brief.chat.member else None  # Otherwise it is from an earlier chat.
    return _chat(brief.chat, member) | {
        "seconds": max(0, round(now - brief.chat.since)),
        "preview": (latest.text if latest else brief.question)[:LONGEST_PREVIEW],
        "unanswered": latest.id if latest and latest.author == "visitor" else None,
    }


def _message(message: LiveMessage) -> Json:
    line = {"key": f"m{message.id}", "author": message.author, "name": message.name, "text": message.text}
    own = {"id": message.id, "sent_as": message.sent_as} if message.author == "staff" else {}
    return line | own | {"at": message.at}


def _turn(stored: StoredTurn, titles: dict[str, str]) -> list[Json]:
    said = titles.get(stored.turn.text, stored.turn.text)
    return [
        {"key": f"q{stored.seq}", "author": "visitor", "text": said, "at": stored.at},
        {"key": f"a{stored.seq}", "author": "bot", "text": stored.turn.reply, "at": stored.at},
    ]
