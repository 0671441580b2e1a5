examples: [I want to pay, make a payment, pay 20 dollars, let me pay now, take a payment from me, pay $50]
answers:
  instruction: {text: Pay at reception., handler: pay}
