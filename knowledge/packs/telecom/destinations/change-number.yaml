title: Changing your number
examples:
  - change number
  - new phone number
  - different number
other_questions:
  - "Number Changed Without Consent"
  - "does my credit carry over to a new number"
answers:
  instruction:
    - text: To change your phone number, choose your line at {account_url} and select Change number, or call {support_phone}. Restart the phone afterwards.
      examples:
        - how do I change my phone number
        - give me a new number
        - I'd like a different landline number
        - can I change my cell number online
        - please assign another number to my line
        - replace my son's mobile number with a new one
        - I wish to request a change of telephone number
        - number change
        - I don't like my number
        - chnage my numbr
        - I want other number for my same SIM
        - um can I like get a fresh number
        - Hello, I have just been through a messy divorce. I'd like a clean start with a number that nobody from before knows. Is that possible?
        - Number Change Request
        - NEW MOBILE NUMBER NEEDED
        - Recycled Number Problem
        - Sky landline renumbering
        - swap my digits
        - the number you gave me used to be someone else's and I want another
        - renumber my line
        - tired of this number, need another
        - new cell number pls
      follow_ups:
        - how do I do it
        - change it please
        - can I do it online
        - go ahead
        - give me a new one
        - steps?
        - yes let's do it
    - text: Before changing your number, update it with your bank and anything else that texts you security codes, and save any voicemails. Afterwards, tell your contacts and use the change-number option in apps such as WhatsApp.
      examples:
        - what should I do before changing my number
        - who do I need to tell about my new number
        - will two factor codes still work after a number change
        - what happens to WhatsApp if I get a new number
        - checklist for changing numbers
      follow_ups:
        - anything I should do first
        - what about my bank codes
        - what about WhatsApp
        - who should I notify
        - I use it for two-factor
        - checklist beforehand?
    - text: If your new number is not working, restart the phone and update the number in its settings, switching iMessage off and on if you use it. Call {support_phone} if it still fails.
      examples:
        - my phone still shows the old number after the change
        - Number Change Not Completed
        - changed my number and nobody can reach the new one
        - Error changing number online
        - AT&T number change issue
      follow_ups:
        - it didn't work
        - it still shows the old one
        - I get an error
        - iMessage is confused
        - nobody can reach the new one
        - no calls since the switch
  money:
    - text: Changing your number costs {number_change_price}.
      examples:
        - how much does it cost to change my number
        - is a new number free
        - number change fee
        - do you charge for a different phone number
        - price to renumber my landline
      follow_ups:
        - how much is it
        - is it free
        - is there a fee
        - price?
        - will it go on my bill
        - do I pay for that
  period:
    - text: A number change takes {number_change_time}.
      examples:
        - how long does a number change take
        - when will my new number be active
        - can I get a different number today
        - is changing numbers instant
        - how soon does the old number stop after a change
      follow_ups:
        - how long does it take
        - when will it work
        - is it immediate
        - will it be done today
        - wait time?
        - it's been 30 minutes
    - text: After a change, your old number is held for {number_hold_period} and may then go to someone else. To ask for it back in that time, call {support_phone}.
      examples:
        - can I get my old number back
        - undo my number change
        - how long before my previous number is given away
        - I regret changing my number
        - what happens to my old number after I change it
      follow_ups:
        - can I change back
        - what happens to the old one
        - can I undo it
        - will someone else get my previous one
        - I regret it
        - how long is it held
  yesno:
    - text: "{number_choice_policy} The choices appear when you start the change at {account_url}."
      examples:
        - can I pick my new number
        - I want a number with a local area code
        - do you have vanity numbers
        - I'd like something easy to remember for my number
        - can I choose the last four digits
        - get a gold number
        - I moved states and want a local number instead
      follow_ups:
        - can I choose it
        - can I pick the area code
        - can I get a memorable one
        - I want one ending in 777
        - do I get options
        - local code?
    - text: Changing your number leaves your plan, contract, contacts and photos as they are, and you can normally keep the same SIM. Saved voicemails may be lost.
      examples:
        - do I need a new SIM to change number
        - will a new number affect my contract
        - do I lose my contacts if I change numbers
        - will my plan stay the same with a different number
      follow_ups:
        - will I lose anything
        - do I need a new SIM
        - does my plan change
        - are my contacts safe
        - same SIM?
        - I have saved voicemails
    - text: Callers to your old number are not given the new one unless you ask. {number_announcement_policy}
      examples:
        - will people be told my new number
        - what do callers hear on my old number after a change
        - can my new number be kept secret
        - can you play a message saying my number has changed
      follow_ups:
        - will people know
        - what will callers hear
        - can it stay private
        - is there an announcement
        - I don't want my ex told
        - do callers get the new one
  numeric:
    - text: You can change your number {number_change_limit}.
      examples:
        - how many times can I change my number
        - is there a limit on number changes
        - I changed numbers last month, can I again
        - how often may I get a new number
      follow_ups:
        - how often can I do it
        - is there a limit
        - can I do it again
        - I changed it last week
        - more than once?
        - max per month
  person:
    - text: The account holder can change a number by calling {support_phone}, {support_hours}. {number_harassment_policy}
      examples:
        - who do I contact to get a new number
        - I need a new number because of harassment
        - can I change my number if I'm not the account holder
        - an ex won't stop so I want my number changed
        - who is allowed to request a number change
      follow_ups:
        - who do I call
        - it's because I'm being harassed
        - can someone else do it for me
        - I have a stalker
        - must it be the account holder
        - helpline hours?
