"""All that the engine knows of English: its word lists, its patterns and its own sentences."""
