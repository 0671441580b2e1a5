"""What came of a message, as staff count it. A turn's action alone would count "thanks" as a question answered."""

from collections.abc import Mapping
from typing import Any

from threadline.engine.language.english import sentences
from threadline.engine.types.knowledge import EMERGENCY

ANSWERED, UNSURE, DECLINED, HANDED_OVER = "answered", "unsure", "declined", "handed over"
SMALL_TALK, STEP = "small talk", "step"  # A step picks a choice, gives a detail, or steers what is under way.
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
        "basis": basis_of(record),
        "text": record["text"].replace("\0", ""),  # PostgreSQL cannot hold that character.
    }


def outcome(record: Mapping[str, Any]) -> str:
    action, basis = record["action"], basis_of(record)
    if action == "handoff":  # After repeated misses the bot only offers a person. Taking the offer is steering.
        return DECLINED if record["destination"] == NO_SUBJECT and basis != "steering" else HANDED_OVER
    if basis == "steering":
        return STEP
    if action == "clarify":
        return UNSURE
    if action == "decline":
        return DECLINED
    if basis == "pick":
        return STEP
    return SMALL_TALK if _is_small_talk(record) else ANSWERED


def hands_over(record: Mapping[str, Any]) -> bool:
    """A question that was declined may also have put its asker in the queue for a live chat."""
    return record["action"] == "handoff" and (outcome(record) == HANDED_OVER or sentences.QUEUED in record["reply"])


def basis_of(record: Mapping[str, Any]) -> str:
    """The first release recorded none, but where the user picked or steered it ranked one destination, as certain."""
    if record.get("subject") is not None:
        return record["basis"]
    certain = [ranked["probability"] for ranked in record["ranking"]] == [1]
    return "steering" if certain else record.get("basis", "ranking")


def _is_small_talk(record: Mapping[str, Any]) -> bool:
    """Older records do not say, but all of the common pack is small talk, emergencies apart."""
    destination = record["destination"]
    return record.get("small_talk") or (destination.startswith("common/") and destination != EMERGENCY)
