"""Live chat on a running server: news for its sockets, and the turns of a visitor who may get a person."""
