title: Library cards and membership
examples:
  - library card
  - membership
  - joining the library
other_questions:
  - "am I eligible for a card if I study at another university"
  - "can retired staff still be members"
answers:
  instruction:
    - text: '{card_student_policy} Anyone else can apply for a library card at the service desk or at {card_url}.'
      examples:
        - how do I get a library card
        - how can I join
        - can I apply for a card online
        - does my student ID work as a library card
        - I'm a first-year and nobody has mentioned a library card. Do I have to register separately?
        - I need a card
        - libary card help
        - reader pass
        - guest borrower
        - question about becoming a member
        - I want make a card for library
        - so uh what's the deal with library cards
        - I wish to enquire about external membership.
        - Hi, we've just moved to the area and I love reading. I was hoping to sign up with you if that's possible.
        - new patron registration
      follow_ups:
        - how do I get one
        - how do I apply
        - can I do it online
        - does my student ID count
        - sign me up
        - is my university ID the same thing
        - application link?
    - text: Report a lost or stolen library card straight away on {desk_phone}, so that nobody else can borrow on it. {card_replacement_policy}
      examples:
        - I lost my library card
        - my card was stolen
        - how do I get a replacement card
        - my library card snapped in half
        - My purse went missing on the bus with all my cards in it, including yours. What should I do?
      follow_ups:
        - what if I lose it
        - how do I replace it
        - I can't find mine
        - my wallet was stolen
        - someone else might be using it
        - reporting it missing?
    - text: If your library card has expired or will not scan, bring it to the service desk with photo ID. Staff there can check it, and renew or close a membership.
      examples:
        - my library card has expired
        - card won't scan at the gate
        - how do I renew my membership
        - cancel my library membership
        - I've tapped my card on the turnstile five times and it just flashes red. It was fine last term.
        - problem with my library card
      follow_ups:
        - mine has expired
        - it doesn't work
        - how do I renew it
        - how do I cancel it
        - the barcode won't scan
        - I want to close my membership
        - it ran out last month
  person:
    - text: Library cards are available to {card_eligibility}.
      examples:
        - who can get a library card
        - can local residents join
        - can a high school student become a member
        - My wife teaches at the university but I have no connection myself. Could I have a card of my own?
      follow_ups:
        - who is eligible
        - can anyone get one
        - what if I'm not a student
        - I live locally
        - minimum age?
        - can my teenager have one
    - text: 'The service desk looks after library cards and membership: call {desk_phone} or write to {desk_email}.'
      examples:
        - who do I contact about my membership application
        - who issues library cards
        - email for membership questions
        - who can chase up my card
      follow_ups:
        - who do I ask
        - who handles that
        - is there someone I can call
        - membership contact?
        - I'd like to email someone
        - what number do I ring
  yesno:
    - text: '{card_alumni_policy}'
      examples:
        - can alumni use the library
        - do I keep my card after I graduate
        - library privileges for former students
        - Hello, I finished my degree there in 2014 and have moved back nearby. Am I still able to take books out?
        - alumni card
      follow_ups:
        - what about alumni
        - and after I graduate
        - does that include former students
        - I graduated in 2015
        - do graduates get database access
        - old students too?
    - text: '{card_visitor_policy}'
      examples:
        - is the library open to the public
        - can I come in without a card
        - do visitors need a day pass
        - can I bring a friend who isn't a student
        - I'm in town for a conference and not affiliated with you. May I just come in and read for the afternoon?
      follow_ups:
        - can I just visit
        - do I need one to get in
        - can I bring a guest
        - I only want to sit and read
        - can I come in without one
        - walk-ins welcome?
  money:
    - text: A library card costs {card_price}.
      examples:
        - how much is a library card
        - is membership free
        - annual fee for community borrowers
        - what do alumni pay to join
        - I'm a pensioner on a tight budget and thinking about joining. What would it set me back?
      follow_ups:
        - how much is it
        - is it free
        - is there a yearly fee
        - price for the public?
        - do students pay
        - annual membership cost
    - text: A replacement library card costs {card_replacement_price}.
      examples:
        - how much is a replacement card
        - fee for a lost library card
        - do I pay for a new card if mine broke
        - cost to reissue my card
      follow_ups:
        - how much is a replacement
        - and if I need a new one, what's the fee
        - do I pay to replace it
        - lost card fee?
        - is a duplicate ten dollars
        - what's the charge for reissuing
  entity:
    - text: To get a library card, bring {card_documents}.
      examples:
        - what ID do I need to join
        - documents required for a library card
        - do I need proof of address to register
        - is a passport enough to get a card
        - I only arrived in the country last month and have no driver's license. What papers would you accept for membership?
      follow_ups:
        - what do I need to bring
        - what ID
        - is a driving licence enough
        - proof of address?
        - which documents
  location:
    - text: Library cards are issued at the service desk, {desk_location}.
      examples:
        - where do I pick up my library card
        - which desk issues cards
        - where do I go to register as a member
        - where to collect new card
      follow_ups:
        - where do I go
        - where do I collect it
        - which desk
        - is it issued on the ground floor
        - pickup point?
        - I'm in the building, which way
  period:
    - text: A library card is valid for {card_validity}.
      examples:
        - how long is a library card valid
        - when does membership run out
        - does a guest card expire
        - how many years does an alumni card last
      follow_ups:
        - how long does it last
        - does it expire
        - how long is it good for
        - is it valid for a year
        - expiry?
        - will it last my whole degree
    - text: A new library card is ready {card_wait}.
      examples:
        - how long does it take to get a card
        - can I get a card the same day
        - how soon is a membership application processed
        - waiting time for a new library card
      follow_ups:
        - how long does it take
        - will I get it the same day
        - how soon can I use it
        - is it made while I wait
        - I'm in a hurry
        - wait time at the desk?
