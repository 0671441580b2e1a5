title: Making a complaint
examples:
  - complaint
  - complain
  - grievance
  - bad service
  - complant
  - I'm very unhappy with your company
  - you people are useless
  - worst provider I've ever had
  - absolutely fed up with the lot of you
  - negative feedback
  - Terrible Customer Service
  - COMCAST COMPLAINT
  - Rude Representative
  - Deceptive business practices
  - TalkTalk poor customer care
  - Monopoly And Lack Of Competition
  - Endless hold times
  - AT&T Service Issues
answers:
  instruction:
    - text: I'm sorry things have gone wrong. You can make a complaint at {complaint_url} or on {support_phone}; say what happened and what would put it right, and keep the reference number.
      examples:
        - I want to make a complaint
        - how do I file a formal complaint
        - I wish to register my dissatisfaction
        - can I complain online
        - what's your complaints procedure
        - I've been with you for eleven years and never been treated this badly. I want it on record.
        - i want make reclamation about your company
      follow_ups:
        - how do I do that
        - I want it on record
        - make it formal
    - text: I'm sorry you were treated that way. Report it at {complaint_url} with the date, the time and the staff member's name or store, if you know them.
      examples:
        - your agent was rude to me
        - the rep hung up on me
        - I want to report an employee
        - your salesman lied to my face
        - the installer was disrespectful and left a mess
        - staff in your shop ignored me and laughed
      follow_ups:
        - they were so rude
        - can I report the agent
        - I don't know their name
    - text: I'm sorry it has been so hard to get help. Putting it in writing at {complaint_url} gives you one reference, so you need not start again each time.
      examples:
        - I was on hold for two hours
        - I keep getting passed between departments
        - nobody ever calls back when they promise
        - every agent tells me something different
        - I've rung five times this week and explained it all five times. Nobody there seems to care.
        - your phone menu is a nightmare
      follow_ups:
        - nobody listens
        - I've already called
        - I keep getting the runaround
    - text: You can follow, add to or withdraw a complaint at {complaint_url} or on {support_phone}, using its reference number.
      examples:
        - status of my complaint
        - I complained weeks ago and heard nothing
        - any update on my complaint case
        - add information to my complaint
        - withdraw my complaint
      follow_ups:
        - any update
        - how do I track it
        - can I add something
    - text: You can raise a concern about privacy or marketing at {complaint_url}. {complaint_marketing_optout}
      examples:
        - you shared my personal data without permission
        - stop sending me your junk mail
        - your door to door sellers keep harassing us
        - I object to how you handle my information
      follow_ups:
        - it's about my privacy
        - how do I stop the marketing
        - I never gave consent
    - text: If our work or equipment has damaged your property, take photos and report it at {complaint_url}. If a cable or pole looks dangerous, keep clear and call the emergency services.
      examples:
        - your crew dug up my lawn
        - your contractor damaged my wall
        - your van hit my fence
        - you left cable lying across my yard for months
      follow_ups:
        - they damaged my property
        - who pays for the damage
        - should I send photos
  period:
    - text: We aim to acknowledge a complaint within {complaint_ack_time} and to resolve it within {complaint_resolve_time}.
      examples:
        - how long does a complaint take
        - when will I get a reply to my complaint
        - complaint response time
        - how quickly do you deal with grievances
        - is there a deadline for you to answer complaints
      follow_ups:
        - how long will it take
        - when will I hear back
        - how soon do they reply
  person:
    - text: If you are unhappy with the answer to a complaint, ask for a review by {complaint_escalation}. Quote your reference number.
      examples:
        - I want to escalate my complaint
        - who is in charge of complaints
        - my complaint was closed without being resolved
        - how do I complain to the CEO
        - who's above customer service for grievances
      follow_ups:
        - who is higher up
        - can I escalate it
        - who reviews it
    - text: If we cannot settle your complaint, you can take it to {complaint_regulator}. Keep your reference number and copies of our replies.
      examples:
        - I'm reporting you to the FCC
        - how do I go to the ombudsman
        - which regulator oversees you
        - can I complain to Ofcom
        - is there an independent body for complaints
      follow_ups:
        - who else can I go to
        - is there an ombudsman
        - what if you don't fix it
  location:
    - text: Written complaints go to {complaint_address}, or by email to {complaint_email}.
      examples:
        - where do I send a complaint letter
        - complaints email address
        - head office address for a complaint
        - can I complain in writing
        - postal address for customer relations
      follow_ups:
        - where do I write
        - is there an email
        - what's the address
  entity:
    - text: A complaint should include your account number, what happened and when, any earlier references, and the outcome you want. Attach copies of anything that supports it.
      examples:
        - what should I include in a complaint
        - do I need evidence to complain
        - what details does the complaint form ask for
        - can I attach screenshots to my complaint
      follow_ups:
        - what do I include
        - do I need proof
        - what details
  money:
    - text: Making a complaint is {complaint_cost}.
      examples:
        - does it cost anything to complain
        - is the complaints line free
        - is there a fee for escalating a complaint
        - do I pay to have a grievance reviewed
      follow_ups:
        - is it free
        - does that cost anything
        - is there a charge
