"""When the library is open."""
