"""Measure the three classifiers on labelled files, as the bot runs them and as the theses published them."""
