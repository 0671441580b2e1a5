"""Live chat: the queue for a person, who is at the desk, and what visitors and staff say to each other."""
