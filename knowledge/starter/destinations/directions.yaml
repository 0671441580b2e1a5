title: Finding us
examples:
  - where can I find you
  - what is your address
  - how do I get to your building
  - directions please
  - which street are you on
  - where are you located
answers:
  location: We are at {address}.
