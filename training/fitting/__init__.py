"""One module for each trained part of `engine.classifiers`."""
