"""Koha's REST API."""
