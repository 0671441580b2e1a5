# A destination is one subject. Its name is that of its file. The examples in these samples are model-written.
title: Opening hours
# Ways that people ask. Five to twenty, in different words, work well.
examples:
  - when are you open
  - opening hours
  - what time do you close today
  - are you open on Saturday
  - how early can I come in
  - is anyone there at the weekend
answers: We are open {opening_hours}, Monday to Friday, and closed at weekends.
