title: Your fine
examples: [what is my fine, do I have a fine, show me my fine]
answers:
  money:
    text: Your fine is $3.
    buttons:
      - {title: Pay my fine, payload: /pay}
