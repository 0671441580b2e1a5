title: Paying your bill
examples:
  - payment
  - pay bill
  - bill pay
answers:
  instruction:
    - text: You can pay your bill at {account_url}, in {app_name} or by calling {pay_phone}. We accept {pay_methods}.
      handler: ways_to_pay
      examples:
        - how do I pay my bill
        - what's the easiest way to pay you
        - can I pay over the phone
        - how to pay the internet bill online
        - I'm a new customer and my first bill has just arrived. How do I go about paying it?
        - paying
        - payments help
        - paymnt
        - question about making a payment
        - I need some help paying online
        - um it's about a payment
        - one-off payment info
        - ONLINE PAYMENT PAGE DOWN
      follow_ups:
        - how do I do that
        - can I do it online
        - can I do it by phone
        - walk me through it
        - does the app work for that
        - where do I start
    - text: To pay now, sign in at {account_url} or open {app_name}, then choose the amount and how to pay. Please never type card details into this chat.
      handler: pay
      examples:
        - I want to pay my bill
        - pay now
        - make a payment
        - take the full balance from my saved card
        - let me settle up
        - I'd like to pay $50 on my account
        - pay off what I owe today
        - i want make payment for my phone
        - Hello, I've just had your reminder and have my card in front of me. Let's get the bill paid.
        - clear my bill please
        - pay my bill
        - pay $25 towards my bill
        - put 60 dollars towards what I owe
        - pay my balance with the stored card
        - charge my Visa for this bill
        - can I pay my bill here
        - I want to pay half of my bill
        - let me pay some of what I owe
        - I can only pay $40 of my bill today
        - take a payment of 30 dollars
        - I want to pay twenty dollars
        - pay seventy five dollars now please
        - can I pay ten dollars today
        - knock forty dollars off my balance with my card
      follow_ups:
        - pay it now
        - ok let's pay it
        - use my saved card
        - pay the whole thing
        - I'll settle that today
        - pay it
        - pay $20 of it
        - I want to pay that
        - pay half
        - can I pay it now
        - take $50 now
        - charge my Visa
        - I'm ready to clear it
    - text: Payments we have received are listed at {account_url}. If yours is missing after the usual time, call {support_phone} with the date, amount and reference before paying again.
      handler: payments
      examples:
        - did you get my payment
        - I paid last week but it still says I owe
        - has my payment gone through
        - money left my bank but isn't on my account
        - I sent a cheque ten days ago and now I've had a reminder. Has it reached you?
        - show my payments
        - what was my last payment
        - Payment Not Applied To Account
        - Comcast lost my payment
        - Missing cheque payment
        - Vodafone payment not showing
        - Payment posted to wrong account
        - Halden Broadband payment not posted
        - my ISP lost mailed cheque
      follow_ups:
        - did it go through
        - it's not showing
        - have you received it
        - the money left my bank but I still owe
        - can you confirm you got it
        - mine's gone missing
    - text: Your payment receipts are in the payment history at {account_url}, where you can save or print each one.
      handler: payments
      examples:
        - I need a receipt for my payment
        - proof of payment
        - where's my payment confirmation number
        - show my payment history
      follow_ups:
        - do I get a receipt
        - can I have proof
        - will I get a confirmation
        - I need a record for expenses
        - can I print the confirmation
        - payment history?
    - text: To cancel or correct a one-off payment, look under scheduled payments at {account_url}. If it has already been taken, call {support_phone}.
      examples:
        - cancel the one-time payment I scheduled
        - I typed the wrong amount when paying
        - undo the payment I just made
        - I paid with the wrong card
      follow_ups:
        - can I undo it
        - I entered the wrong amount
        - cancel that payment
        - I scheduled it by mistake
        - can I edit it before it goes
        - I typed 500 instead of 50
  entity:
    - text: You can pay with {pay_methods}.
      examples:
        - what payment methods do you accept
        - do you take American Express
        - can I pay my bill with PayPal
        - is Apple Pay accepted
        - can I pay by bank transfer
        - the cable company ways to pay
      follow_ups:
        - which cards do you take
        - what about PayPal
        - any other ways
        - is Amex ok
        - accepted methods?
        - do you take bank transfers
  money:
    - text: Paying your bill is {pay_fees}.
      examples:
        - is there a fee for paying by credit card
        - do you charge to take a payment by phone
        - how much is the convenience fee
        - is it free to pay online
        - surcharge for paying through an agent
      follow_ups:
        - is there a fee
        - does that cost extra
        - is it free
        - surcharge?
        - does an agent charge for it
        - I don't want a processing cost
  period:
    - text: A payment shows on your account {pay_posting_time}.
      examples:
        - how long does a payment take to post
        - how soon will my payment show up
        - do card payments go through instantly
        - how many days for a check to clear
        - payment processing time
      follow_ups:
        - how long does it take
        - when will it show
        - is it instant
        - how many days for a cheque
        - posting time?
        - will it register today
  location:
    - text: You can pay in cash {pay_cash_places}. Cheques go to {pay_mail_address}, with your account number on the back.
      examples:
        - where can I pay my bill in cash
        - where do I mail a check
        - can I pay my bill in person
        - remittance address
        - where to send a money order
        - Paying cable bill in cash
      follow_ups:
        - where do I send it
        - can I do it in person
        - where do you take cash
        - mailing address for cheques?
        - I only have cash
        - can I go to a store
  reason:
    - text: A payment usually fails because the card has expired, the billing address does not match, or the bank has blocked it. Check the details or try another method, and ask your bank if it happens again.
      examples:
        - why was my card declined
        - my payment keeps failing
        - error when I try to pay the bill
        - your stupid site won't take my card
        - payment was rejected by the bank
        - Card Declined At Checkout
        - Unable To Pay Online
        - Online Payment Page Fails
        - Card declined at bill payment
      follow_ups:
        - it got declined
        - why won't it work
        - it gives me an error
        - my card was refused
        - could the bank be blocking it
        - transaction failed
  yesno:
    - text: Someone else can pay your bill, and no sign-in is needed at {pay_guest_url}. They will need the account or phone number.
      examples:
        - can I pay my mother's bill for her
        - pay without logging in
        - guest payment
        - can a friend pay on my behalf
      follow_ups:
        - can someone else do it
        - do I have to sign in
        - can my son pay it for me
        - guest checkout?
        - I'm covering my mum's
        - is the phone number enough without a login
  person:
    - text: For help with a payment, call the billing team on {support_phone}, {support_hours}. The automated payment line is {pay_phone}.
      examples:
        - what number do I call to pay
        - who can take my payment
        - payment line phone number
        - who do I contact about a payment problem
      follow_ups:
        - who do I call
        - what's the number
        - who can help with it
        - automated line?
        - I need a person
        - billing team's hours
