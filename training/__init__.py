"""Fitting, the model cache, evaluation and replay."""
