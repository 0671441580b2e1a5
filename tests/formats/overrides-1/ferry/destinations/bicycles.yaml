examples: [can I bring a bicycle, bikes on board]
answers:
  yesno: Bicycles are welcome on every crossing.
  money:
    - text: A bicycle costs £2.
      examples: [what is the fare for a bicycle, bike price]
      follow_ups: [is it dear]
  location:
    - text: Leave it on the car deck.
      examples: [where do I put my bike]
