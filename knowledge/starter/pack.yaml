# First questions that the web page offers.
suggestions:
  - When are you open?
  - Where can I find you?
  - Can I book a meeting room?
