small_talk: true
follows: tour
examples: [that sounds lovely]
answers: Enjoy it.
