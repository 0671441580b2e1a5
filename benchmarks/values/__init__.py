"""How many ordinary answers the value readers read, ask about or misread."""
