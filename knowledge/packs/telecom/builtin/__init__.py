"""The built-in billing system, which holds demonstration accounts."""
