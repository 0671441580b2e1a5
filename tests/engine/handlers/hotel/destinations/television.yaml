examples: [the television is broken, my tv does not work, no picture on the tv, tv trouble, fix my television, the tv screen is black]
answers:
  instruction: {text: Call reception., handler: television}
