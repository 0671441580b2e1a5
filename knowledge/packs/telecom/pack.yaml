# A telephone company that does not exist. Its examples, answers and facts are model-written.
format: 2
name: telecom
title: Example Telecom
demonstration: true
suggestions:
  - Why is my bill higher?
  - Will my phone work abroad?
  - My internet is down
  - Which plans do you have?
settings:
  time_zone: America/New_York
