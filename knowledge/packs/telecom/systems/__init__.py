"""What the handlers need from a telephone company's own systems."""
