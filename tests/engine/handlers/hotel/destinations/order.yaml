examples: [order it, order the second one, I want to order a treatment, order the cheaper one, order them all, can I order that]
answers:
  instruction: {text: Order at the spa., handler: order}
