"""The console's sections that read and change a pack."""
