"""Tickets for staff, and telling them of each."""
