title: Call waiting and three-way calls
examples:
  - call waiting
  - three-way calling
  - conference call
answers:
  instruction:
    - text: Call waiting beeps when a second call arrives, so you can put the first on hold and answer it. Manage it under your line's features at {account_url}.
      handler: about_feature
      examples:
        - tell me about call waiting
        - what is call waiting
        - do you offer call waiting
        - how does call waiting work
        - is there a way to know someone's ringing while I'm on a call
        - information about the call waiting service
        - is call waiting available for home phones
        - second incoming call
        - call wating
        - I miss calls whenever I'm already on the phone
        - when I am talk and other person call me, what happen
        - so like there's this beep when I'm chatting to someone
        - Hi, I spend hours on the phone with my sister. The surgery says they can never get through because I'm engaged. Is there something for that?
        - BT call waiting query
        - call hold feature
      follow_ups:
        - tell me more
        - what is it
        - how does it work
        - can I get it on a landline
        - explain it to me
        - what's the beep for
        - give me the basics
    - text: To add call waiting, turn it on under your line's features at {account_url}, or call {support_phone}. On a mobile, also switch it on in the phone's call settings.
      handler: add_feature
      examples:
        - add call waiting
        - turn on call waiting
        - activate call waiting on my landline
        - I want to be alerted to a second caller
        - please enable call waiting for my mobile
        - sign me up for call waiting
        - set it so callers don't get a busy signal when I'm talking
        - I wish to order the call waiting facility
        - put call waiting back on
      follow_ups:
        - add it
        - turn it on
        - I'd like that
        - put it on my line
        - go ahead and enable it
        - sign me up
        - yes activate it
        - can you start it for me
        - I want it on my mobile
    - text: To remove call waiting, turn it off under your line's features at {account_url}, or call {support_phone}. A second caller will then get voicemail or a busy tone.
      handler: remove_feature
      examples:
        - remove call waiting
        - cancel call waiting
        - turn off the beep for second calls
        - I don't want call waiting any more
        - deactivate call waiting for good
        - take call waiting off my account
        - I'd rather people got the engaged tone when I'm on a call
        - disable call waitng
      follow_ups:
        - remove it
        - turn it off
        - cancel that
        - I don't want it
        - take it off my line
        - get rid of it
        - disable it for good
        - I'd rather they got voicemail
        - deactivate please
    - text: To answer a waiting call on a mobile, tap Hold and Accept, then Swap to move between callers. On a landline, press the Flash or Recall button each time you want to switch.
      examples:
        - how do I answer a second call
        - switch between two calls
        - put one caller on hold and pick up the other
        - what is the flash button for
        - I keep hanging up on the first person when I take the other call
      follow_ups:
        - how do I switch between them
        - which button do I press
        - how do I get back to the first person
        - how do I pick up the second one
        - is it the Flash key
        - swapping callers?
    - text: For a three-way call on a mobile, ring the first person, tap Add Call, dial the second and tap Merge. On a landline, press Flash or Recall, dial the second person, then press it again.
      examples:
        - how do I make a three way call
        - merge two calls
        - add a third person to my phone conversation
        - I want to talk to my mum and brother at the same time
        - set up a conference call from my cell
        - "3 way"
      follow_ups:
        - how do I add a third person
        - can I join them together
        - what about three-way
        - I want all of us on together
        - where's Merge
        - conferencing on a landline?
    - text: To pause call waiting for one call, dial {waiting_pause_code} before the number. It comes back on when you hang up.
      examples:
        - disable call waiting for just one call
        - I have a phone interview and don't want beeps interrupting
        - code to suspend call waiting temporarily
        - call waiting keeps interrupting my fax
      follow_ups:
        - can I pause it for one call
        - just temporarily
        - what's the code for that
        - I don't want interruptions during my interview
        - is it *70
        - does it come back after I hang up
    - text: If call waiting or three-way calling fails, check that it is on at {account_url} and in the phone's settings. Turn off Do Not Disturb and any forwarding when busy, restart the phone, and call {support_phone} if it continues.
      examples:
        - call waiting isn't working
        - No Call Waiting Tone
        - MERGE CALLS GREYED OUT
        - second callers go straight to voicemail with no beep
        - Three-way call failure
        - Verizon call waiting fault
        - Call Waiting Issue
        - AT&T Three-Way Calling Complaint
      follow_ups:
        - it doesn't work
        - I don't hear a beep
        - it still won't merge
        - second callers go straight to voicemail
        - could Do Not Disturb be the cause
        - it's on but nothing happens
  money:
    - text: Call waiting is {waiting_price}. For a three-way call, you pay {waiting_three_way_price}.
      examples:
        - how much is call waiting
        - is three way calling free
        - do I pay for both legs of a conference call
        - call waiting monthly charge
        - is there a fee for merging calls
      follow_ups:
        - how much is it
        - is it free
        - does it cost extra
        - any monthly charge
        - do I pay for both calls
        - price?
  numeric:
    - text: A conference call can include {waiting_conference_limit}. Call waiting holds one call while you take another.
      examples:
        - how many people can join a conference call
        - maximum callers I can merge
        - can I do a four way call
        - how many calls can I have on hold
      follow_ups:
        - how many people
        - is there a limit
        - can I add a fourth
        - max participants?
        - there are five of us
        - can it hold two calls
  period:
    - text: Call waiting starts or stops {waiting_start_time}. A waiting call rings for {waiting_ring_time}.
      examples:
        - how soon will call waiting be active
        - how long do I have to answer a waiting call
        - when does call waiting start after ordering
        - how long does the second call ring
      follow_ups:
        - how long does it take
        - when will it start
        - how long will they wait
        - is it instant
        - how many seconds does it ring
        - activation time?
  yesno:
    - text: With call waiting, the second caller normally hears ordinary ringing, and only you hear the beep. The person on hold cannot hear your other conversation.
      examples:
        - can the other person hear the call waiting beep
        - does a second caller know I'm on the phone
        - can someone on hold hear my other call
        - what does a waiting caller hear
      follow_ups:
        - can they hear it
        - will they know I'm on another call
        - what do they hear
        - do they get a busy tone
        - is the held person able to listen
        - is the beep only on my end
    - text: To see whether you have call waiting, look under your line's features at {account_url}.
      handler: feature_status
      examples:
        - do I have call waiting on my line
        - is call waiting switched on for me
        - check whether call waiting is active on my account
        - is my call waiting on or off
        - have I got call waiting at the moment
      follow_ups:
        - do I have it
        - do I already have it
        - is it on now
        - is mine turned on
        - is it active
        - check my status
        - did I enable it before
        - I'm not sure it's on my line
  person:
    - text: Our support team can help with call waiting and three-way calls on {support_phone}, {support_hours}.
      examples:
        - who can help with call waiting
        - who do I ask about conference calling
        - support contact for three way calls
        - which department does call waiting
      follow_ups:
        - who do I contact
        - who can help with that
        - who should I ring about it
        - support hours?
        - I'd like to talk to a person
        - helpline number
