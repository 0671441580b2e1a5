title: Directory assistance
examples:
  - directory assistance
  - directory enquiries
  - "411"
other_questions:
  - "where do I get a printed phone book"
  - "send me a paper directory"
  - "can 411 find a cell number"
  - "do you do reverse number lookup"
  - "can I get an address from directory assistance"
answers:
  instruction:
    - text: To find a phone number, dial directory assistance on {directory_number} and give the name and the town. You can also search listings at {directory_url}.
      examples:
        - how do I look up someone's phone number
        - find me the number of a local pharmacy
        - I need a listing for a plumber in Dayton
        - how do I use directory enquiries
        - can you get me the number for the town hall
        - search for a business telephone number by name
        - "118 service"
        - directry inquiries
        - I need find telephone of one shop
        - Good afternoon. I have lost my address book and would like to ring an old friend. I only know her surname and town.
        - Directory Enquiries Query
        - number lookup
        - information operator
        - DQ service
      follow_ups:
        - how do I use it
        - how does it work
        - what do I tell them
        - can you look one up
        - I have a name and a town
        - walk me through it
        - find me a plumber's number
    - text: To add, correct or remove your directory listing, open your line's settings at {account_url} or call {support_phone}. Directory assistance does not give out unlisted numbers.
      examples:
        - make my number unlisted
        - I want to go ex-directory
        - list my business in the phone book
        - Wrong Address In Directory
        - Unlisted Number Published
        - take my name out of the white pages
        - BT Phone Book Listing
      follow_ups:
        - how do I remove mine
        - can I be unlisted
        - how do I get listed
        - my entry is wrong
        - make me ex-directory
        - my name's misspelled in it
        - add my business
    - text: If directory assistance will not connect, check at {account_url} that it is not barred and that a prepaid line has credit. If you were given a wrong number, tell us on {support_phone}.
      examples:
        - "411 doesn't work from my phone"
        - directory enquiries gave me the wrong number
        - Unable To Reach Directory Assistance
        - Incorrect 411 listing given
        - your directory operator was useless and cut me off
        - "411 SERVICE COMPLAINT"
      follow_ups:
        - it won't connect
        - they gave me the wrong number
        - it isn't working
        - the call won't go through
        - could it be barred
        - what they told me was out of service
  numeric:
    - text: The number for directory assistance is {directory_number}.
      examples:
        - what's the number for directory assistance
        - what do I dial for directory enquiries
        - which number is information
        - directory service short code from a mobile
        - who do I ring to find a phone number
        - uh what's that thing you ring to get somebody's number
      follow_ups:
        - what's the number
        - what do I dial
        - is it the same from a mobile
        - who do I call
        - is it 411
        - digits please
        - remind me what to ring
    - text: You can ask directory assistance for {directory_lookup_limit}.
      examples:
        - how many numbers can I ask for in one 411 call
        - limit on directory lookups
        - can I request two listings at once
        - how many searches per directory enquiries call
      follow_ups:
        - how many can I ask for
        - is there a limit
        - can I get more than one
        - I need four looked up
        - max per call?
        - two in one go ok?
  money:
    - text: Directory assistance costs {directory_price}.
      examples:
        - how much is directory assistance
        - is 411 free
        - price of a call to directory enquiries
        - what do you charge for a number lookup
        - are 118 calls included in my minutes
        - do I pay if the operator can't find the listing
      follow_ups:
        - how much is it
        - is it free
        - what does it cost per call
        - is that included in my plan
        - price?
        - will it show on my bill
        - do I pay each time
    - text: Keeping your number out of the directory is {directory_unlisted_price}.
      examples:
        - how much is an unlisted number
        - is going ex-directory free
        - fee for a non-published listing
        - monthly cost of staying out of the phone book
      follow_ups:
        - how much to be unlisted
        - is there a fee to stay out of it
        - does removing mine cost anything
        - ex-directory charge?
        - do I pay to keep mine private
        - is opting out free
  location:
    - text: You can search directory listings without a call at {directory_url}. {directory_book_policy}
      examples:
        - where can I look up numbers online
        - is there a free alternative to 411
        - online telephone directory link
        - phone book
        - white pages
        - yellow pages
        - telephone listings
      follow_ups:
        - is it online
        - is there a free way
        - website?
        - I'd rather search myself
        - can I look without calling
  date:
    - text: Directory assistance is open {directory_hours}.
      examples:
        - what hours is directory assistance open
        - can I call 411 at night
        - is directory enquiries available on Sundays
        - does the number lookup line run on holidays
      follow_ups:
        - when is it open
        - is it 24 hours
        - even on weekends
        - hours?
        - it's 3 am, will anyone answer
        - open on holidays?
  yesno:
    - text: "{directory_connect_policy} Have a pen ready if you want to keep the number."
      examples:
        - can directory assistance connect my call
        - will 411 text me the number
        - does it cost more if directory enquiries puts me through
        - directory call completion
      follow_ups:
        - can they put me through
        - will they text it to me
        - does connecting cost more
        - connect me directly
        - I haven't got a pen
        - SMS with the result?
  entity:
    - text: Directory assistance covers {directory_scope}. Unlisted numbers are never given out.
      examples:
        - international directory enquiries
        - are ex-directory numbers available from the operator
      follow_ups:
        - what can they look up
        - can they find overseas numbers
        - is it nationwide
        - businesses too?
        - she's unlisted, can they still find her
  person:
    - text: "{directory_exemption_policy} To apply, call {support_phone}."
      examples:
        - who qualifies for free directory assistance
        - I'm blind and can't read the phone book
        - disability exemption for 411
        - free directory enquiries for visually impaired customers
      follow_ups:
        - does anyone get it free
        - who is exempt
        - what if I have a disability
        - I'm blind
        - applying for an exemption?
        - I can't read a phone book
