"""Change a served pack: drafts, publishing and its history. Start with `drafts.py`."""
