"""Turn the files that library systems export into records."""
