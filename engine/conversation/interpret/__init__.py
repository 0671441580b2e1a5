"""Tell what a message does in the conversation."""
