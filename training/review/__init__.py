"""Teach a pack from the messages that its bot declined, was unsure of or got wrong."""
