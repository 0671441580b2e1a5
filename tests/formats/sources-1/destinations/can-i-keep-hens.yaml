# From faq.csv:2
title: Can I keep hens?
examples:
  - Can I keep hens?
answers: Up to four.
