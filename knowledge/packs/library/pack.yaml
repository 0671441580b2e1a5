# A university library that does not exist. Its examples, answers and facts are model-written.
format: 1
name: library
title: Example University Library
demonstration: true
suggestions:
  - When is the library open?
  - Can I print here?
  - How do I book a study room?
  - How do I renew a book?
