title: Building and facilities
examples:
  - facilities
  - amenities
  - what's in the building
other_questions:
  - "is there a gender neutral bathroom"
  - "Hi, I'm up on the second floor with my baby. Is there a washroom with a changing table?"
  - "is there a microwave for students"
  - "when is the library cafe open"
  - "how do I use a locker"
  - "can I leave my things in a locker overnight"
  - "lactation room"
  - "price to rent a locker for the semester"
answers:
  entity:
    - text: The library has {facilities_summary}. Floor plans are at {facilities_map_url}.
      examples:
        - what facilities does the library offer
        - what is on each floor
        - how many floors are there
        - what's down in the basement
        - is there a layout of the levels
        - question about the library building
        - floor plan
        - library facilites
        - what spaces do you have
        - building rules
        - I need help finding my way around inside
        - what is inside of library for students
        - so um what have you got in there apart from books
        - Hi, I've only ever used the library online. I'm going to spend a whole day there and wondered what's on site.
      follow_ups:
        - what else is there
        - what's on the other floors
        - is there a floor plan
        - map of the inside?
        - give me an overview
        - what amenities are on site
  location:
    - text: The toilets are {facilities_toilets}.
      examples:
        - where are the toilets
        - nearest restroom
        - where's the loo
      follow_ups:
        - and the toilets
        - is there a bathroom
        - where are the restrooms
        - I need the loo
        - is there a washroom on this floor
        - nearest WC?
    - text: For food and drink, the library has {facilities_cafe}.
      examples:
        - where can I get a coffee
        - is there a vending machine
        - where do I refill my water bottle
        - I've been revising since breakfast and I'm starving. Can I buy a sandwich without leaving the building?
        - cafe
      follow_ups:
        - where can I buy something
        - is there a cafe
        - what about water
        - anywhere to get coffee
        - vending machines?
        - I need to refill my bottle
        - can I get lunch on site
    - text: The quiet study areas are {facilities_quiet}. You can talk and work together {facilities_talking}.
      examples:
        - which floor is the silent floor
        - where is a quiet place to study
        - where are we allowed to talk
        - where can I take a phone call in the library
        - Hey, I get distracted by every little sound. What's the calmest corner of the building to sit in?
      follow_ups:
        - where is it quietest
        - which floor is silent
        - and where can we talk
        - I need silence
        - somewhere for group work?
        - is the third floor a quiet zone
    - text: Lockers are {facilities_lockers}. Keep valuables with you rather than leaving them on a desk.
      examples:
        - where are the lockers
        - can I store my bag somewhere
        - I've got a suitcase with me because I'm going home after class. Is there anywhere to stash it?
        - lockers
      follow_ups:
        - where are they
        - can I leave my stuff there
        - somewhere to store my bag
        - are the lockers near the cafe
        - is it safe to leave my laptop on a desk
    - text: Power outlets are {facilities_power}.
      examples:
        - where can I plug in my laptop
        - are there sockets at the desks
        - which seats have power outlets
        - is there a wall plug near the sofas
      follow_ups:
        - are there outlets
        - can I plug in there
        - where are the sockets
        - my battery's dying
        - do the desks have power
        - charging points?
    - text: '{facilities_prayer_policy}'
      examples:
        - is there a prayer room
        - where can I meditate in the library
        - I'm in the library most afternoons and need somewhere private to pray. Is there a space for that?
      follow_ups:
        - is there somewhere to pray
        - any private space for reflection
        - I'd like to meditate
        - multi-faith room?
        - is the prayer space open to everyone
  yesno:
    - text: '{facilities_food_policy}'
      examples:
        - can I eat in the library
        - are drinks allowed
        - food policy
        - can I bring my coffee upstairs
        - My friends and I are going to be there all evening. Would anyone mind if we had a pizza delivered?
      follow_ups:
        - can I eat there
        - what about drinks
        - are snacks ok
        - can I bring in a pizza
        - my coffee has a lid
        - sandwich at my desk?
    - text: '{facilities_conduct_policy}'
      examples:
        - can I bring my dog inside
        - are kids allowed in the building
        - is vaping allowed
        - where can I smoke
        - My childcare fell through today. Is it all right to have my six-year-old sit with me while I work?
      follow_ups:
        - are pets allowed
        - can I bring my child
        - what about smoking
        - is vaping ok
        - I'll have my toddler with me
        - can the dog come in
  instruction:
    - text: Lost property is kept at the service desk, {desk_location}. Ask there or call {desk_phone} with a description, and hand in anything you find.
      examples:
        - I left my water bottle in the library
        - has anyone handed in a set of keys
        - lost my AirPods on the third floor
        - I found somebody's wallet on a table
        - Hello, I was studying by the windows last night and think I forgot my blue jacket. Where would it have ended up?
        - lost and found
        - I left my phone charger plugged in at a desk
        - I walked off without my laptop, it was on a table on level 3
        - I must have left my tablet behind in the reading room
        - forgot my USB stick in one of the computers
        - I left my own camera on the top floor this morning
        - my power cable is still where I was sitting yesterday
        - I left my passport in the scanner
      follow_ups:
        - I think I left it there
        - where would it be handed in
        - how do I claim it
        - I found someone's keys
        - has anyone turned in a wallet
        - I forgot my jacket yesterday
  period:
    - text: Lost property is kept for {facilities_lost_period}.
      examples:
        - how long do you keep lost property
        - when do you throw out unclaimed belongings
        - would lost and found still have a scarf from last month
        - how many days do I have to claim my umbrella
      follow_ups:
        - how long do you keep things
        - will it still be there next week
        - how long have I got to claim it
        - I lost it three weeks ago, is that too late
        - when do unclaimed things get thrown out
        - is it held for a month
  money:
    - text: Lockers cost {facilities_locker_price}.
      examples:
        - how much is a locker
        - are the lockers free
        - do I need a coin for the lockers
      follow_ups:
        - what do they cost
        - are they free
        - is there a deposit
        - do I need a coin
        - locker price?
        - any charge for the day
  person:
    - text: Tell the service desk about noise, temperature, spills or anything broken, in person or on {desk_phone}. Say which floor you are on.
      examples:
        - people are being really loud on the quiet floor
        - it's freezing in here
        - who do I tell about a blocked toilet
        - the lights are out on level 2
        - The group next to me has been playing videos out loud for an hour. I'm sick of it, who deals with this?
      follow_ups:
        - who do I report it to
        - who can fix that
        - they're still being noisy
        - it's freezing up here
        - there's a spill on the second floor
        - who do I tell about a broken chair
