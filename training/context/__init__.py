"""Fit the context weights that ship in training/lessons. Run as `python -m threadline.training.context.fit`."""
