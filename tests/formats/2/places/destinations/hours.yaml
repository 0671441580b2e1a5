examples: [when are you open]
answers: We are open {hours}.
