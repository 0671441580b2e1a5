"""A simulated customer, who changes their mind, asks on the side, and says yes to whatever is put to them."""
