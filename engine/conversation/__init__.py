"""One turn of a conversation. Start with `turn.py`."""
