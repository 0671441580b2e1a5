"""The library pack's handlers. They read what the patron said, and leave the data to the packages beside them."""
