"""The built-in library pack."""
