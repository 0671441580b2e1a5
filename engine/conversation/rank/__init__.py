"""Rank the replies that a request could get."""
