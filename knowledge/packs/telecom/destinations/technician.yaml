title: Technician visits
examples:
  - technician
  - engineer visit
  - service appointment
other_questions:
  - "Technician Left Job Unfinished"
  - "what access does the tech need"
answers:
  instruction:
    - text: You can book a technician at {technician_url} or on {support_phone}. Visits run {technician_hours}, and the same page lets you check, move or cancel one.
      handler: book_visit
      examples:
        - book a technician
        - send someone out to fix my line
        - I need an engineer to come to the house
        - schedule a repair visit
        - can a tech come on Friday morning
        - make a service appointment
        - I would like to request an on-site visit
        - get somebody over here to look at this cable box
        - arrange an engineer for tomorrow
        - I need a technician
        - send an engineer please
        - book a tech for tomorrow afternoon
        - send someone out on Wednesday at 10am
        - can somebody come round on Saturday to fix it
        - I need an engineer as soon as possible
        - get me a tech out here urgently
        - I want an engineer visit
        - repair man
        - home visit
        - technitian
        - question about the cable guy coming
        - the man for repair must come in my house
        - uh it's about the, the engineer thing
        - Good morning. Your support line said someone would have to look at the wiring outside. I'm not sure how these visits work.
        - Comcast service call
        - Openreach Engineer Visit
        - Pinewire installation appointment
        - Cable still not buried, crew needed
        - Orbalink Service Call Request
        - Line hanging low needs repair visit
        - Return visit required
        - The Cable Company Repair Scheduling
        - Wall socket relocation visit
      follow_ups:
        - book one
        - can you send someone
        - Thursday afternoon please
        - I'd like an appointment
        - set one up for me
        - I'll take the first slot
        - get someone out here
        - Monday morning works
        - can I schedule online
    - text: To move a technician's visit, open it at {technician_url} and choose a new slot, or call {support_phone}. Please give {technician_notice} notice.
      handler: move_visit
      examples:
        - reschedule my technician
        - move my engineer appointment to next week
        - I won't be home when the tech is due, can we pick another day
        - change the time of my repair visit
        - can the installer come earlier
        - push my service call back to Monday
        - rebook the engineer
        - need a different slot for my installation appointment
        - move my technician visit
        - move my appointment to Friday afternoon
      follow_ups:
        - can I move it
        - make it Wednesday instead
        - that day doesn't work
        - reschedule it
        - can they come later
        - change the time
        - can we do Monday instead
        - move it to the afternoon
        - push it to next week
        - I'll be at work then
        - can I swap slots
    - text: To cancel a technician's visit, open it at {technician_url} and choose Cancel, or call {support_phone}. Please give {technician_notice} notice.
      handler: cancel_visit
      examples:
        - cancel my technician appointment
        - I don't need the engineer any more
        - it's working again so call off the visit
        - please don't send the repair guy
        - cancel tomorrow's service call
        - scrap the engineer booking
        - I wish to withdraw my request for a home visit
        - cancle tech visit
        - cancel my technician visit
        - cancel my appointment with the engineer
        - Cancel Tuesday's Engineer
      follow_ups:
        - cancel it
        - I don't need it now
        - call it off
        - tell them not to come
        - drop the appointment
        - it fixed itself, no need to come
        - scrap the visit
        - can I withdraw the booking
    - text: If your technician has not arrived by the end of the slot, check {technician_url} and call {support_phone} to rebook. {technician_missed_policy}
      examples:
        - the technician never showed up
        - Missed Appointment
        - ENGINEER NO SHOW
        - took a day off work and nobody came
        - Third cancelled Spectrum tech visit
        - Cablora technician no-show
        - Missed Appointments
        - Zentrix Installer Late
        - Day Off Work, Nobody Came
        - Luma Ridge Tech Marked Nobody Home
        - my ISP contractor never arrived
        - Norvatel Dispatch Failure
      follow_ups:
        - nobody came
        - they're late
        - what if they don't turn up
        - I waited all day
        - the window's passed and no sign
        - do I get a credit for the no-show
        - I've been stood up
    - text: Before a technician's visit, clear the space around your sockets and equipment and shut pets away. If drilling may be needed in a rented home, get your landlord's permission first.
      examples:
        - how do I prepare for the engineer
        - should I lock up my dog for the technician
        - will the installer need to drill
      follow_ups:
        - do I need to prepare anything
        - what should I have ready
        - will they drill
        - should I shut the dog away
        - I rent, do I need permission
        - move furniture?
  date:
    - text: The date and time of your technician's visit are at {technician_url} and in {app_name}. You can also check on {support_phone}.
      handler: next_visit
      examples:
        - when is my technician coming
        - what time is my engineer appointment
        - do I have a visit booked
        - where is the tech, is he on his way
        - confirm my service appointment
        - I forgot which day the installer is due
        - status of my repair visit
        - track my engineer
        - do I have an appointment booked
        - kestrel cable appointment window
        - Halden Broadband Field Engineer ETA
      follow_ups:
        - when is it
        - what time are they coming
        - is it still on
        - remind me of the day
        - is it confirmed
        - ETA?
        - I forgot my slot
        - are they coming today
    - text: Technicians visit {technician_hours}. The earliest slot is usually {technician_lead_time}.
      examples:
        - do engineers work weekends
        - what hours do technicians visit
        - how soon can a tech get here
        - are there evening repair appointments
        - two week wait for technician
        - earlier repair slot needed
        - Weekend Installation Slot
      follow_ups:
        - how soon can they come
        - do they do Saturdays
        - what slots are there
        - earliest available?
        - any evening visits
        - I'm only free on Sunday
  money:
    - text: A technician's visit is {technician_price}. Missing the appointment costs {technician_missed_fee}.
      examples:
        - how much is a technician visit
        - is there a call-out charge
        - is the engineer free if the fault is yours
        - fee for missing my tech appointment
        - will I pay to cancel the engineer
      follow_ups:
        - how much will it cost
        - is it free
        - will I be charged
        - is there a fee if I miss it
        - call-out charge?
        - do I pay if it's your fault
        - when does the $75 apply
  period:
    - text: The technician arrives within a window of {technician_window}, and most jobs take {technician_duration}.
      examples:
        - how long does an engineer visit take
        - how wide is the arrival window
        - must I wait in all day for the tech
        - how many hours will the installer be here
      follow_ups:
        - how long will it take
        - how long will they be here
        - do I have to wait all day
        - how wide is the arrival window
        - job length?
        - will it be done in an hour
  person:
    - text: Someone aged {technician_adult_age} or over must be at home for a technician's visit, though it need not be you. Ask to see the technician's ID before letting them in.
      examples:
        - do I have to be home for the technician
        - can my neighbour let the engineer in
        - who needs to be there for the repair visit
        - will the tech carry ID
      follow_ups:
        - do I need to be there
        - can someone else let them in
        - who has to be home
        - my son is 16, is that ok
        - could a neighbour wait in
        - will they carry ID
    - text: For questions about a technician's visit, call {support_phone}, {support_hours}, with your booking reference to hand.
      examples:
        - who do I ring about my engineer booking
        - can I phone the technician directly
        - number for dispatch
        - who handles repair appointments
        - Technician Appointment Issue
        - INSTALLER APPOINTMENT PROBLEMS
        - Engineer visit rescheduled three times
        - velocom cancelled repair visit
        - quillnet won't send anyone out
        - Installer left job unfinished
        - Tavicom install delayed again
      follow_ups:
        - who do I call about it
        - can I contact them
        - is there a number
        - I need to talk to dispatch
        - helpline hours?
        - do I quote my booking reference when I ring
