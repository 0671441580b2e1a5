examples: [can I bring a bicycle]
answers:
  yesno: Bicycles go on the lower deck.
  money: A bicycle costs $2 each way.
