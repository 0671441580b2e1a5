"""What came of a message, as staff count it. A turn's action alone would count "thanks" as a question answered."""

from collections.abc import Mapping
from typing import Any

from threadline.engine.types.knowledge import EMERGENCY

ANSWERED, UNSURE, DECLINED, HANDED_OVER = "answered", "unsure", "declined", "handed over"
SMALL_TALK, STEP = "small talk", "step"  # A step gives a detail, or otherwise steers what is under way.
QUESTIONS = (ANSWERED, UNSURE, DECLINED)
NO_SUBJECT = "oos"

# Each outcome is counted under its own name. So are these.
CONVERSATIONS, CONVERSATIONS_HANDED_OVER = "conversations", "conversations handed over"
RATINGS = {True: "helpful", False: "unhelpful"}


def columns(record: Mapping[str, Any]) -> dict[str, str]:
    """The plain columns beside a turn record's JSON. It may be the first release's, which has fewer fields."""
    return {
        "action": record["action"],
        "outcome": outcome(record),
        "subject": record.get("subject") or record["destination"],
        "basis": record.get("basis", "ranking"),
        "text": record["text"].replace("\0", ""),  # PostgreSQL cannot hold that character.
    }


def outcome(record: Mapping[str, Any]) -> str:
    action, steered = record["action"], _steered(record)
    if action == "handoff":  # After repeated misses the bot only offers a person. Taking the offer is steering.
        return DECLINED if record["destination"] == NO_SUBJECT and not steered else HANDED_OVER
    if steered:
        return STEP
    if action == "clarify":
        return UNSURE
    if action == "decline":
        return DECLINED
    return SMALL_TALK if _is_small_talk(record) else ANSWERED


def _steered(record: Mapping[str, Any]) -> bool:
    if "basis" in record:
        return record["basis"] == "steering"
    return len(record["ranking"]) == 1  # The first release ranked nothing else for such a message.


def _is_small_talk(record: Mapping[str, Any]) -> bool:
    """Older records do not say, but all of the common pack is small talk, emergencies apart."""
    destination = record["destination"]
    return record.get("small_talk") or (destination.startswith("common/") and destination != EMERGENCY)
