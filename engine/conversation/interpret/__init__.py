"""Tell what a message does in the conversation."""

from threadline.engine.conversation.interpret.controls import interpret

__all__ = ["interpret"]
