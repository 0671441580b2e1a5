"""Measure every classifier on the public data, and write docs/accuracy.md."""
