"""Dialogflow ES exports."""
