"""What the handlers share: the customer, their lines, and how to put things in words."""
