"""Rank the replies that a message could get."""

from engine.conversation.rank.replies import rank

__all__ = ["rank"]
