"""The staff console at /console: its frame, its guard, and the sections that need only the engine."""
