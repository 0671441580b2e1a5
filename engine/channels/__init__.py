"""The ways people reach a bot."""
