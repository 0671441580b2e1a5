title: Automatic payments
examples:
  - autopay
  - auto pay
  - direct debit
other_questions:
  - "AT&T autopay discount missing"
  - "Automatic payment taken early"
  - "can auto pay come from a savings account"
answers:
  instruction:
    - text: Autopay pays each bill automatically from your card or bank account and saves you {autopay_discount}. You can start, change or stop it at {account_url} or in {app_name}.
      handler: about_autopay
      examples:
        - how does autopay work
        - do you offer automatic payments
        - tell me about paying by direct debit
        - is there a way for the bill to pay itself
        - what is auto pay
        - recurring payments
        - automatic billing
        - autopya
        - question about my direct debit
        - standing order
        - help with automatic withdrawals
        - so um the auto payment thing
        - Auto Pay Enrollment Error
        - Recurring payment setup failure
      follow_ups:
        - how does it work
        - tell me more
        - what is that exactly
        - explain it to me
        - so it pays by itself?
        - where do I manage it
    - text: To turn autopay on, sign in at {account_url}, open the billing settings and choose a card or bank account.
      handler: start_autopay
      examples:
        - turn on autopay
        - set up a direct debit
        - enroll me in automatic payments
        - I want my bill taken from my card every month
        - start recurring payments
        - sign me up for auto pay
        - enable autopay plz
        - I keep forgetting the bill and I'm tired of late fees. Could you take it automatically from now on?
        - i want that you charge automatic each month
        - I want autopay
        - switch on automatic payments
      follow_ups:
        - turn it on
        - sign me up
        - set that up
        - let's enable it
        - switch it back on
        - enrol me
        - I'd like to start it
        - yes activate that
    - text: To turn autopay off, open the billing settings at {account_url} at least {autopay_notice} before the next payment. You will then need to pay each bill yourself, and the autopay discount ends.
      handler: stop_autopay
      examples:
        - turn off autopay
        - cancel my direct debit
        - stop taking money automatically
        - disable recurring payments
        - take me off auto pay
        - I'd rather pay manually from now on
        - unenroll from automatic billing
        - My income is a bit up and down these days. Please stop the automatic withdrawals so I can pay when I choose.
        - cancle autopay
        - I don't want autopay
        - switch off automatic payments
      follow_ups:
        - turn it off
        - stop it
        - cancel that
        - take me off it
        - I don't want it any more
        - disable it
        - I'd rather pay manually
        - can I end it before the next payment
    - text: To change the card or bank account that autopay uses, open the billing settings at {account_url}. Do it at least {autopay_notice} before the next payment.
      handler: change_autopay
      examples:
        - update my autopay card
        - I've changed banks and need to move the direct debit
        - the card on auto pay is expiring
        - use a different account for automatic payments
        - new debit card for my recurring payment
        - change my autopay card
        - use my other stored card for autopay
        - move autopay to my bank account
      follow_ups:
        - how do I change the card
        - I have a new bank
        - use another account instead
        - I got a replacement card
        - update my bank details
        - can it come from savings instead
  money:
    - text: Autopay is free and takes {autopay_discount} off your bill.
      examples:
        - how much is the autopay discount
        - do I save anything with direct debit
        - is there a charge for automatic payments
        - is it cheaper on auto pay
        - what do I lose if I drop autopay
      follow_ups:
        - how much do I save
        - does it cost anything
        - is there a discount
        - is it five dollars off
        - any fee
        - what's in it for me
  date:
    - text: Autopay takes your payment {autopay_day}.
      examples:
        - when does autopay come out
        - what day is the direct debit taken
        - when will you automatically charge my card
        - next automatic payment date
        - does auto pay run on the due date
      follow_ups:
        - when is it taken
        - what day
        - when does the money leave
        - is it on the due date
        - withdrawal date?
        - I need to know when it hits my bank
  period:
    - text: Autopay starts {autopay_start}. Pay any earlier bill yourself.
      examples:
        - how long until autopay kicks in
        - will autopay cover the bill I already have
        - how long does a direct debit take to set up
        - just enrolled in auto pay, do I still pay this month
      follow_ups:
        - how soon does it start
        - does it cover this month
        - how long to take effect
        - do I still pay the current bill myself
        - from next bill?
        - when does it kick in
  entity:
    - text: Autopay works with {autopay_methods}.
      examples:
        - which cards work with autopay
        - can I use a credit card for automatic payments
        - what details do I need for a direct debit
      follow_ups:
        - what do I need
        - can I use a credit card
        - which accounts work
        - debit ok?
        - do you accept checking accounts
        - payment types?
  reason:
    - text: Autopay usually fails because the card has expired, funds were short, or it was set up after the bill was issued. Check your details at {account_url} and pay that bill yourself to avoid a late fee.
      examples:
        - why didn't autopay go through
        - my direct debit bounced
        - automatic payment wasn't taken this month
        - I'm on auto pay but got an overdue notice
        - what happens if there's not enough money for autopay
        - Autopay Not Working
        - DIRECT DEBIT FAILED AGAIN
        - Sky Direct Debit Problem
      follow_ups:
        - why did it fail
        - it didn't come out
        - what if it bounces
        - the payment was declined
        - nothing was taken this month
        - is it because my card expired
  yesno:
    - text: You still get a bill before each automatic payment. {autopay_reminder}
      examples:
        - will you warn me before autopay runs
        - do I still get a statement with direct debit
        - can I see the amount before it's automatically taken
        - autopay reminder text
      follow_ups:
        - will I be told first
        - do I still get a bill
        - is there a reminder
        - I want a heads-up before it's taken
        - advance notice?
        - do statements keep coming
    - text: To see whether autopay is on, open the billing settings at {account_url}.
      handler: autopay_status
      examples:
        - am I on autopay
        - is my direct debit set up
        - check whether automatic payments are on for my account
        - is autopay on or off
        - which card is my autopay using
        - check my autopay
        - Autopay switched off without notice
      follow_ups:
        - is it on now
        - do I have it
        - am I signed up
        - is mine turned on
        - did I already enrol
        - check my status
        - I can't remember if it's active
  person:
    - text: The billing team can help with autopay on {support_phone}, {support_hours}.
      examples:
        - who do I call about autopay
        - phone number for direct debit queries
        - which team handles automatic payments
        - who can fix my recurring payment
      follow_ups:
        - who do I contact
        - is there a number
        - who handles that
        - billing team's hours?
        - I'd like to speak to someone
        - can I ring about it
