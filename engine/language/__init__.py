"""What is read from a text before any decision: words, tags, senses and a vector."""
