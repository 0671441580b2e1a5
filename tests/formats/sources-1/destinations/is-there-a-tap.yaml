# From faq.csv:3
title: Is there a tap?
examples:
  - Is there a tap?
answers: By each gate.
