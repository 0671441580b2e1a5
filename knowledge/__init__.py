"""The pack format, its loaders and the built-in packs."""
