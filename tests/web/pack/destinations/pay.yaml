title: Paying
examples: [pay now, I want to pay, take my payment]
answers:
  instruction:
    text: You can pay at the desk.
    handler: pay
