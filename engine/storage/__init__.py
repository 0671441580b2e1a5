"""The database, and what the engine keeps in it."""
