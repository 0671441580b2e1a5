title: Makerspace
examples:
  - makerspace
  - 3D printing
  - laser cutter
other_questions:
  - "is there a green screen room"
  - "do you print in resin"
  - "maximum size for a 3D print"
  - "are personal projects allowed in the maker lab"
answers:
  instruction:
    - text: The makerspace is a workshop where you can make and record things, with staff to help beginners. See what it offers and book a machine at {maker_url}.
      examples:
        - how do I use the makerspace
        - book a machine in the maker lab
        - do I need an appointment for the makerspace
        - reserve the sewing machine
        - I've never made anything but would like to try the makerspace. Can I just turn up?
        - cancel my makerspace booking
        - maker lab
        - fab lab
        - I want to make something
        - Hi! I heard there's a room in the library with all sorts of crafting machines. I'd love to know more.
        - I want build prototype for my project
        - maker space question
      follow_ups:
        - how do I get started
        - do I need to book
        - how do I cancel
        - can I walk in
        - I'd like to reserve a machine
        - booking link?
        - I'm a beginner, where do I begin
    - text: To get something 3D printed, save your model as {maker_file_formats} and submit it at {maker_url}. You can design your own in a tool such as Tinkercad or download one from a site such as Printables.
      examples:
        - how do I 3D print something
        - submit an STL file
        - what file type for the 3D printer
        - can you print a model from Thingiverse
        - A knob snapped off my desk lamp and I've drawn a new one in Fusion 360. How do I get it made?
        - 3d priter
        - so like, the 3D thing, can I use it
      follow_ups:
        - how do I send my file
        - what format
        - how do I 3D print it
        - is STL ok
        - I have a model ready
        - can I design it in Tinkercad
    - text: To use the laser cutter, bring a vector file such as an SVG and book a slot at {maker_url}. Staff must approve your material first, as some, such as PVC, give off dangerous fumes.
      examples:
        - how do I laser cut acrylic
        - engrave a wooden sign
        - can I use the Glowforge
        - file set-up for laser engraving
        - book the laser
      follow_ups:
        - and the laser cutter
        - can I engrave things
        - what about laser cutting
        - I want to cut some acrylic
        - does it take SVG
        - etching a sign?
    - text: You can book the recording studio at {maker_url}. It has {maker_studio_kit}.
      examples:
        - where can I record a podcast
        - book the audio studio
        - soundproof booth for a voiceover
        - My friend and I want to record a few songs. Does the library have a studio?
        - recording studio
        - podcast booth
      follow_ups:
        - what about the studio
        - can I record there
        - does it have microphones
        - I want to make a podcast
        - are there lights and cameras
        - editing software in the booth?
    - text: If a makerspace machine misbehaves, stop it and tell the staff rather than fixing it yourself. For a failed or missing job, write to {maker_contact}.
      examples:
        - my 3D print failed
        - laser cutter isn't cutting through
        - the embroidery machine is tangled
        - 3D print came out warped and stringy
      follow_ups:
        - it went wrong
        - it is not working
        - the machine jammed
        - my print failed
        - should I try to fix it myself
  entity:
    - text: The makerspace has {maker_equipment}.
      examples:
        - what machines are in the makerspace
        - do you have a sewing machine
        - is there a heat press for T-shirts
        - can I make stickers at the library
        - any CNC router or Arduino kits
        - Cricut
        - soldering
        - vinyl cutting
        - button maker
      follow_ups:
        - what equipment is there
        - what else do you have
        - what can I make
        - sewing machines?
        - list of tools
        - is there a vinyl cutter
    - text: '{maker_materials}'
      examples:
        - what filament do you stock
        - can I bring my own wood to the makerspace
        - does the makerspace supply materials
      follow_ups:
        - what materials
        - can I bring my own
        - which filament
        - do you stock plywood
        - I've got my own wood
  money:
    - text: '{maker_cost}'
      examples:
        - how much is 3D printing
        - is the makerspace free
        - price per gram of filament
        - laser cutting cost
        - recording studio fee
      follow_ups:
        - how much is it
        - is it free
        - do I pay for materials
        - price per gram?
        - any charge for machine time
        - what would a small print cost
  location:
    - text: The makerspace is {maker_location}.
      examples:
        - where is the makerspace
        - which floor are the 3D printers on
        - where do I collect my 3D print
        - how do I find the recording studio
      follow_ups:
        - where is it
        - which floor
        - where do I pick it up
        - is it near the cafe
        - I can't find the room
        - location?
  date:
    - text: The makerspace is open {maker_hours}.
      examples:
        - makerspace hours
        - when can I use the laser cutter
        - is the maker lab open on weekends
        - what time does the recording studio close
      follow_ups:
        - when is it open
        - is it open on Saturday
        - until what time
        - opening hours?
        - I can only come evenings
        - open Friday morning?
  period:
    - text: A 3D print is usually ready in {maker_turnaround}, depending on its size and the queue.
      examples:
        - how long does a 3D print take
        - when will my 3D model be ready
        - 3D printing turnaround
        - can I get a 3D print by tomorrow
      follow_ups:
        - how long does it take
        - when will it be ready
        - is there a queue
        - I need the print by Thursday
        - turnaround?
        - is it done the same day
  yesno:
    - text: '{maker_eligibility}'
      examples:
        - do I need training for the laser cutter
        - who can use the makerspace
        - can the public use the 3D printers
        - is there a makerspace safety induction
      follow_ups:
        - do I need training
        - can anyone use it
        - do I need experience
        - is there an induction
        - are staff allowed in
        - I've never been trained on it
  person:
    - text: For advice on a making or recording project, write to {maker_contact}.
      examples:
        - who runs the makerspace
        - contact for 3D printing
        - can someone help me design a 3D model
        - makerspace email
      follow_ups:
        - who can help
        - who do I contact
        - who runs it
        - I need advice on my project
        - contact email?
        - is there a technician to ask
