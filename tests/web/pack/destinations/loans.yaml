title: Your loans
examples: [show my loans, which books have I borrowed, list my loans]
answers:
  instruction:
    text: The desk can list your loans.
    handler: loans
