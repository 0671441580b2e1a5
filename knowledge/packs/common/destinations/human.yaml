title: Talk to a person
small_talk: true
examples:
  - human
  - agent
  - operator
  - representative
  - live agent
  - real person
  - live chat
  - a person please
  - human please
  - rep
  - advisor
  - AGENT NOW
  - customer service
  - reprsentative
  - live person
answers:
  instruction:
    - text: I'm an automated assistant, but you can reach a person directly. {contact}
      handler: hand_off
      examples:
        - I want to talk to a human
        - can I speak to someone
        - let me talk to a real person
        - connect me to an agent
        - transfer me to a person
        - put me through to somebody
        - get me a human
        - I need an actual human being
        - speak to an advisor
        - talk to agent
        - I don't want to talk to a bot
        - stop with the robot answers and get me a person
        - this bot is useless, I want a human
        - you're not understanding me, I need someone real
        - is there a person I can chat with
        - how do I reach a real person
        - I would prefer to speak with a member of staff
        - please I want speak with human
        - can i tlak to a person
        - could you hand me over to a colleague
        - escalate this to a human
        - I want a supervisor
        - let me speak to your manager
        - um yeah can I just talk to somebody
        - is any human available right now
        - switch me to live support
        - I've been going round in circles for ten minutes. Please just let me talk to someone.
        - Hi, my situation is a bit complicated and I think it needs a person. Is that possible?
        - no more automated replies
        - how do I get past the bot
        - give me someone with a pulse
        - I'd rather explain this to a person
        - kindly direct me to a human representative
        - are there any real people working this chat
        - need 2 speak 2 someone
        - I want to talk to someone who can actually help
        - may I chat with a live operator
        - somebody real please
        - I'd like to talk to a librarian
        - let me chat to a librarian
        - connect me with a librarian
        - put a librarian on this chat
        - is there a librarian here I could speak to right now
        - could I ask a real librarian instead of the bot
        - ask a librarian
        - can I chat with someone at reference
        - transfer me to the help desk
        - connect me to whoever is on the front desk
      follow_ups:
        - how do I reach them
        - how do I do that
        - just put me through
        - what's their number
        - can I email them
        - when are they available
    - text: I can't transfer this chat to a person. {contact}
      handler: hand_off
      examples:
        - can someone call me back
        - have a person ring me
        - I want a callback from a human
        - please ask somebody to contact me
        - can I leave a message for a person
        - pass this chat on to a human
        - will a real person read this
        - is a human going to join this chat
        - how long until an agent picks up
        - am I in the queue for an agent
        - I'm still waiting for a human
        - get someone to email me
        - forward my message to your staff
        - request a call back
      follow_ups:
        - is someone coming
        - how long will I wait
        - can they call me
        - have you told them
        - are you transferring me
