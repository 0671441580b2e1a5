"""Tune the reader. Only this package needs PyTorch, and nothing imports it at run time."""
