"""The handlers that the destinations name, one module a subject."""
