"""Teach a pack from the messages that its bot was unsure of."""
