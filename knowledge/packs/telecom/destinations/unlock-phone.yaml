title: Unlocking a phone or SIM
examples:
  - unlock phone
  - network unlock
  - carrier lock
other_questions:
  - "can a former customer get a handset unlocked"
  - "can you unlock a second hand phone"
  - "are your phones sold unlocked"
answers:
  instruction:
    - text: To unlock your phone for other networks, request it at {unlock_url} with the phone's IMEI, which you can see by dialling *#06#. If instead your SIM is asking for a PUK, that code is at {account_url}.
      examples:
        - how do I unlock my phone
        - I need a network unlock code
        - please unlock my Samsung so I can use another carrier
        - submit an unlock request
        - want my handset unlocked before I sell it
        - I want to put a local SIM in when I travel but the phone's locked
        - remove the SIM restriction from my iPhone
        - unlocking
        - SIM lock
        - unlok my mobile
        - my phone is close for other company card, please open
        - so um I think my phone's like tied to you guys
        - Hi, I'm giving my old iPhone to my niece. She's with a different provider and it won't take her SIM. What can we do?
        - AT&T Device Unlock
        - LOCKED HANDSET
        - Vodafone NUC request
        - phone tied to one network
      follow_ups:
        - how do I do it
        - unlock it please
        - where do I request it
        - how do I get the code
        - I'd like to apply
        - how do I find the IMEI
        - free it up for other networks
    - text: If your SIM asks for a PUK, get the 8-digit code at {account_url} or on {support_phone}, enter it and choose a new SIM PIN. Do not guess, as ten wrong tries disable the SIM for good.
      examples:
        - I need my PUK code
        - phone says enter PUK
        - SIM blocked after three wrong PINs
        - my toddler pressed buttons and now the SIM is locked
        - where do I find the puk
        - PUK Code Needed Urgently
        - forgot my SIM PIN
      follow_ups:
        - it's asking for a PUK
        - where do I find that code
        - my SIM is blocked
        - what if I enter it wrong
        - I got the PIN wrong three times
        - two attempts left
        - give me the PUK
    - text: Once an unlock is approved, put in the other network's SIM and connect to wifi. An iPhone unlocks by itself; an Android phone may ask for the unlock code or have an unlock option in its settings.
      examples:
        - where do I type the unlock code
        - unlock approved, what next
        - how to finish unlocking an iPhone
        - got the unlock email and don't know what to do with it
      follow_ups:
        - what do I do after that
        - where do I enter it
        - it's approved, now what
        - I got the confirmation, next step?
        - do I put the new SIM in
        - will an iPhone do it by itself
    - text: If an unlock is refused or the code fails, check the IMEI you gave and that the phone meets the conditions at {unlock_url}. Stop entering codes, since tries are limited, and call {support_phone} for a review.
      examples:
        - the unlock code doesn't work
        - Unlock Request Denied
        - Sprint refusal to unlock
        - still says SIM not supported after unlocking
        - I own this phone outright and you STILL won't unlock it
        - who do I contact about a rejected unlock
        - Paid-Off Phone Still Locked
        - MetroPCS unlock complaint
      follow_ups:
        - it didn't work
        - they refused it
        - why was it denied
        - it's still locked
        - code rejected
        - my request was turned down
        - it says SIM not supported even now
    - text: A forgotten screen passcode or an Apple or Google account lock is separate from the network lock, and only the maker's recovery steps can clear it. They may erase the phone, so check for a backup first.
      examples:
        - forgot my screen passcode
        - iPhone is disabled after too many attempts
        - can you remove an iCloud activation lock
        - can't remember my unlock pattern
      follow_ups:
        - I mean the screen lock
        - what about my passcode
        - it's the Apple ID lock
        - I forgot my pattern
        - Google account lock?
        - can you get me past the lock screen
  entity:
    - text: To be unlocked, a phone must be {unlock_conditions}. You will need its IMEI and your account details.
      examples:
        - what are the requirements for unlocking
        - am I eligible for an unlock
        - can I unlock a phone I'm still paying off
        - unlock policy for prepaid phones
      follow_ups:
        - do I qualify
        - what do I need
        - does it have to be paid off
        - what if I'm still in contract
        - requirements?
        - I've only had it a month
        - I still owe on it
  money:
    - text: A network unlock is {unlock_price}. You can get your PUK {unlock_puk_price}.
      examples:
        - how much to unlock my phone
        - is unlocking free
        - unlock fee
        - do you charge for a PUK
        - what's the price of a network unlock code
      follow_ups:
        - how much is it
        - is it free
        - any fee for that
        - price?
        - do I pay for the PUK
        - will it go on my bill
  period:
    - text: A network unlock usually takes {unlock_time}. You can follow your request at {unlock_url}.
      examples:
        - how long does unlocking take
        - when will I get my unlock code
        - status of my unlock request
        - can my phone be unlocked today
        - Unlock Code Delay
      follow_ups:
        - how long does it take
        - when will it be done
        - can it be faster
        - turnaround?
        - can I track the request
        - I need it by tomorrow
  definition:
    - text: A PUK, or personal unblocking key, is the 8-digit code that unblocks a SIM after three wrong PINs. It has nothing to do with the phone's screen passcode.
      examples:
        - what is a PUK
        - what does PUK stand for
        - is a PUK the same as a PIN
        - meaning of personal unblocking key
      follow_ups:
        - what's a PUK
        - what does that stand for
        - is that the same as my PIN
        - PUK meaning?
        - is it the screen passcode
        - never heard of an unblocking key
    - text: A locked phone works only with the network that sold it, which protects against fraud and unpaid handsets. Unlocking lets it take any compatible network's SIM.
      examples:
        - what does network locked mean
        - what is an unlocked phone
        - why do you lock phones
        - explain carrier lock to me
      follow_ups:
        - what does locked mean
        - why is it locked
        - what does unlocking do
        - why do carriers do that
        - so it only takes your SIMs?
        - explain the restriction
  yesno:
    - text: To see whether a phone is locked, try a SIM from another network. On an iPhone, Settings, General, About shows "No SIM restrictions" if it is unlocked.
      examples:
        - is my phone unlocked
        - how can I tell if my handset is locked
        - check carrier lock status
      follow_ups:
        - how can I check
        - is mine locked
        - how do I know it worked
        - it says no SIM restrictions
        - is there a setting that shows it
        - I'm not sure if it's tied
    - text: An official unlock is permanent and leaves your data, number, warranty and plan as they are. It does not end your contract.
      examples:
        - will unlocking erase my phone
        - does an unlock void the warranty
        - can I stay with you after unlocking
        - is a network unlock permanent
      follow_ups:
        - will I lose anything
        - is it permanent
        - does it affect my contract
        - will it void the warranty
        - are my photos safe
        - could it relock
  person:
    - text: Only the network that a phone is locked to can unlock it. For a phone from {company_name}, call {support_phone}, {support_hours}.
      examples:
        - who can unlock my phone
        - can you unlock a handset from another carrier
        - do I ask Apple or you for the unlock
        - unlock department number
      follow_ups:
        - who do I contact
        - who does that
        - what if it came from another network
        - I bought it from AT&T
        - helpline?
        - can a repair shop do it
