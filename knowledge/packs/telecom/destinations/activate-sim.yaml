title: Activating a SIM or phone
examples:
  - activate SIM
  - eSIM
  - SIM card
other_questions:
  - "my SIM hasn't come in the post"
answers:
  instruction:
    - text: To activate a SIM, enter the number printed on it at {sim_activation_url}. Then put it in your phone and restart; it is ready when our network's name appears.
      examples:
        - how do I activate my SIM card
        - activate my new phone
        - my replacement SIM arrived and needs switching on
        - get my prepaid SIM started
        - please activate the iPhone you sent me
        - can I activate a SIM online
        - activation
        - new phone setup
        - sim activaton
        - I have the new chip, how make it work
        - okay so I got this little card in the mail, now what
        - Hello, my grandson ordered me a mobile and it came today. There's a tiny card in the envelope. I have no idea how to get it going.
        - giffgaff SIM Setup
        - DEVICE ACTIVATION REQUEST
        - starter kit arrived
      follow_ups:
        - how do I activate it
        - what are the steps
        - can I do it online
        - what do I do next
        - walk me through it
        - it's just arrived
        - which site do I go to
    - text: To set up an eSIM, connect to wifi and get your QR code at {sim_activation_url}. In the phone's mobile settings choose Add eSIM, then scan the code.
      examples:
        - how do I install an eSIM
        - convert my physical SIM to eSIM
        - where's my eSIM QR code
        - set up eSIM on a Pixel
        - I deleted my eSIM by mistake
        - download a digital SIM profile
        - Mint Mobile eSIM issue
      follow_ups:
        - and for an eSIM
        - where do I get the QR code
        - my phone has no slot
        - mine's the digital kind
        - how do I scan the code
        - is it under Add eSIM
    - text: To move to another phone, swap your SIM into it and restart; an eSIM must be transferred in the phone's settings or reissued at {sim_activation_url}. Your number moves with it, but back up contacts and photos separately.
      examples:
        - move my SIM to a new phone
        - transfer my eSIM to my new iPhone
        - can I put my old SIM in another handset
        - switch my line over to the Galaxy I just bought
        - will I lose contacts when I change SIM
        - SIM swap to new handset
      follow_ups:
        - can I use my old SIM
        - how do I move it across
        - will I keep my contacts
        - I'm switching handsets
        - can I just swap it over
        - transferring my eSIM?
    - text: If a SIM will not activate, reinsert it, restart the phone and check that you entered its number correctly. The phone must also be unlocked or from us. If there is still no service after {sim_activation_max}, call {support_phone}.
      examples:
        - my new SIM won't activate
        - SIM not provisioned error
        - eSIM Activation Failed
        - ACTIVATION STUCK PENDING
        - the QR code says it's no longer valid
        - two days and this stupid new SIM still has no service
        - EE Replacement SIM Inactive
        - SIM Activation Problem
      follow_ups:
        - it didn't work
        - it still says no service
        - I get an error
        - the code won't scan
        - it's stuck on SOS only
        - invalid SIM message
        - I restarted and nothing
    - text: Turn the phone off and open its SIM tray by pressing a pin into the small hole beside it. Press out the SIM size that fits, usually nano, and line up its cut corner with the tray.
      examples:
        - how do I insert the SIM
        - which size SIM do I need
        - can't open the SIM tray
        - nano or micro SIM
        - the card is too big for the slot
      follow_ups:
        - how do I put it in
        - which size
        - which way round does it go
        - the tray won't open
        - is it nano
        - where does the cut corner go
  period:
    - text: A SIM or eSIM usually activates {sim_activation_time}, though it can take up to {sim_activation_max}.
      examples:
        - how long does SIM activation take
        - when will my new SIM start working
        - is eSIM activation instant
        - wait time for a new phone to go live
        - how soon can I call after activating
      follow_ups:
        - how long does it take
        - when will it work
        - is it instant
        - it's been 20 minutes
        - wait time?
        - will it be live today
  money:
    - text: Activation is {sim_activation_price}. A SIM costs {sim_price}.
      examples:
        - how much does it cost to activate a SIM
        - is an eSIM free
        - price of a new SIM card
        - do you charge to switch to eSIM
        - will I pay to activate my phone
      follow_ups:
        - how much is it
        - is there a fee
        - is it free
        - price of the card?
        - do I pay to activate
        - does the eSIM cost anything
  location:
    - text: You can order a SIM at {account_url} or pick one up in one of our stores. By post it takes {sim_delivery_time}.
      examples:
        - where can I get a SIM card
        - order a replacement for my damaged SIM
        - send me a new SIM
        - can I pick up a SIM in person
      follow_ups:
        - where do I get one
        - can you post it
        - when will it arrive
        - I haven't got one yet
        - can I pick one up in store
        - delivery time?
  numeric:
    - text: The SIM number, or ICCID, is the 19 or 20 digits starting with 89 on the SIM and its holder. Dial *#06# to see the phone's IMEI and, for an eSIM, its EID.
      examples:
        - where is the ICCID
        - which number on the SIM do I enter
        - how do I find my EID
        - activation page asks for a SIM serial number
      follow_ups:
        - which number is that
        - where do I find it
        - how many digits
        - what's the ICCID
        - is it the one starting 89
        - it wants my EID
  definition:
    - text: An eSIM is a SIM built into the phone, which you set up by download instead of inserting a card. It gives you the same number and service as a plastic one.
      examples:
        - what is an eSIM
        - difference between eSIM and a regular SIM
        - what does embedded SIM mean
        - is eSIM better than a physical card
      follow_ups:
        - what is that
        - what's the difference
        - which is better
        - is it built into the phone
        - embedded versus plastic?
        - never heard of an eSIM
  yesno:
    - text: Most recent iPhone, Samsung Galaxy and Google Pixel models take an eSIM, and many can hold two lines. Check your model at {sim_activation_url}.
      examples:
        - does my phone support eSIM
        - will your SIM work in my Motorola
        - can I run dual SIM
        - is the iPhone 12 eSIM compatible
      follow_ups:
        - will it work on my phone
        - is mine compatible
        - can I have two at once
        - I have a Pixel 7
        - dual line?
        - do iPhones support it
  entity:
    - text: To activate, you need the SIM or eSIM code, the phone and your account sign-in, plus wifi for an eSIM. For help, call {support_phone}.
      examples:
        - what do I need to activate a SIM
        - do I need wifi to set up an eSIM
        - what details are required for phone activation
        - who can help me activate my SIM
      follow_ups:
        - what do I need
        - do I need anything else
        - who can help me with it
        - is wifi required
        - what should I have ready
        - number for help?
