title: Getting here and parking
examples:
  - directions
  - parking
  - how do I get to the library
other_questions:
  - "where are the branch libraries on campus"
  - "can I get there by train"
  - "nearest subway stop"
  - "does the campus shuttle stop near you"
  - "which exit do I take off the highway"
  - "how many miles are you from the airport"
answers:
  location:
    - text: '{library_name} is at {address}, {directions_landmark}. There is a map at {directions_map_url}.'
      examples:
        - where is the library
        - what's your street address
        - which building on campus is the library
        - postcode for the library
        - what zip code do I put in my GPS
        - Hi, it's my first week and all these buildings look the same. What is the library next to?
        - getting there
        - I can't find your building
        - where r u located
        - directons to the libary
        - travel information for visitors
        - I'm lost on campus and looking for the library
        - please how I can arrive to library
        - uh whereabouts are you guys exactly
        - Good afternoon, I will be visiting from out of town next week and have never been to the campus. How would I best reach you?
        - route to the library
      follow_ups:
        - where is it
        - what's the address
        - what is it near
        - where exactly
        - street address please
        - is it by the student union
        - what road are you on
    - text: The nearest parking for the library is {directions_parking}.
      examples:
        - where can I park
        - is there a parking lot near the library
        - closest garage to the library
        - visitor parking
        - do you have somewhere to leave a car
        - My dad is driving me over on Saturday and wants to wait for me. Where should he put the car?
        - car park
      follow_ups:
        - and if I drive
        - is there parking
        - where do I leave the car
        - which lot
        - nearest garage?
        - I'm bringing a car and need a space
        - can visitors park nearby
    - text: There are bicycle racks {directions_bikes}. Bring your own lock.
      examples:
        - bike racks
        - where can I lock my bicycle
        - is there cycle parking at the library
        - where do I leave my scooter when I come in
        - I've started cycling in and I'm nervous about leaving my bike on the street. Have you got stands anywhere?
      follow_ups:
        - what about bikes
        - and if I cycle
        - anywhere to lock it up
        - are there racks
        - I'm coming by bicycle
        - should I bring my own lock
    - text: The library's main entrance is {directions_entrance}.
      examples:
        - where is the main entrance
        - which door do I use to get into the library
        - what side of the building is the way in
        - where should a taxi drop me off
        - I've walked round the building twice and only found fire exits. Where on earth is the front door?
      follow_ups:
        - which door
        - where do I go in
        - where's the entrance
        - I'm outside and can't find the way in
        - which side is the front
        - does the main door face the union
    - text: A campus map showing the library is at {directions_map_url}.
      examples:
        - campus map
        - send me a map showing how to reach you
        - Google Maps link for the library
        - is there a printable map of the campus
      follow_ups:
        - is there a map
        - can you show me on a map
        - got a link
        - campus plan please
        - I'd like to see it on a map
        - anything I can print to find my way
    - text: Address post to {library_name}, {address}. Add the name of the person or department if you know it.
      examples:
        - what is your mailing address
        - postal address of the library
        - where do I send a letter to the library
        - what address should a courier use
      follow_ups:
        - and for mail
        - is the postal address the same
        - where do I send a letter
        - I want to post you something
        - mailing address?
        - what do I put on the envelope
  money:
    - text: Parking near the library costs {directions_parking_price}.
      examples:
        - how much is parking
        - is parking free on weekends
        - what does the garage charge per hour
        - do I have to pay to park at the library
        - Hello, I plan to drive in and stay most of the day. What will I end up paying for the car park?
      follow_ups:
        - how much does it cost
        - is it free
        - what about in the evening
        - what's the hourly rate
        - is the garage free on Sundays
        - price for two hours?
        - do I pay after 6
  instruction:
    - text: To reach the library by public transport, take {directions_transit}.
      examples:
        - which bus goes to the library
        - public transport to the library
        - Hi, I don't have a car and I'm coming from downtown. What's the easiest way on transit?
      follow_ups:
        - and by bus
        - what if I don't drive
        - which stop do I get off at
        - which bus number
        - public transport?
        - does the 22 go there
    - text: If you are driving to the library, {directions_driving}. There is a map at {directions_map_url}.
      examples:
        - driving directions
        - how do I reach the library by car
        - best road in from the motorway
        - I'm renting a car at the airport and heading straight to you. Which way should I come?
        - my satnav took me to the wrong place
      follow_ups:
        - how do I get there by car
        - what road is best
        - driving route please
        - I'm coming off the highway
        - which signs do I follow
  distance:
    - text: The library is {directions_distance}.
      examples:
        - how far is the library from the station
        - distance from the town centre to the library
        - is the library within walking distance of downtown
        - I'll be arriving by rail with a heavy suitcase. Is it far from there to you?
      follow_ups:
        - how far is that
        - is it far
        - can I walk it
        - how many miles from the station
        - distance?
        - is it close to the railway
  period:
    - text: Getting to the library takes {directions_travel_time}.
      examples:
        - how long is the walk from the station
        - how many minutes to get to the library by bus
        - how long does it take to reach you from the centre
        - travel time to the library
      follow_ups:
        - how long does it take
        - how long on foot
        - how much time should I allow
        - how many minutes by bus
        - journey time from the station?
        - would half an hour be enough to get there
    - text: You can park near the library for {directions_parking_limit}.
      examples:
        - how long can I park for
        - is there a time limit in the car park
        - can I leave my car overnight
        - maximum stay in the visitor lot
      follow_ups:
        - how long can I stay there
        - is there a time limit
        - can I leave it overnight
        - maximum stay?
        - I'd be parked all day
        - is six hours in the garage allowed
  person:
    - text: For parking permits and tickets, contact {directions_parking_contact}. If you get lost on the way, call the library on {desk_phone}.
      examples:
        - who do I contact for a parking permit
        - I got a parking ticket outside the library
        - do I need a permit to park there
        - who runs the campus car parks
      follow_ups:
        - do I need a permit
        - who do I ask about that
        - who do I call if I get lost
        - I got a parking ticket
        - who issues permits
        - number for the parking office?
