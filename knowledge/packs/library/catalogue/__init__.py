"""The catalogue: its records, where they come from and how they are searched."""
