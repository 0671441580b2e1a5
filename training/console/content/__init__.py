"""Answers, facts and hours."""
