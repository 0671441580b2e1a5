"""Guided troubleshooting: the guides, and the code that reads them."""
