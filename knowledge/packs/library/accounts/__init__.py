"""Patrons' loans, holds and fines."""
