"""Read the pages and documents beneath a web address."""
