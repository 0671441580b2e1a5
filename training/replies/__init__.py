"""Fit the weights that rank replies, on lessons that say which answer each message should get."""
