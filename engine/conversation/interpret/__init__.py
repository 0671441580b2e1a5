"""Tell what a message does in the conversation."""

from engine.conversation.interpret.controls import interpret

__all__ = ["interpret"]
