title: Study rooms
examples:
  - study rooms
  - room booking
  - group room
other_questions:
  - "how do I find study room 204"
  - "is there a no-show fee for rooms"
  - "minimum group size for a room"
  - "weekly limit on study room reservations"
  - "are the study rooms soundproof"
  - "can our club use a group room"
answers:
  instruction:
    - text: 'Book a study room at {rooms_url}: choose a room and time, then sign in to confirm. The same page shows which rooms are free.'
      examples:
        - how do I book a study room
        - reserve a room for tomorrow at 3
        - are any study rooms free right now
        - can I get a group room tonight
        - book a pod for two people
        - I have a Zoom interview on Thursday and my roommate is always home. Can I reserve a private room?
        - study carrel
        - studdy room reservation
        - I need a room
        - private study pod
        - meeting room in the library
        - LibCal room
        - we want room for make group work
        - um is there like a room we could grab
        - I should like to enquire about reserving a seminar room.
        - Hey, four of us have a presentation to rehearse and keep getting shushed. We need somewhere with a door.
        - question about room reservations
        - breakout rooms
      follow_ups:
        - how do I book one
        - can I do it online
        - are any free now
        - book one for me
        - I'd like one at 3 pm
        - reservation link?
        - can I see availability
    - text: To change or cancel a study room booking, {rooms_cancel}. Cancelling early frees the room for someone else.
      examples:
        - cancel my study room
        - move my room booking to later
        - I booked the wrong room
        - where can I see my room reservation
        - Our group meeting fell through so we won't need the room at four. How do I give it up?
      follow_ups:
        - how do I cancel
        - can I change the time
        - I don't need it any more
        - our meeting's off
        - move it to tomorrow
        - can I switch to a different slot
    - text: If your study room is locked or occupied, or the booking page will not work, go to the service desk or call {desk_phone}. Have your confirmation handy if you got one.
      examples:
        - someone is in the room I booked
        - my study room is locked
        - room booking page gives an error
        - I never got a room confirmation
        - We reserved this room days ago and the people inside refuse to leave. Not happy.
      follow_ups:
        - someone's in it
        - it won't let me book
        - the door is locked
        - another group won't leave
        - the page gives an error
        - we're locked out
    - text: To get into your study room, {rooms_access}. A booking is released if you are more than {rooms_grace} late.
      examples:
        - do I need a key for the study room
        - how do I check in to my room
        - what if I'm late for my room booking
        - My bus is stuck in traffic and our room slot has just started. Will we lose it?
      follow_ups:
        - how do I get in
        - do I need a key
        - what if I'm late
        - do I tap my card
        - we're running 20 minutes behind
        - door code?
  period:
    - text: You can book a study room for {rooms_max_time}.
      examples:
        - how long can I book a study room for
        - time limit on group rooms
        - can I have a room all day
        - can I extend my room booking
        - We've got a marathon revision session planned. How many hours can we hold a room?
      follow_ups:
        - for how long
        - can I extend it
        - what's the time limit
        - can we have it all day
        - max hours?
        - we need four hours
    - text: Study rooms can be booked up to {rooms_advance} ahead.
      examples:
        - how far in advance can I reserve a room
        - can I book a study room for next month
        - when do room slots get released
        - why can't I see rooms for finals week yet
      follow_ups:
        - how far ahead
        - can I book for next week
        - how early can I reserve
        - is a month out too soon
        - advance window?
        - I want one in three weeks
  location:
    - text: The study rooms are {rooms_location}.
      examples:
        - where are the study rooms
        - what floor are the group rooms on
        - where are the individual carrels
        - I booked a room online but I've never been upstairs. Which way do I go?
      follow_ups:
        - where are they
        - which floor
        - how do I find it
        - are they upstairs
        - location?
        - I'm in the lobby, which way
  money:
    - text: Study rooms cost {rooms_price}.
      examples:
        - are study rooms free
        - how much to hire a group room
        - room rental price per hour
      follow_ups:
        - is it free
        - how much
        - do I have to pay
        - any hire fee
        - price per hour?
        - so no charge?
  numeric:
    - text: The study rooms seat {rooms_capacity}.
      examples:
        - how many people fit in a study room
        - do you have a room for ten
        - can I book a study room just for myself
        - There are seven in our project team. Is any of the rooms big enough?
      follow_ups:
        - how many people fit
        - how big are they
        - can I use one alone
        - there are eight of us
        - capacity?
        - is there a two-person one
    - text: Each person can make {rooms_booking_limit}.
      examples:
        - how many room bookings can I make
        - can I reserve two rooms in one day
        - it says I've exceeded my room quota
      follow_ups:
        - how many can I book
        - can I book twice
        - is there a daily limit
        - I want a morning and an evening slot
        - second booking the same day?
        - reservations per person
  entity:
    - text: Study rooms have {rooms_equipment}.
      examples:
        - what's in the study rooms
        - do group rooms have whiteboards
        - is there a room with a screen and HDMI
        - We want to run through our slides together. Do any rooms have a monitor we can plug into?
      follow_ups:
        - what's in them
        - is there a whiteboard
        - do they have screens
        - HDMI?
        - we need to show slides
        - are there power sockets
  person:
    - text: Study rooms can be booked by {rooms_eligibility}. For help with a booking, call {desk_phone}.
      examples:
        - who can book a study room
        - can non-students reserve rooms
        - who do I contact about room bookings
      follow_ups:
        - who can book
        - can visitors use them
        - who do I ask
        - I'm an alum
        - are staff allowed
        - number for booking help?
  date:
    - text: Study rooms are available {rooms_hours}.
      examples:
        - what hours are the study rooms available
        - can I book a room on Sunday
        - latest slot for a group room
        - what time do study rooms open
      follow_ups:
        - when are they open
        - what about weekends
        - how late can we stay
        - available Sunday?
        - what time do they shut
        - we'd want it first thing in the morning
  yesno:
    - text: '{rooms_walkin_policy}'
      examples:
        - can I use an empty study room without booking
        - are rooms first come first served
        - do I have to reserve a room
        - walk-in study rooms
      follow_ups:
        - do I have to book
        - can I just walk in
        - what if it's empty
        - nobody's in there, can we sit down
        - without a reservation?
        - would we get kicked out
