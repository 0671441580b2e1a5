title: Topping up
examples:
  - top up
  - recharge
  - refill
other_questions:
  - "what denominations do vouchers come in"
  - "is tax added to refills"
  - "how often must I recharge to keep my number"
answers:
  instruction:
    - text: You can top up a prepaid line at {account_url}, in {app_name}, on {topup_phone} or with a voucher.
      handler: ways_to_top_up
      examples:
        - how do I top up
        - ways to add prepaid credit
        - can I recharge online
        - how to put money on a pay as you go phone
        - can I refill by phone with no credit left
        - prepaid credit
        - airtime
        - topup help
        - tpo up
        - reload
        - I'm out of credit
        - pay as you go credit's running low
      follow_ups:
        - how do I do it
        - can I do it online
        - what are the ways
        - options?
        - does the app work for that
        - walk me through it
    - text: To top up now, sign in at {account_url} or open {app_name}, then choose the amount and how to pay. Please never type card details into this chat.
      handler: top_up
      examples:
        - top up my phone
        - add $20 credit
        - I want to recharge now
        - put ten dollars on my prepaid
        - refill my line with 30
        - buy airtime
        - load 15 onto my SIM
        - Hi, my credit ran out in the middle of a call to my mum. Can I put twenty on right away?
        - i need put credit in my mobile
        - top me up by $10
        - top up my line
        - top up $15
        - top up my tablet
      follow_ups:
        - add twenty
        - do it now
        - make it $10
        - put 30 on
        - go ahead and top it up
        - load $25
        - fifteen dollars please
        - yes refill it
    - text: To use a top-up voucher, {topup_voucher_steps}.
      examples:
        - how do I redeem a voucher
        - where do I enter the refill PIN
        - I've got a scratch card, what now
        - what do I dial to load a recharge code
        - use a top up card
      follow_ups:
        - how do I enter the code
        - I have a voucher
        - what do I dial
        - I bought a scratch card
        - redeeming a PIN?
        - can I type the code in the app
    - text: If a top-up fails or does not appear, restart your phone and check the number and code on the receipt. If it is still missing, call {support_phone} before paying again.
      examples:
        - I topped up but got no credit
        - my voucher code says already used
        - recharge failed but money was taken
        - card declined when topping up
        - I bought a $25 card at the corner shop and scratched too hard. Now two digits are unreadable.
        - I topped up the wrong number
        - Top-Up Not Credited
        - REFILL CARD INVALID
        - Tracfone airtime missing
        - giffgaff top up failed
        - Recharge error
        - Voucher Code Rejected
      follow_ups:
        - it didn't work
        - the credit isn't there
        - the code is invalid
        - I paid and got nothing
        - should I pay again
        - voucher rejected
    - text: Auto top-up adds credit from your saved card {topup_auto_rule}. You can turn it on or off at {account_url}.
      examples:
        - set up auto top up
        - recharge automatically when credit is low
        - stop auto refill
        - can my prepaid reload itself monthly
        - Auto refill problem
      follow_ups:
        - can it be automatic
        - do that every month
        - turn off the automatic one
        - refill when I'm low
        - recurring?
        - I keep forgetting, can it do itself
  money:
    - text: You can add {topup_amounts}.
      examples:
        - what's the minimum top up
        - which recharge amounts are there
        - maximum refill amount
        - can I top up just $5
      follow_ups:
        - what's the minimum
        - how much can I add
        - what's the most
        - is $5 allowed
        - maximum?
        - which amounts can I choose
    - text: There is {topup_fee} for topping up.
      examples:
        - is there a fee for topping up
        - do you charge extra to recharge by card
        - any service charge on airtime
      follow_ups:
        - is there a fee
        - any extra charge
        - is it free to do
        - service charge?
        - do you take a cut
        - will I pay more than I load
    - text: Your prepaid credit is shown at {account_url} and in {app_name}, or you can {balance_shortcode}.
      handler: credit
      examples:
        - how much credit is left on my prepaid line
        - what's my airtime balance
        - do I have any pay as you go credit left
        - show my remaining top up credit
        - show my prepaid credit
      follow_ups:
        - how much credit do I have now
        - what's left on it
        - how much is on there
        - my balance?
        - what's the code to check it
        - am I nearly out
  location:
    - text: Top-up vouchers are sold {topup_places}.
      examples:
        - where can I buy a top up voucher
        - which shops sell refill cards
        - can I top up with cash somewhere
        - do gas stations sell your airtime
        - where to recharge in person
      follow_ups:
        - where can I buy one
        - can I use cash
        - which shops
        - do supermarkets sell them
        - I want to get one in person
        - voucher stockists?
  period:
    - text: Prepaid credit lasts {topup_validity}.
      examples:
        - does my credit expire
        - how long is a top up valid
        - what happens if I don't top up for months
        - prepaid validity period
        - Prepaid Credit Expired
      follow_ups:
        - how long does it last
        - does it expire
        - how often do I need to
        - validity?
        - will I lose unused credit
        - is it good for 90 days
    - text: A top-up normally reaches your line {topup_time}.
      examples:
        - how fast does a top up go on
        - is a recharge instant
        - how long before I can use a refill
        - when will my airtime appear
      follow_ups:
        - is it instant
        - how long until it shows
        - when can I use it
        - how many minutes to arrive
        - I need to call right after
        - does it apply straight away
  yesno:
    - text: You can top up someone else's prepaid line at {topup_url}. All you need is their number.
      examples:
        - can I top up someone else's phone
        - send credit to my daughter
        - recharge a friend's number
        - refill without logging in
      follow_ups:
        - can I do it for someone else
        - what about my son's phone
        - do I need to sign in
        - it's for my mum
        - is their number enough
        - gifting credit?
  person:
    - text: For help with a top-up, call {support_phone}, {support_hours}. The automated top-up line is {topup_phone}.
      examples:
        - top up phone line number
        - who do I call about a recharge
        - who helps with refill cards
        - contact for prepaid credit problems
      follow_ups:
        - who do I call
        - what's the number
        - who can help
        - automated line?
        - I need a person
        - helpline hours
