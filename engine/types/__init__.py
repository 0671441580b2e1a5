"""The plain records that every part of the engine shares. They import nothing else of it."""
