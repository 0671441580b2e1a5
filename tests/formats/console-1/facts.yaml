# Made up.
price: $2
floor: first
