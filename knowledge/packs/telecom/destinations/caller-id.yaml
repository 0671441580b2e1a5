title: Caller ID
examples:
  - caller ID
  - caller display
  - calling line identification
answers:
  instruction:
    - text: Caller ID shows who is calling before you answer, and shows your number to the people you ring. Manage it under your line's features at {account_url}, or dial {callerid_hide_code} before a number to hide yours for that call.
      handler: about_feature
      examples:
        - tell me about caller ID
        - what is caller display
        - how does caller identification work
        - do you offer caller ID on landlines
        - is there a service that shows who's ringing
        - info on number display please
        - does caller ID show names as well as numbers
        - number display
        - question about what shows up when I ring people
        - caler id
        - CLI presentation
        - I want see who is call me before I take phone
        - er, the thing where the name pops up when it rings
        - Good afternoon. I bought a cordless phone with a little screen. My neighbour says it can show who is ringing, and I'd like to know more.
        - Sky Talk Caller Display
        - caller name service
      follow_ups:
        - tell me more
        - what is it
        - how does it work
        - is it available for my line
        - explain it to me
        - what does it display
        - give me the basics
    - text: To add caller ID, turn it on under your line's features at {account_url}, or call {support_phone}. A landline needs a handset with a display.
      handler: add_feature
      examples:
        - add caller ID
        - turn on caller display
        - I want incoming numbers shown on my home phone
        - activate caller identification
        - please put caller ID on my account
        - sign me up for caller name display
        - order caller ID for the landline
        - enable number display for incoming calls
      follow_ups:
        - add it
        - turn it on
        - I'd like that
        - put it on my phone
        - okay set it up
        - sign me up
        - enable that
        - yes activate it
        - can you start it on my landline
    - text: To remove caller ID, turn it off under your line's features at {account_url}, or call {support_phone}. You will no longer see who is calling.
      handler: remove_feature
      examples:
        - remove caller ID
        - cancel caller display
        - I don't want to pay for caller ID any more
        - take caller identification off my line
        - drop the caller name feature
        - deactivate the caller ID service
        - unsubscribe from number display
        - get rid of caller ID on the house phone
      follow_ups:
        - remove it
        - cancel that
        - take it off
        - I don't need it any more
        - turn it off
        - how do I drop it
        - disable it
        - I don't care to see who's ringing
        - deactivate please
    - text: To hide your number for one call, dial {callerid_hide_code} before the number. To hide it on every call, choose that in your mobile's call settings or at {account_url}.
      examples:
        - how do I hide my number
        - make a private call
        - withhold my number when I ring out
        - block my caller ID
        - I don't want clients seeing my personal cell when I phone them
        - call someone anonymously
        - what's the code to show up as unknown
      follow_ups:
        - how do I hide mine
        - can I do it for just one call
        - what about for every call
        - what's the code
        - I want to call anonymously
        - is it *67
        - withholding my number?
    - text: If your calls show as private, turn on Show My Caller ID in the phone's call settings and check that your number is not withheld at {account_url}. To show it for just one call, dial {callerid_show_code} first.
      examples:
        - my number comes up as private when I call people
        - unhide my number
        - friends don't answer because I appear as unknown
        - stop withholding my number
        - Outgoing Number Showing As Withheld
      follow_ups:
        - how do I show it again
        - how do I undo that
        - mine comes up as private
        - people say I appear as unknown
        - unhide me
        - can I stop withholding
    - text: You can change the name shown with your calls under caller ID at {account_url}. If someone has you saved in their contacts, their phone shows that name instead.
      examples:
        - change my caller ID name
        - WRONG NAME ON CALLER ID
        - my calls show my ex husband's name
        - I want my business name displayed when I phone customers
        - Previous owner's name on outgoing calls
      follow_ups:
        - how do I change the name
        - it shows the wrong name
        - can it show my company
        - my ex's name comes up when I ring people
        - editing the display name?
        - can I use a nickname
    - text: If caller ID shows nothing, check that it is on at {account_url} and restart the phone; on a landline, wait for the second ring and try fresh batteries. Callers who withhold their number will still show as private.
      examples:
        - caller ID isn't working
        - every incoming call says unknown
        - Caller Display Blank
        - Incoming numbers not displayed
        - I pay for caller ID and the screen shows nothing, ridiculous
        - Caller ID Problem
        - Comcast caller ID complaint
      follow_ups:
        - it isn't working
        - it still says unknown
        - nothing shows on the screen
        - the display is blank
        - incoming numbers don't appear
        - could it be the batteries
  money:
    - text: Caller ID is {callerid_price}. You can hide your own number {callerid_hide_price}.
      examples:
        - how much is caller ID
        - is caller display free
        - do you charge for withholding my number
        - monthly price for caller name
      follow_ups:
        - how much is it
        - is it free
        - does that cost extra
        - any monthly charge
        - do I pay to withhold
        - price?
  period:
    - text: Caller ID starts or stops {callerid_start_time}. A new display name can take {callerid_name_time} to reach other networks.
      examples:
        - how long until caller ID starts working
        - when will my new caller name show
        - how many days does a caller ID update take
        - is caller display active straight away
      follow_ups:
        - how long does it take
        - when will it show
        - is it immediate
        - when will the new name appear
        - it's been two days
        - activation time?
  definition:
    - text: Spoofing is when a caller fakes the number or name shown on caller ID. If yours is being used, it rarely means your phone was hacked, and it usually stops within days.
      examples:
        - what is caller ID spoofing
        - strangers say I called them but I never did
        - can the displayed number be faked
        - someone is using my number as their caller ID
      follow_ups:
        - what is spoofing
        - can it be faked
        - can I trust what it shows
        - strangers say I rang them
        - someone's using my number
        - does that mean I'm hacked
  yesno:
    - text: Hiding your caller ID works for ordinary voice calls. Emergency services and some toll-free numbers can still see it, and texts always show it.
      examples:
        - can emergency services see a withheld number
        - does hiding caller ID work for texts
        - is my number truly hidden when I call privately
        - can toll free lines see my hidden number
      follow_ups:
        - does it work for texts
        - can anyone still see it
        - is it completely private
        - would 911 see it
        - toll-free lines?
        - am I hidden when I message
    - text: To see whether you have caller ID, look under your line's features at {account_url}.
      handler: feature_status
      examples:
        - do I have caller ID on my line
        - is caller ID switched on for me
        - check whether caller display is active on my account
        - is my caller ID on or off
        - have I got caller display at the moment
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
    - text: Our support team can help with caller ID on {support_phone}, {support_hours}.
      examples:
        - who do I contact about caller ID
        - who can correct my caller name listing
        - which team looks after caller display
        - caller ID support number
      follow_ups:
        - who do I contact
        - who can fix that
        - who should I ring about it
        - support hours?
        - I'd like to talk to a person
        - helpline number
