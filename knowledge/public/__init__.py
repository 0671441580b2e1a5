"""The modules that `threadline` offers to a pack's code. What their `__all__` lists is promised for good."""
