title: Opening hours
examples: [when are you open, what time do you close, opening hours, are you open on Sunday]
answers: We are open from nine to five.
