"""Find what would hurt a pack in use."""
