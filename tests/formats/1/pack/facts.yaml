closing: five
contact: Ask at the front desk.
