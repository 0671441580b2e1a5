title: Your account number
examples:
  - account number
  - customer number
  - acct no
other_questions:
  - "difference between account number and customer ID"
  - "account number for an old closed account"
  - "can a store clerk look up my account number"
  - "can I get a different account number"
answers:
  location:
    - text: Your account number is {account_number_place}, and in your profile at {account_url} and in {app_name}.
      examples:
        - where do I find my account number
        - where on the bill is the customer number
        - where's the account number in the app
        - which part of the website shows my customer ID
        - is my account number printed on the statement
        - can't spot my account reference anywhere
        - where is write my number of client
        - customer ID
        - account reference
        - acount numbr
        - subscriber number
        - billing account number
        - 'account #'
        - question about my customer reference
        - a form is asking for my account number
        - uh the account number thing
        - help with account ID
        - Xfinity account number lookup
        - BT customer reference
      follow_ups:
        - where do I find it
        - where on the bill
        - is it in the app
        - where exactly
        - is it on my statement
        - top of the page?
        - I can't spot it
    - text: On a prepaid line, the account number is {account_number_prepaid}.
      examples:
        - do prepaid phones have an account number
        - pay as you go account number
        - where's the customer number for a prepaid SIM
        - I get no bills on PAYG so where is my account number
      follow_ups:
        - what about prepaid
        - and on pay as you go
        - where is it for a prepaid SIM
        - I'm on PAYG
        - I only top up, where's mine
        - do prepaid lines have one
  numeric:
    - text: To see your account number, sign in at {account_url} or open {app_name} and go to your profile.
      examples:
        - what's my account number
        - tell me my customer number
        - I forgot my account number
        - look up my account ID
        - give me my account reference please
        - I need my account number
        - show my billing account number
        - wats my acct number
        - Hi, I'm filling in an expenses form for work and it wants my account number with you. What is it?
        - could you remind me of my customer reference
        - read me my account number
        - Account Number Request
      follow_ups:
        - what is mine
        - just tell me it
        - can you look it up
        - show it to me
        - what's the number again
        - read it out to me
        - I need mine now
        - pull it up please
    - text: An account number has {account_number_format}.
      examples:
        - how many digits is the account number
        - what does a customer number look like
        - account number format
        - does my account number have letters in it
        - how long is the customer ID
        - do I include the zeros in my account number
      follow_ups:
        - how many digits
        - what does it look like
        - does it have letters
        - is it ten digits
        - length?
        - mine seems too short
  definition:
    - text: Your account number identifies your billing account and covers the services on it. It is separate from your phone number and your PIN.
      examples:
        - is my account number the same as my phone number
        - what is a customer reference
        - what does BAN mean
        - what is the account number used for
        - what's meant by billing account number
      follow_ups:
        - is it my phone number
        - what's it for
        - is that the same as the PIN
        - so it's not my mobile number?
        - what does it identify
        - I don't get what it is
  instruction:
    - text: If you have no bill and cannot sign in, look for your account number in {account_number_other_places}. You can also call {support_phone} and pass a security check.
      examples:
        - how do I get my account number without a bill
        - I need the account number to register but have no statement yet
        - find my customer number without logging in
        - new customer, never got an account number
        - I threw out all the paperwork and I'm not set up online. How can I find my customer number?
      follow_ups:
        - I don't have a bill
        - what if I can't sign in
        - any other way to get it
        - I'm locked out and have no paperwork
        - is it in the welcome email
        - would my contract show it
  person:
    - text: Customer support can give the account number to the account holder or an authorised user on {support_phone}, {support_hours}.
      examples:
        - who can tell me my account number
        - can my daughter get the account number for me
        - what number do I ring to get my customer ID
        - will you give out an account number over the phone
      follow_ups:
        - who can give it to me
        - can someone else ask for it
        - who do I call
        - can my wife ring for it
        - support line?
        - I'm an authorised user
  entity:
    - text: To be told your account number, you need {account_number_checks}.
      examples:
        - what ID do I need to get my account number
        - which security questions do you ask before giving the customer number
        - what details are needed to retrieve an account number
        - can you find my account number from my name and address
        - what must I show to get my customer reference
      follow_ups:
        - what do I need
        - will they want ID
        - what will they ask me
        - security questions?
        - do I need my PIN to get it
        - is name and address enough
  reason:
    - text: An account number is usually rejected because of spaces, dashes or a missing digit, or because an invoice number was typed instead. Copy it exactly as it appears on your latest bill.
      examples:
        - it says my account number is invalid
        - why isn't my customer number accepted
        - website doesn't recognise my account number
        - my bank rejects the account reference
        - the phone menu can't find my account number
        - account number not found error
        - Account Number Not Recognized
        - Wrong customer number on letter
      follow_ups:
        - it says invalid
        - it's not accepted
        - why doesn't it work
        - the form rejects it
        - should I leave out the dashes
        - not recognised
  yesno:
    - text: Each billing account has its own number, shared by all the lines on it. {account_number_change_policy}
      examples:
        - does my account number change if I move
        - do all my lines share one account number
        - why do I have two account numbers
        - is the customer number the same for TV and mobile
      follow_ups:
        - does it ever change
        - is it the same for every line
        - why do I have two
        - will it stay the same if I move
        - one per line?
        - I'm switching plan, do I get a new one
    - text: Share your account number only with people you trust, and never together with your PIN or password. If an unexpected caller asks for it, hang up and call {support_phone}.
      examples:
        - is it safe to give out my account number
        - a caller asked for my customer number
        - should I keep my account number secret
        - someone else knows my account number
        - can anybody misuse my customer ID
      follow_ups:
        - is it safe to share
        - should I keep it private
        - can I give it to someone
        - a caller asked me for it
        - is it confidential
        - could someone misuse it
