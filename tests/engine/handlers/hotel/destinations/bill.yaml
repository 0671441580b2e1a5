examples: [what is my bill, how much do I owe, show my balance, check my bill, what have I spent so far, show me my account]
answers:
  money: {text: Reception has your bill., handler: bill}
