"""From a patron's words to records, and from records to words."""
