"""Signing in, and the accounts of staff."""
