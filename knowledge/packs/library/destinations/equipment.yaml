title: Borrowing equipment
examples:
  - equipment
  - laptop loan
  - tech checkout
other_questions:
  - "returning a camera after hours"
  - "HDMI adapter or dongle"
  - "can I borrow a power bank"
  - "I booked a study room, can I borrow an HDMI cable"
answers:
  instruction:
    - text: To borrow equipment, bring your card to {equipment_desk}. You can see what we lend and what is free at {equipment_url}.
      examples:
        - how do I borrow a laptop
        - what do I need to check out a camera
        - process for getting a loaner MacBook
        - can I take out a tablet today
        - I left my computer at home and have class at two. How do I get one of yours?
        - forgot my laptop at home today
        - I left my laptop in my dorm room
        - are any laptops available right now
        - borrow a camera
        - calculators
        - loaner devices
        - equiptment rental
        - I need to borrow some tech
        - Hi, I spilled coffee on my laptop and the repair will take a week. Does the library have anything to tide me over?
        - can I lend a laptop from you
        - uh do you guys have, like, headphones
        - iPad loans
        - technology lending
        - Chromebook checkout
        - can I check out a camera for a makerspace project
        - need a loaner laptop, ideally with SPSS
        - Hi, returning books later, could I grab a calculator then
        - headphones to borrow for the quiet floor?
      follow_ups:
        - how do I get one
        - what do I need to bring
        - are any available
        - how does it work
        - do I just show my card
        - is one in stock right now
        - walk me through borrowing it
    - text: Reserve equipment at {equipment_url}, where you can also change or cancel a booking. {equipment_reserve_policy}
      examples:
        - reserve a camcorder for the weekend
        - can I book a laptop in advance
        - cancel my camera reservation
        - We're filming a class project next Thursday. Can I make sure a tripod and mic are set aside?
        - change the date of my projector booking
      follow_ups:
        - can I reserve one
        - can I book ahead
        - how do I cancel it
        - I need one held for next Tuesday
        - how far in advance can I book
        - changing my booking?
    - text: Hand equipment back to staff at {equipment_desk}, with all its accessories, and never put it in a book drop. Sign out of your accounts and copy off your files first.
      examples:
        - where do I return the laptop
        - can a charger go in the book drop
        - will my files be wiped when I hand the laptop back
        - I forgot to bring the cable back with the iPad
      follow_ups:
        - how do I return it
        - where do I bring it back
        - can I use the drop box
        - I'm done with it
        - should I wipe my files first
        - do the accessories go back too
    - text: If borrowed equipment is faulty, damaged or missing, tell staff at {equipment_desk} or call {desk_phone} as soon as you can. Please don't try to repair it yourself.
      examples:
        - I can't find the laptop that the library lent me
        - I've lost a charger that I checked out
        - the loaner laptop won't turn on
        - I dropped the library's camera
        - borrowed calculator has dead batteries
        - can't log in to the laptop I checked out
        - Someone took the library iPad out of my bag on the bus. What should I do?
      follow_ups:
        - it doesn't work
        - I broke it
        - it won't charge
        - the screen cracked
        - a part is missing
        - should I try fixing it myself
  entity:
    - text: We lend {equipment_items}. The full list is at {equipment_url}.
      examples:
        - what equipment can I borrow
        - do you lend graphing calculators
        - have you got a DSLR or GoPro
        - TI-84 for my exam
        - I'm interviewing people for my project and need a voice recorder or a microphone. Do you have those?
        - can I borrow a wifi hotspot from the library
        - webcam or mouse to borrow
        - AV gear
        - I wish to enquire about hiring a projector
        - do you lend wifi hotspots
        - I've got my card, can I take out a tripod
        - any voice recorders for my thesis interviews
        - could I borrow a projector for our event
        - do you loan DVD drives, I just picked up a film on hold
      follow_ups:
        - what else do you lend
        - what kinds do you have
        - do you have cameras too
        - microphones?
        - is there a full list
        - got any tablets
    - text: We lend {equipment_chargers}. Ask for one at {equipment_desk}.
      examples:
        - do you lend phone chargers
        - USB-C charger for a MacBook
        - my battery is at 2 percent, can I borrow a cable
        - got a spare Dell power cord
        - chargers
        - my laptop died while printing, do you lend chargers
      follow_ups:
        - what about chargers
        - do you have one for iPhone
        - USB-C?
        - my phone's about to die
        - do you have a Lightning cable
  period:
    - text: Equipment loans last {equipment_loan_period}.
      examples:
        - how long can I keep a laptop
        - camera loan period
        - can I have a charger overnight
        - is there a semester-long laptop loan
        - when is a borrowed calculator due back
      follow_ups:
        - for how long
        - when is it due
        - can I keep it overnight
        - is it three days
        - loan length for headphones?
        - how many hours do I get
  money:
    - text: '{equipment_cost}'
      examples:
        - how much is it to rent a laptop
        - is borrowing a camera free
        - deposit for equipment
        - do calculators cost anything to borrow
      follow_ups:
        - is it free
        - how much is it
        - is there a deposit
        - any rental charge
        - so it costs nothing?
        - do I pay to borrow it
    - text: Late equipment costs {equipment_late_fee}. Lost or damaged equipment is charged at {equipment_damage_fee}.
      examples:
        - late fee for a laptop
        - what do I pay if I lose a charger
        - charge for a damaged camera
        - penalty for returning equipment late
      follow_ups:
        - what if it is late
        - what if I lose it
        - how much if it gets damaged
        - I'm a day overdue
        - replacement cost?
        - would I have to pay for repairs
  location:
    - text: Equipment is lent from {equipment_desk}.
      examples:
        - where do I pick up a laptop
        - which desk lends chargers
        - where is equipment checkout
        - where can I collect the camera I booked
      follow_ups:
        - where do I get it
        - which desk
        - where is that
        - pickup point?
        - is it at the service desk
        - where do I go to collect
  yesno:
    - text: '{equipment_eligibility}'
      examples:
        - can alumni borrow laptops
        - may I take a library laptop home
        - are staff allowed to check out cameras
        - who can borrow equipment
        - can a loaner laptop leave the building
      follow_ups:
        - can I take it home
        - who can borrow one
        - can visitors get one
        - I'm an alum, am I allowed
        - can it leave the building
        - staff too?
    - text: '{equipment_renewal}'
      examples:
        - can I renew my laptop loan
        - I need the camera two more days
        - extend an equipment checkout
        - keep the iPad a bit longer
      follow_ups:
        - can I extend it
        - can I renew it
        - what if I need it longer
        - I'd like a few more days
        - second renewal?
        - can I keep it on if nobody's booked it
  numeric:
    - text: You can borrow {equipment_limit}.
      examples:
        - how many devices can I borrow at once
        - can I take two laptops
        - limit on equipment items
        - may I have several cameras for my group
      follow_ups:
        - how many can I take
        - can I have two
        - is there a limit
        - max items?
        - I need a camera, mic and tablet together
        - is three at once ok
  person:
    - text: For questions about equipment loans, write to {equipment_contact} or call {desk_phone}.
      examples:
        - who runs equipment lending
        - contact for laptop loans
        - who can show me how the loan cameras work
        - email for tech checkout
      follow_ups:
        - who do I contact
        - who is in charge
        - who can I ask
        - phone number?
        - I'd like to email the team
        - is there a person for this
