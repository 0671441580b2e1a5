examples: [book a guided tour, I want a tour, can a guide show us round]
answers:
  any:
    text: A tour of the {wing} for {people} starts in the hall.
    details:
      wing: {ask: 'Which wing?', choices: [fossils, paintings]}
      people: {ask: 'For how many people?', kind: number}
