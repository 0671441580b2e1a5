"""The draft and its publishing."""
