title: Events and workshops
examples:
  - events
  - workshops
  - what's on
other_questions:
  - "is there a newsletter for library events"
  - "the workshop is full, is there a waitlist"
  - "is there a self-guided tour"
  - "where do tours start"
answers:
  instruction:
    - text: Our talks, workshops, tours and exhibitions are all listed at {events_url}. Open an event there for its details and to register.
      examples:
        - how do I find out about library events
        - upcoming events
        - is there a schedule of library programs
        - where are your talks advertised
        - I saw a poster about a poetry evening but didn't catch the details. Where can I look it up?
        - library events calendar
        - evnts this week
        - anything happening at the library
        - Hi, I'm new in town and looking for things to go to. Does the library put on talks or anything?
        - author reading
        - book club
        - uh is there like some activity tonight
        - I want participate in library activities
        - guest lectures
        - therapy dogs during finals
        - library programming
        - film screening night
      follow_ups:
        - what is coming up
        - where is the calendar
        - tell me more
        - anything this week
        - full listing please
        - anything next month
        - I'd like to see what's planned
    - text: To register for an event, open it at {events_url} and fill in the form. {events_booking_policy}
      examples:
        - sign up for a workshop
        - do I need to RSVP for the author talk
        - register for a library event
        - can I show up to the lecture without booking
      follow_ups:
        - how do I sign up
        - do I need to register
        - save me a seat
        - do you take walk-ins
        - is there a booking form
    - text: To cancel your place at an event, use the link in your confirmation email or write to {events_contact}. That frees the seat for someone else.
      examples:
        - cancel my workshop registration
        - I can't attend the talk I booked
        - take me off the list for Thursday's event
        - switch to a different workshop session
      follow_ups:
        - how do I cancel
        - I can't go any more
        - can I change sessions
        - something came up and I won't make it
        - give my seat to someone else
        - unregister me
    - text: '{events_tours}'
      examples:
        - can I get a tour of the library
        - library orientation for new students
        - I'm bringing twenty high schoolers to campus. Could someone show them round the library?
        - freshers induction tour
        - tours
      follow_ups:
        - are there tours
        - can I bring a group
        - can someone show us around
        - I'd like a guided look around
        - which day is the tour
        - is the Wednesday walk-round bookable
    - text: To propose an event or exhibition, or ask for a library session for your class, write to {events_contact} with your idea, dates and numbers. Please allow {events_notice}.
      examples:
        - can my society host an event in the library
        - I'd like to display my artwork at the library
        - request a library instruction session for my class
        - I've just published a novel and would love to give a reading. How do I pitch it?
        - set up a table in the lobby for our fundraiser
      follow_ups:
        - can I host one
        - can you run one for my class
        - how do I propose something
        - I'd like to exhibit my work
        - I have an idea for a talk
        - could you do a session for my students
  entity:
    - text: We run workshops on {events_workshops}. The current programme is at {events_url}.
      examples:
        - what workshops do you offer
        - any classes on research skills
        - is there a Python workshop
        - training sessions for postgrads
        - do you run study skills courses
      follow_ups:
        - what topics are there
        - what kinds
        - any for beginners
        - anything on data skills
        - what do the sessions teach
        - is there one on citing
    - text: Current and coming exhibitions are listed at {events_url}. {events_exhibitions}
      examples:
        - what exhibition is on now
        - what's in the display cases
        - is there an art show in the library
        - how long is the current exhibit up
        - library gallery
        - exhibitions
      follow_ups:
        - any exhibitions
        - what is on display
        - what is showing now
        - what's in the gallery
        - is the gallery open all day
        - upcoming displays?
  date:
    - text: The date and time of each event are on the calendar at {events_url}. {events_season}
      examples:
        - when is the next workshop
        - what time does tonight's talk start
        - date of the library book sale
        - when does the reading group meet
        - what day are the stress relief dogs coming
      follow_ups:
        - when is it
        - what time does it start
        - when is the next one
        - what date
        - are they on weekdays
        - start time?
  money:
    - text: '{events_cost}'
      examples:
        - are library events free
        - how much are workshop tickets
        - admission fee for the exhibition
        - do tours cost anything
      follow_ups:
        - is it free
        - how much is a ticket
        - do I have to pay
        - entry fee?
        - is there a charge to attend
        - I can't afford a ticket
  location:
    - text: Most events take place {events_location}. Check the listing at {events_url} for the room.
      examples:
        - where is the workshop being held
        - which room is the author talk in
        - venue for tonight's library event
      follow_ups:
        - where is it
        - which room
        - venue?
        - is it on the ground floor
        - I can't find the room
  yesno:
    - text: '{events_eligibility}'
      examples:
        - are events open to the public
        - can I bring a friend to the lecture
        - may children come to library events
        - can alumni attend workshops
      follow_ups:
        - can anyone come
        - can I bring a guest
        - is it only for students
        - I'm not at the university
        - open to the public?
        - may my mum come to the talk
    - text: '{events_online}'
      examples:
        - are workshops recorded
        - can I join the talk on Zoom
        - I missed the webinar, is there a video
        - will the event be livestreamed
      follow_ups:
        - is it recorded
        - can I join online
        - what if I miss it
        - livestream?
        - I'd like to watch it later
        - is it on Zoom
  period:
    - text: '{events_length}'
      examples:
        - how long do workshops last
        - how long is the library tour
        - duration of an author talk
        - will the workshop run more than an hour
      follow_ups:
        - how long is it
        - how long does it last
        - how much time should I allow
        - will it be over in an hour
        - duration?
        - I only have 30 minutes
  person:
    - text: For questions about events, tours and exhibitions, write to {events_contact}.
      examples:
        - who organises library events
        - events coordinator contact
        - who do I ask about a workshop
        - who curates the lobby exhibits
      follow_ups:
        - who do I contact
        - who organises it
        - who can I ask
        - organiser's email?
        - I have a question for whoever runs it
        - is there a contact person
