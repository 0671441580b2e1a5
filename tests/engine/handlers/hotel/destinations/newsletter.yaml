examples: [subscribe to the newsletter, send me your newsletter, add me to the mailing list, I want the newsletter, newsletter subscription, join the mailing list]
answers:
  instruction:
    text: Thank you, {name}. We will write to {email} {often}.
    details:
      name: What is your name?
      email: {ask: 'What is your e-mail address?', kind: email}
      often: {ask: 'How often?', choices: [weekly, monthly]}
