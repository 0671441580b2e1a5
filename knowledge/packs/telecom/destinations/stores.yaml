title: Stores
examples:
  - stores
  - shop
  - store locator
other_questions:
  - "reschedule my store visit"
  - "cancel my slot at the branch"
  - "do your branches do repairs"
  - "can store staff help me with my phone"
  - "can I try handsets in the shop"
  - "do the stores deal with home internet too"
  - "must the account holder come to the store"
  - "when is the shop least busy"
  - "is the store crowded on weekends"
  - "email for your mall location"
  - "do your shops do curbside pickup"
  - "how long will the store hold my order"
answers:
  location:
    - text: You can find your nearest store, with directions and opening hours, at {stores_url}. Our main store is at {stores_main_address}.
      examples:
        - where's your nearest store
        - is there a shop in Manchester
        - find a branch near 60614
        - address of your downtown store
        - do you have a location in the mall
        - I'm new in town and prefer doing things face to face. Where can I find one of your shops?
        - where is office of you near to me
        - directions to your store
        - branches
        - retail locations
        - stoer near me
        - I'd like to come in and see someone
        - walk-in service centre
        - do you have physical shops
        - um is there like a place I can go
        - high street branch
        - store info
        - Local Branch Closure
        - Verizon store locations
        - NO STORE IN MY AREA
        - Wrong store address online
      follow_ups:
        - where is it
        - what's the address
        - which is closest
        - how do I get there
        - nearest one?
        - I need directions
        - is there one on Market Street
  date:
    - text: Most stores are open {stores_hours}. Each store's own hours are at {stores_url}.
      examples:
        - what time does the store open
        - when does your shop close today
        - store hours
        - are your branches open on Sunday
        - is the store open right now
        - Saturday opening times for the shop
        - any store open late
        - I finish work at six and it's a half hour drive. Will the shop still be open?
        - Store Closed During Posted Hours
        - EE shop opening times
      follow_ups:
        - when does it open
        - what time do they close
        - and on Sunday
        - is it open now
        - Saturday hours?
        - I finish work at six
        - are they open tomorrow morning
    - text: On public holidays, {stores_holiday_hours}. Check {stores_url} before you set out.
      examples:
        - are stores open on Christmas Day
        - bank holiday shop hours
        - is the store open Thanksgiving
        - branch opening on New Year's Day
        - are your shops shut for Easter
      follow_ups:
        - what about holidays
        - and Christmas Eve
        - is it open on the bank holiday
        - Thanksgiving?
        - I'd be coming on Labor Day
        - are holiday hours shorter
  yesno:
    - text: You can book a store visit at {stores_url}. {stores_walk_in_policy}
      examples:
        - do I need an appointment at the store
        - can I just walk in to a shop
        - book an in-store appointment
        - can I reserve a time at your shop
      follow_ups:
        - do I need to book
        - can I just turn up
        - can I make an appointment
        - walk-ins ok?
        - reserve me a slot
        - is an appointment required
    - text: Parking and access details are on each store's page at {stores_url}. {stores_access}
      examples:
        - is there parking at the store
        - is your shop wheelchair accessible
        - does the branch have a hearing loop
        - step-free entrance at your stores
      follow_ups:
        - is there parking
        - can I get a wheelchair in
        - is it accessible
        - I can't manage steps
        - where do I leave the car
        - step-free?
  entity:
    - text: In our stores you can {stores_services}.
      examples:
        - what can I do in a store
        - what services do your shops offer
      follow_ups:
        - what can they help with
        - can they do that there
        - can I pay my bill there
        - I want to hand back a router
        - do they sell SIMs
    - text: For anything to do with your account, visit the store with {stores_bring}.
      examples:
        - what should I bring to the store
        - do I need ID at the shop
        - which documents for a branch visit
        - is a passport ok as ID in store
      follow_ups:
        - what do I bring
        - do I need ID
        - anything else to take
        - is a driving licence enough
        - will they want my PIN
        - documents?
  period:
    - text: The wait in a store is usually {stores_wait}.
      examples:
        - how long is the wait in store
        - are there long queues at your branches
        - how much time should I allow for a store visit
      follow_ups:
        - how long is the wait
        - is it busy
        - will I have to queue
        - typical wait?
        - I've only got 20 minutes
  person:
    - text: Each store's phone number is on its page at {stores_url}. Ask for the store manager if you need more than the counter can do.
      examples:
        - phone number for my local store
        - how do I contact the branch directly
        - who manages the downtown shop
        - can I ring the store to check stock
      follow_ups:
        - can I call them
        - what's their number
        - who's the manager
        - branch phone?
        - I want to ring ahead
        - can I speak to whoever runs it
  distance:
    - text: Enter your town or postal code at {stores_url} to see how far away each store is.
      examples:
        - how far is the nearest store
        - how many miles to your closest shop
        - is there a branch within walking distance
        - is your store far from the station
      follow_ups:
        - how far is it
        - is it walkable
        - how many miles
        - distance from me?
        - is it a long drive
        - how close is it to my zip code
  instruction:
    - text: To collect an online order from a store, choose pickup at checkout. {stores_pickup}
      examples:
        - can I pick up my order in store
        - click and collect
      follow_ups:
        - can I collect it there
        - when can I pick it up
        - click and collect?
        - I ordered online
        - is it ready the same day
  money:
    - text: Help in a store is {stores_help_fee}.
      examples:
        - do you charge for help in store
        - is a shop appointment free
        - in-store service fee
        - how much is setup help at the branch
      follow_ups:
        - does it cost anything
        - is that free
        - do they charge
        - fee for advice?
        - do I pay for help at the counter
        - so no charge to be seen?
