"""Analysis, the classifiers, the turn and its channels. Knows no pack."""
