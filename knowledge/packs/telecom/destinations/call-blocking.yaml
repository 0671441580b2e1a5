title: Blocking calls and spam
examples:
  - call blocking
  - spam calls
  - robocalls
other_questions:
  - "can blocked numbers leave a voicemail"
answers:
  instruction:
    - text: Call blocking stops calls from numbers you choose and filters out suspected spam. Manage it under your line's features at {account_url}; on a mobile you can also tap a number in your recent calls and choose Block.
      handler: about_feature
      examples:
        - tell me about call blocking
        - how does your spam filter for calls work
        - do you offer anything against junk calls
        - what is call barring
        - information on nuisance call protection
        - is there a call blocker for home phones
        - what does the robocall screening service do
        - nuisance callers
        - telemarketers won't leave me alone
        - scam likely keeps ringing
        - too many bad peoples calling me for sell things
        - ugh it's the car warranty people again like ten times a day
        - Hello, my mother is 86 and gets cold calls all day long. One nearly talked her out of her savings. What protection is there?
        - Constant Robocalls
        - UNWANTED TELEMARKETING CALLS
        - Nuisance calls on BT landline
        - Verizon spam call flood
        - Silent calls at night
        - QUILLNET ROBOCALL BLOCKING
        - nuisance calls on landline
        - orbalink spam filter for home phone
        - Telemarketers Calling Nightly
      follow_ups:
        - tell me more
        - how does it work
        - what is it
        - does it work on a landline
        - explain it to me
        - does it filter spam
        - where do I manage it
    - text: To add call blocking, turn it on under your line's features at {account_url}, or call {support_phone}. You can then list the numbers you do not want to hear from.
      handler: add_feature
      examples:
        - add call blocking
        - turn on the spam call filter
        - I want to block a number
        - block 555-0166 from ringing me
        - activate robocall protection
        - stop my ex from calling me
        - put a call blocker on my landline
        - sign me up for scam blocking
        - pls blok this caller
      follow_ups:
        - add it
        - turn it on
        - I want that
        - put it on my line
        - go ahead and set it up
        - sign me up
        - enable that
        - yes please activate
        - can you start it for me
    - text: To remove call blocking, turn it off under your line's features at {account_url}, or call {support_phone}. Callers that it was stopping will be able to reach you again.
      handler: remove_feature
      examples:
        - remove call blocking
        - turn off the spam call filter
        - cancel my call blocker subscription
        - I don't want calls screened any more
        - deactivate scam block
        - take nuisance call protection off my line
        - disable incoming call barring
        - let all calls through again
      follow_ups:
        - remove it
        - turn it off
        - cancel that
        - I no longer want it
        - take it off
        - how do I get rid of it
        - disable it
        - I want all calls to come through again
        - deactivate please
    - text: To unblock someone, delete their number from your blocked list at {account_url}. Check the blocked list on the phone itself too, as the two are separate.
      examples:
        - how do I unblock a number
        - I blocked my sister by accident
        - my doctor's calls are being rejected as spam
        - where is my blocked callers list
        - Genuine Calls Wrongly Blocked
      follow_ups:
        - how do I unblock someone
        - what if I block the wrong person
        - where can I see the list
        - my sister got blocked by accident
        - let one number back in
        - editing the list?
    - text: Spammers often fake a new number for each call, so some get past call blocking. Let unknown callers go to voicemail, never press a key when asked, and register at {blocking_registry} to cut down on sales calls.
      examples:
        - I blocked them and they still get through
        - Call Blocker Not Working
        - spam comes from a different number every time
        - how do I join the do not call list
        - your useless filter lets every scammer in
        - Spoofed Number Scam Calls
        - scam calls pretending to be the provider
      follow_ups:
        - they're still calling
        - it isn't working
        - why do they still get through
        - what else can I do
        - they use a new number each time
        - do not call registry?
        - it hasn't stopped them
    - text: Forward spam texts to {blocking_spam_text_number}, then block the sender and delete the message. Do not reply or open any link in it.
      examples:
        - how do I stop spam texts
        - report a phishing SMS
        - got a dodgy text about a parcel
        - junk messages keep arriving on my cell
      follow_ups:
        - what about texts
        - does it stop messages too
        - how do I report a text
        - I get junk SMS too
        - what's 7726
        - should I reply STOP
    - text: To reject callers who hide their number, dial {blocking_anonymous_code} or choose anonymous call rejection at {account_url}. Bear in mind that some doctors and hospitals call from withheld numbers.
      examples:
        - block private numbers
        - reject anonymous calls
        - stop withheld numbers ringing me
        - can I bar calls that say No Caller ID
        - Kestrel Cable Block Anonymous Callers
      follow_ups:
        - what about private numbers
        - and withheld ones
        - what if they hide their number
        - no caller ID ones?
        - reject anonymous callers
        - would my doctor still get through
  money:
    - text: Call blocking is {blocking_price}.
      examples:
        - how much is call blocking
        - is the spam filter free
        - do you charge to block a number
        - price of robocall protection
      follow_ups:
        - how much is it
        - is it free
        - is there a monthly fee
        - any charge
        - price?
        - will it add to my bill
  numeric:
    - text: You can block up to {blocking_limit} numbers on each line.
      examples:
        - how many numbers can I block
        - is there a limit on the block list
        - my blocked list says it is full
        - maximum number of barred callers
      follow_ups:
        - how many can I add
        - is there a limit
        - what's the maximum
        - can I list fifty
        - cap per line?
        - I have loads of numbers to add
  period:
    - text: A block takes effect {blocking_start_time} and lasts until you remove it.
      examples:
        - how long does a number stay blocked
        - do call blocks expire
        - how soon does blocking kick in
        - is blocking a caller permanent
      follow_ups:
        - how long does it last
        - when does it start
        - is it permanent
        - does it work straight away
        - will it expire
        - how soon does it kick in
  yesno:
    - text: Callers are not told that you have blocked them. {blocking_caller_hears}
      examples:
        - will someone know I blocked them
        - what does a blocked caller hear
        - does a person get notified when I bar their number
      follow_ups:
        - will they know
        - what do they hear
        - do they get notified
        - I don't want him to find out
        - does it say unavailable
    - text: To see whether you have call blocking, look under your line's features at {account_url}.
      handler: feature_status
      examples:
        - do I have call blocking on my line
        - is call blocking switched on for me
        - check whether the spam filter is active on my account
        - is my call blocking on or off
        - have I got the spam filter at the moment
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
    - text: Report threatening or harassing calls to the police, and call the emergency number if you are in danger. Note the dates and times, and ring us on {support_phone} for help with blocking or tracing them.
      examples:
        - who do I report harassing calls to
        - can you trace a malicious caller
        - someone keeps ringing and shouting abuse
        - who deals with prank phone calls
      follow_ups:
        - who do I report it to
        - should I tell the police
        - can they be traced
        - they're threatening me
        - this is harassment
        - I feel unsafe
