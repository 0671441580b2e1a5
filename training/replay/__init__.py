"""Replay logged dialogues through a bot, and report on it."""
