"""Threadline and Rasa 3.6 side by side."""
