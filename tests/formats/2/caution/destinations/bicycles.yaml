examples: [can I bring a bicycle]
answers: Bicycles travel free.
