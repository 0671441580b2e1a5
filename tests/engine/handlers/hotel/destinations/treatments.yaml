examples: [which spa treatments are there, list the spa treatments, what does the spa offer, show me the spa menu, what treatments do you have, spa prices]
answers:
  entity: {text: Ask at the spa., handler: treatments}
