title: Voicemail
examples:
  - voicemail
  - answerphone
  - voice mailbox
other_questions:
  - "the voicemail icon won't go away"
answers:
  instruction:
    - text: Voicemail takes a message when you cannot answer. Dial {voicemail_number} from your phone to set it up or listen, and manage it under your line's features at {account_url}.
      handler: about_feature
      examples:
        - tell me about voicemail
        - how does voicemail work
        - do you offer an answering service for landlines
        - what features does your voice mailbox have
        - information on the answerphone service
        - is voicemail available on prepaid
        - what is voicemail
        - answering service
        - voice mail help
        - vocemail
        - people want leave me voice message when I not answer
        - uh it's about the thing that picks up when I don't
        - message minder
        - "1571 service"
      follow_ups:
        - tell me more
        - how does it work
        - what does it do
        - is it available on my line
        - explain it to me
        - give me the basics
        - where do I manage it
    - text: To add voicemail, turn it on under your line's features at {account_url}, or call {support_phone}. Then dial {voicemail_number} to choose a PIN and record a greeting.
      handler: add_feature
      examples:
        - add voicemail
        - set up my voicemail
        - activate the answerphone
        - turn on voice mail for my home phone
        - I want a mailbox so callers can leave messages
        - please enable voicemail on my number
        - sign me up for voicemail
        - callers are told my mailbox has not been set up
        - Hello, I'm applying for jobs and can't take calls during my shift. I need recruiters to be able to leave a message. Could you help?
      follow_ups:
        - add it
        - set it up
        - turn it on
        - I'd like that
        - put it on my line
        - sign me up
        - enable that
        - yes activate it
        - can you start it for me
    - text: To remove voicemail, turn it off under your line's features at {account_url}, or call {support_phone}. Listen to any messages you need first, as they may be deleted with the mailbox.
      handler: remove_feature
      examples:
        - remove voicemail
        - turn off my answerphone
        - cancel voice mail
        - I don't want people leaving messages
        - deactivate my mailbox
        - I have my own answering machine so take yours off
        - disable voicemail completely
        - get rid of voicemail on the landline
      follow_ups:
        - remove it
        - turn it off
        - cancel that
        - I don't want it any more
        - take it off
        - how do I disable it
        - deactivate please
        - I'd rather it just rang out
        - can I get rid of it
    - text: To reset your voicemail PIN, sign in at {account_url} and open voicemail under your line's features, or call {support_phone}. Choose a PIN that is hard to guess, and do not share it here.
      examples:
        - forgot my voicemail password
        - reset voicemail PIN
        - Locked Out Of Mailbox
        - it wants a passcode before playing my messages
        - change the code for my answerphone
      follow_ups:
        - I forgot the PIN
        - it's asking for a password
        - how do I reset it
        - I'm locked out of the mailbox
        - new passcode please
        - can I change the PIN online
    - text: To change your voicemail greeting, dial {voicemail_number} and choose greetings from the menu. Record your message, listen back and save it.
      examples:
        - change my voicemail greeting
        - record a new outgoing message
        - put an out of office on my answerphone
        - my mailbox still plays my maiden name
      follow_ups:
        - how do I change the greeting
        - can I record my own
        - how do I redo the recording
        - I want a personal message
        - it still plays my old intro
        - updating what callers hear?
    - text: If voicemail is not working, dial {voicemail_number} and delete old messages in case the mailbox is full. Then check that calls are not forwarded elsewhere and restart the phone; if the fault stays, call {support_phone}.
      examples:
        - voicemail isn't working
        - VOICEMAILS ARRIVING DAYS LATE
        - Missing Voicemail Notifications
        - nobody can leave me a message and I'm losing business
        - Visual voicemail unavailable error
        - Voicemail Problem
        - O2 voicemail complaint
        - Cricket Voice Mail Issue
      follow_ups:
        - it's not working
        - I'm not getting the messages
        - callers can't leave anything
        - it never picks up
        - I get an error when I dial in
  numeric:
    - text: To hear your voicemail, dial {voicemail_number} from your own phone. From another phone, {voicemail_remote_steps}.
      examples:
        - what number do I dial for voicemail
        - how do I listen to my voice messages
        - check my mailbox from another phone
        - voicemail access number
        - play my answerphone messages
      follow_ups:
        - what number do I call
        - how do I listen to them
        - and from a different phone
        - is it *86
        - play my messages
        - I'm away from my phone and need to check
    - text: Your voicemail holds {voicemail_capacity}. When it is full, delete some so that callers can leave more.
      examples:
        - how many voicemails can I store
        - mailbox full
        - voicemail storage limit
        - what's the longest voice message someone can leave
      follow_ups:
        - how many does it hold
        - is there a limit
        - what if it fills up
        - capacity?
        - how long can each message be
        - is 40 the max
  money:
    - text: Voicemail is {voicemail_price}.
      examples:
        - how much is voicemail
        - do I pay to listen to my messages
        - is the answerphone free
        - visual voicemail price
      follow_ups:
        - how much is it
        - is it free
        - is there a charge
        - monthly fee?
        - do I pay to listen
        - will it add to my bill
  period:
    - text: Voicemail messages are kept for {voicemail_retention}. Deleted ones usually cannot be recovered, so make a copy of any you treasure.
      examples:
        - how long are voicemails kept
        - do saved voice messages expire
        - can I get back a deleted voicemail
        - I want to keep my late father's voicemail forever
      follow_ups:
        - how long are they kept
        - do they get deleted
        - can I get one back
        - I erased one by accident
        - do they expire
        - I want to keep my dad's message forever
    - text: Your phone rings for {voicemail_ring_time} before voicemail answers. You can change that in the voicemail settings at {account_url}.
      examples:
        - how long does it ring before voicemail
        - answerphone cuts in too quickly
        - increase the number of rings before voicemail
        - extend ring time
      follow_ups:
        - how long before it picks up
        - can I make it ring longer
        - how many rings
        - it cuts in too fast
        - ring time?
        - can I set it to 15 seconds
  definition:
    - text: Visual voicemail lists your messages on the phone's screen, so you can play or delete them in any order without dialling in. {voicemail_visual_policy}
      examples:
        - what is visual voicemail
        - can I read my voicemails as text
        - do you have voicemail transcription
        - see voice messages in a list on my iPhone
      follow_ups:
        - what's the visual one
        - can I read them instead
        - is there an app for it
        - can I see them in a list
        - transcripts?
        - I'd like to skip dialling in
  person:
    - text: Our support team can help with voicemail on {support_phone}, {support_hours}.
      examples:
        - who do I contact about voicemail
        - who can fix my mailbox
        - voicemail support line
        - which team handles answerphone faults
      follow_ups:
        - who do I contact
        - who can help with it
        - who should I ring about that
        - support hours?
        - I'd like to talk to a person
        - helpline please
  yesno:
    - text: To see whether you have voicemail, look under your line's features at {account_url}.
      handler: feature_status
      examples:
        - do I have voicemail on my line
        - is voicemail switched on for me
        - check whether the answerphone is active on my account
        - is my voicemail on or off
        - have I got the answerphone at the moment
      follow_ups:
        - do I have it
        - do I already have it
        - is it on now
        - is mine turned on
        - is it active
        - check my status
        - did I enable it before
        - I'm not sure it's on my line
