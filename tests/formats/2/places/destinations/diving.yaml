place: Diving School
examples: [how deep is the pit]
answers: Five metres.
