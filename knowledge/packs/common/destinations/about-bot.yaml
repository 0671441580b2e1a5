title: About this assistant
small_talk: true
examples:
  - help
  - help me
  - help please
  - menu
  - main menu
  - options
  - about
  - bot
  - chatbot
  - start
  - hlep
  - topics
answers:
  entity:
    - text: I'm an automated assistant, and I can help with {scope}. Ask in your own words, one question at a time.
      examples:
        - what can you do
        - what can you help me with
        - what can I ask you
        - what do you know about
        - what are you for
        - show me the topics
        - list the things you can do
        - what kind of questions do you answer
        - what is this chat for
        - wat can u do
        - how can you help me
        - give me some example questions
        - what subjects do you cover
        - which things you can help
        - I've never used this chat, what sort of stuff does it handle
        - what are your capabilities
        - is there anything you can't answer
        - what do you do exactly
        - how do I use this chat
        - what should I type here
        - show menu
        - what else can you do
  definition:
    - text: I'm an automated assistant, not a person. I can help with {scope}.
      examples:
        - who are you
        - what are you
        - what's your name
        - who am I talking to
        - who is this
        - are you human
        - are you a real person
        - are you a bot
        - is this a robot
        - am I chatting with a machine
        - r u real
        - is this automated
        - are you an AI
        - is this a live person or a computer
        - you are human or robot
        - introduce yourself
        - tell me about yourself
        - do you have a name
        - you sound like a bot
        - wait, is this an actual human typing
        - with whom am I speaking
        - are you a member of staff
        - are you alive
        - bot or human
    - text: I'm a program that matches your message to a set of answers written in advance and shows the closest one. I can misunderstand, so try other words if an answer doesn't fit.
      examples:
        - how do you work
        - are you chatgpt
        - where do your answers come from
        - do you make things up
        - are you a language model
        - how does this bot work
        - who writes your answers
        - can I trust what you say
        - are your replies scripted
        - do you ever get things wrong
        - how do you know all this
        - are these canned responses
        - who made you
        - do you actually understand me
        - is this generative ai
        - how were you programmed
