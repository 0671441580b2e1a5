"""Rank the replies that a message could get."""

from threadline.engine.conversation.rank.replies import rank

__all__ = ["rank"]
