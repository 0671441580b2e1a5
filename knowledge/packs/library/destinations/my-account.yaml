title: My library account
examples:
  - my library account
  - library login
  - patron account
other_questions:
  - "can anyone else see what I borrow"
  - "I'm not getting library emails"
answers:
  instruction:
    - text: Your library account at {account_url} shows your loans, due dates, holds and fines. Sign in with {myaccount_credentials}.
      examples:
        - how do I use my library account
        - what can I do in my library account
        - do I have to set up an online library account
        - which username does the library account use
        - I'm new this semester and not sure whether I even have a library login. Is it the same as my university one?
        - my libary acount
        - help with my borrower record
        - question about my library profile
        - online library account
        - my library record
        - I require assistance with my borrower account.
        - Hi, I've been told there's a page where I can manage all my library stuff. I've never used it and could do with a pointer.
        - reader account settings
        - library dashboard
      follow_ups:
        - how does it work
        - what can I see there
        - which login do I use
        - what's it for
        - does it show holds and fines
        - give me an overview
    - text: Sign in to your library account at {account_url} with {myaccount_credentials}.
      handler: sign_in_patron
      examples:
        - sign me in
        - log in to my library account
        - I want to sign in
        - let me log on with my library card
        - open my library account
        - login please
        - can I sign in here to see my books
        - I've got my card and PIN in front of me. Can we get me logged in?
      follow_ups:
        - sign in
        - log me in
        - ok let me log in
        - I have my card ready
        - can I sign in here
        - get me in
        - I'd like to log on now
        - let's sign in with my card
    - text: To reset your library PIN or password, {myaccount_reset}. Never share it with anyone.
      examples:
        - I forgot my library PIN
        - reset library password
        - how do I change the PIN on my library card
        - I never got a PIN for the library
        - I haven't logged in to the library since last year and can't for the life of me remember the code. How do I get a new one?
        - library PIN
      follow_ups:
        - I forgot it
        - how do I reset it
        - can I change it
        - I never got one
        - can't remember my PIN
        - new password please
        - is there a reset link
    - text: If you cannot sign in to your library account, check that you are using {myaccount_credentials}, then try a private browser window. If it still fails, call {desk_phone}.
      examples:
        - can't log in to my library account
        - library account says invalid credentials
        - my loans page keeps kicking me out
        - locked out of my patron account
        - I'm unable to sign in
        - signing in doesn't work
        - I cannot log in
        - it won't let me sign in
        - I've typed my card number in five times and the library site just reloads. Seriously, is it broken?
        - I have problem with account of library
        - uh something's up with my library account
      follow_ups:
        - it doesn't work
        - it won't let me in
        - I get an error
        - still can't log in
        - it says invalid credentials
        - the page just reloads
        - my details are right but it rejects them
    - text: To change the contact details on your library account, {myaccount_details}.
      examples:
        - update my email on my library record
        - change the name on my library account
        - library notices go to my old address
        - I got married and my surname is different now. How do I get my library record corrected?
      follow_ups:
        - how do I update my details
        - can I change my email
        - my name is wrong there
        - I have a new phone number
        - changing my address?
        - can I edit my profile
  entity:
    - text: Your current loans and their due dates are listed at {account_url} once you sign in.
      handler: list_loans
      examples:
        - what do I have checked out
        - when are my books due
        - list my loans
        - show my due dates
        - how many books do I have out
        - is anything of mine overdue
        - when is my copy of Dune due back
        - whats on my library card rn
        - Hello, I borrowed a stack of things last month and have lost track. Which ones do I still have and when must they be back?
        - my borrowed items
        - let me see my loans
        - may I look at my loans
        - what have I borrowed
        - which items have I got on loan
        - what books did I take out
      follow_ups:
        - what do I have out
        - when are they due
        - which is due first
        - show my loans
        - when is that one due
        - any overdue
        - list my books
        - anything due this week
        - I forget what I borrowed
  location:
    - text: Your library account is at {account_url}.
      examples:
        - where do I find my library account
        - link to the library login page
        - where is the sign in button on the library site
        - URL for my borrower account
      follow_ups:
        - where is that
        - what's the link
        - where do I sign in
        - URL please
        - which page is it on
        - I can't find the site
  numeric:
    - text: Your library card number is {myaccount_number_location}.
      examples:
        - what is my library card number
        - where's my library barcode
        - which number is my borrower ID
        - The library form wants a patron number and my card has three different numbers on it. Which one is it?
      follow_ups:
        - which number is that
        - where do I find my number
        - is it the barcode
        - it's asking for a card number
        - is it printed on the card
        - the long digits?
  reason:
    - text: A library account is usually blocked because of overdue items, unpaid charges or an expired membership. Look for a message at {account_url}, or call {desk_phone}.
      examples:
        - why is my library account blocked
        - my borrowing privileges are suspended
        - library account shows as inactive
        - I logged in and there's a red banner saying patron barred. What did I do?
      follow_ups:
        - why is it blocked
        - it says suspended
        - how do I get it unblocked
        - I've been barred
        - is it frozen because of fines
        - what's this restriction about
  yesno:
    - text: '{myaccount_history_policy}'
      examples:
        - can I see my borrowing history
        - do you keep a record of what I've read
        - I had a brilliant book out last spring and forgot its title. Is there a list of my past loans?
      follow_ups:
        - can I see past loans
        - what about my history
        - what did I read last year
        - do you keep a record
        - turning on reading history?
    - text: '{myaccount_reminder_policy}'
      examples:
        - do you send due date reminders
        - can I get library notices by text
        - will I be warned before my books are due
      follow_ups:
        - will I get a reminder
        - can I get texts
        - do you email me
        - warn me before things are due
        - SMS alerts?
        - how many days ahead is the notice
  period:
    - text: Your library account stays active {myaccount_lifetime}.
      examples:
        - how long does my library login stay active
        - when will my online library account be closed
        - does my library account expire if I don't use it
        - how long do you keep my patron record
      follow_ups:
        - how long does it stay active
        - does it expire
        - when does it close
        - will it stay open if I don't use it
        - is it tied to my card's expiry
        - valid until when
  person:
    - text: The service desk can help with your library account on {desk_phone} or at {desk_email}.
      examples:
        - who can unlock my library account
        - who do I contact about my library login
        - someone else's books are on my account, who do I tell
        - support contact for patron accounts
      follow_ups:
        - who can help
        - who do I call
        - who fixes that
        - I need a person
        - support email?
        - is there a phone line
