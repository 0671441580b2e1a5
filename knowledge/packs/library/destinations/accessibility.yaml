title: Accessibility
examples:
  - accessibility
  - disability services
  - disabled access
other_questions:
  - "may my carer borrow on my behalf"
  - "I'm housebound after surgery. Could someone else collect my books?"
  - "is there a Changing Places facility"
  - "drop-off point for a wheelchair user"
  - "text to speech or dictation tools"
answers:
  instruction:
    - text: We can adapt library services to your needs, with help such as {access_services}. See {access_url}, or write to {access_contact} to say what would help.
      examples:
        - what support is there for disabled students
        - how do I request an accommodation at the library
        - library help for people with chronic illness
        - I have ADHD, what can the library offer me
        - My son has cerebral palsy and will be studying there. What arrangements can be made?
        - longer loans because of my disability
        - ADA accommodations
        - accesibility help
        - I have a disability and need some support
        - additional needs
        - assistive services
        - Hello, I'm starting in September and have a long-term health condition. I'd like to know how the library can make things easier.
        - support for dyslexic students
        - I am handicap person, library can help me?
        - so I'm on crutches for, like, six weeks
        - reasonable adjustments
        - low vision
        - is the library disability friendly
        - services for deaf users
      follow_ups:
        - what help is there
        - how do I arrange that
        - what else do you offer
        - how do I ask for it
        - how can you support me
        - could I get longer loans
        - I need some adjustments made
    - text: To get a book or article in an accessible format, such as tagged PDF, large print, audio or braille, send its details and the format you need to {access_contact}. You can ask about captions and transcripts in the same way.
      examples:
        - I need a textbook in large print
        - request an accessible PDF
        - do you provide braille
        - this ebook doesn't work with my screen reader
        - I'm blind and my course readings are just scanned images. Can they be converted?
        - captions for a library video
        - alternative formats
      follow_ups:
        - can I get it as audio
        - what about large print
        - how do I request another format
        - I need it in braille
        - could you make a tagged PDF
        - my screen reader can't read this chapter
    - text: '{access_fetch}'
      examples:
        - I can't reach the high shelves from my wheelchair
        - can staff fetch books for me because of my mobility
        - help carrying books, I have a bad back
      follow_ups:
        - can someone fetch it for me
        - what if I can't get there
        - I can't reach the top shelf
        - will staff bring it down for me
        - help getting things off the shelves
    - text: Please report any access barrier, in the building or online, to {access_contact}. If you need help right away, call {desk_phone}.
      examples:
        - the automatic door button is broken
        - lift is out of order and I can't do stairs
        - report an accessibility problem
        - bikes are blocking the wheelchair ramp
        - your website can't be used with a keyboard
        - your building is a nightmare for disabled people
      follow_ups:
        - it is out of order
        - how do I report it
        - I can't get in
        - the automatic door is broken
        - something's blocking the ramp
        - I want to flag a barrier on your website
  location:
    - text: '{access_building}'
      examples:
        - is the library wheelchair accessible
        - where is the step-free entrance
        - is there a ramp
        - can I reach every floor on a mobility scooter
        - my mum uses a walker, will she manage the building
      follow_ups:
        - is there a lift
        - which entrance
        - is it step free
        - are there stairs at the front
        - can a wheelchair reach every floor
        - elevators?
    - text: Accessible toilets are {access_toilets}.
      examples:
        - where is the accessible toilet
        - disabled restroom
        - bathroom with wheelchair space and grab bars
      follow_ups:
        - and the toilets
        - is there an accessible restroom
        - which floor is the toilet on
        - I need a bathroom that fits my chair
        - disabled loo?
        - are the washrooms near the lifts
    - text: Accessible parking is {access_parking}.
      examples:
        - disabled parking near the library
        - where can I park with a blue badge
        - handicap parking spaces
      follow_ups:
        - what about parking
        - where can I park
        - how close can I get by car
        - I have a blue badge
        - any disabled bays
        - are there reserved spaces by the door
  entity:
    - text: The library offers {access_technology}.
      examples:
        - what assistive technology do you have
        - is JAWS or NVDA on the computers
        - height adjustable desks
        - do you have a magnifier
        - is there a hearing loop
      follow_ups:
        - what equipment is there
        - do you have screen readers
        - any adjustable desks
        - is there a hearing loop
        - magnifiers?
        - I need a desk that goes up and down
  yesno:
    - text: '{access_animals}'
      examples:
        - can I bring my guide dog
        - are service animals allowed
        - emotional support animal in the library
        - assistance dog policy
      follow_ups:
        - can my dog come
        - what about support animals
        - are dogs allowed
        - I have a guide dog
        - service animals ok?
        - is he allowed on every floor with his harness on
    - text: '{access_sensory}'
      examples:
        - is there a sensory room
        - I'm autistic and need a low stimulation place to work
        - the lights give me migraines, is there a dimmer space
        - study space for neurodivergent students
      follow_ups:
        - is there somewhere calm
        - any low sensory space
        - bright lights overwhelm me
        - a sensory room?
        - is there a room where I can dim the lights
    - text: '{access_eligibility}'
      examples:
        - do I need proof of disability
        - must I register with the disability office first
        - does a temporary injury qualify for support
        - I have no diagnosis yet, can I still get adjustments
      follow_ups:
        - do I need documentation
        - who qualifies
        - do I have to register
        - I don't have a diagnosis
        - is a doctor's note required
        - must I go through the disability office
  person:
    - text: For accessibility support, write to {access_contact} or call {desk_phone}.
      examples:
        - who is the accessibility coordinator
        - contact for disability support at the library
        - who arranges a sign language interpreter
        - who do I see about an evacuation plan for my wheelchair
      follow_ups:
        - who do I contact
        - who arranges that
        - is there someone I can talk to
        - phone number for that?
        - I'd rather email a person
        - is there a coordinator
  money:
    - text: '{access_cost}'
      examples:
        - is there a charge for accessible formats
        - does disability support cost anything
        - price of braille conversion
        - is book fetching free for disabled users
      follow_ups:
        - is it free
        - what does it cost
        - do I pay for that
        - any charge for the support
        - I can't afford extra fees
        - will I be billed for the conversion
  period:
    - text: An accessible copy usually takes {access_turnaround}, so send reading lists as early as you can.
      examples:
        - how long does an accessible copy take
        - turnaround for alternative formats
        - how soon can I get a large print version
        - wait for captioning
      follow_ups:
        - how long does it take
        - how soon can I have it
        - how much notice do you need
        - will the copy be ready next week
        - turnaround time?
        - how early should I send my list
