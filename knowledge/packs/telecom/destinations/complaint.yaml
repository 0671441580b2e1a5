title: Making a complaint
examples:
  - complaint
  - complain
  - grievance
other_questions:
  - "Request for class action"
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
        - bad service
        - complant
        - I'm very unhappy with your company
        - you people are useless
        - worst provider I've ever had
        - absolutely fed up with the lot of you
        - negative feedback
        - Terrible Customer Service
        - COMCAST COMPLAINT
        - Deceptive business practices
        - TalkTalk poor customer care
        - Monopoly And Lack Of Competition
        - AT&T Service Issues
        - Norvatel customer service nightmare
        - Brightspan Lies To Its Customers
        - cablora misleading advertising
        - Bait and switch sales tactics
        - Zentrix Is The Only Choice In Town
        - No Competing Broadband Provider Allowed
        - Velocom merger harms consumers
        - Net neutrality violation
        - Quillnet Blocking A Streaming App On Game Consoles
        - Channels dropped without warning
        - Orbalink TV lineup
        - Commercials Louder Than Programmes
        - Kestrel Cable broken promises
        - Tavicom Billing, Service And Staff Problems
        - Multiple ongoing issues
        - Unfair trade practices by Luma Ridge
        - predatory treatment of elderly customers
        - HALDEN BROADBAND DOOR TO DOOR SALESMAN
        - Aggressive upselling on every call
        - Complaint against my ISP
        - Consumer protection concern
        - the cable company fraud and deception
        - False information from agents
        - Norvatel refuses to honour written agreement
        - contract terms hidden from buyers
        - Brightspan injecting ads into web pages
        - Cablora anti-competitive behaviour
        - exclusive deal with apartment landlord
        - Zentrix Cable
        - Cable and internet provider
        - Velocom Services
        - general dissatisfaction
        - Orbalink harassment
        - Kestrel Cable Lobbying Against Municipal Broadband
        - TAVICOM CENSORING WEBSITES
        - Closed captions missing on news channel
        - Luma Ridge Sports Blackout
        - Offensive Adverts During Children's Shows
        - Halden Broadband unethical conduct
        - incompetence at every level
        - Norvatel never sent promised gift card
        - Fake reviews and dishonest marketing
        - Zentrix Abusing Market Power
        - Price Fixing Among Cable Operators
        - Velocom favouring its own video service
        - Paid fast lanes
        - pinewire horrible experience
        - Years Of Poor Treatment
        - quillnet scam
        - Corporate greed
        - TAVICOM VIOLATING FRANCHISE AGREEMENT
        - forced arbitration clause
        - Luma Ridge issues
        - halden broadband lack of transparency
        - My ISP Ads Claim Fastest Network, Untrue
        - misrepresentation at point of sale
        - The Cable Company Retaliation After Complaint
        - brightspan won't authenticate premium channel app
        - local stations removed from basic cable
        - Cablora on demand library shrinking
        - too many shopping channels
        - ZENTRIX BAD FAITH DEALINGS
        - Quillnet Prices, Speeds, Attitude, Everything
        - overpriced, unreliable and rude
        - orbalink business practices
        - Abuse of loyal customers
        - Break up Kestrel Cable
        - Neglect Of Rural Communities
        - tavicom using customers' routers as public hotspots
        - luma ridge signature forged on contract
        - verbal agreement denied later
        - Halden Broadband regional monopoly
        - Duopoly leaves no real option
        - the cable company failure to deliver as promised
        - substandard service overall
        - Norvatel bullying tactics
        - Threatening letter over alleged piracy
        - Brightspan encrypting free local channels
        - carriage dispute punishes viewers
        - Cablora Dishonest Fine Print
        - Trouble With Zentrix
        - Pinewire Consumer Rights Violations
        - Quillnet low-income programme a publicity stunt
      follow_ups:
        - how do I do that
        - I want it on record
        - make it formal
        - I'd like to file one
        - log this please
        - is there a form
    - text: I'm sorry you were treated that way. Report it at {complaint_url} with the date, the time and the staff member's name or store, if you know them.
      examples:
        - your agent was rude to me
        - the rep hung up on me
        - I want to report an employee
        - your salesman lied to my face
        - the installer was disrespectful and left a mess
        - staff in your shop ignored me and laughed
        - Rude Representative
        - Unprofessional Call Centre Staff
        - QUILLNET EMPLOYEE SWORE AT CUSTOMER
        - Discrimination Against Non-English Speakers
        - Racist remark by store manager
        - orbalink staff rude about a simple bill question
        - Agent mocked customer asking about plans
        - Name changed to an insult on account
        - Disabled customer treated with contempt
        - Chat Agent Ended Session Mid-sentence
        - Untrained Representatives
        - Appalling Treatment Of Bereaved Family
        - Staff ignoring customers in shop
      follow_ups:
        - they were so rude
        - can I report the agent
        - I don't know their name
        - the rep shouted at me
        - it was a guy in your store
        - he hung up on me
    - text: I'm sorry it has been so hard to get help. Putting it in writing at {complaint_url} gives you one reference, so you need not start again each time.
      examples:
        - I was on hold for two hours
        - I keep getting passed between departments
        - nobody ever calls back when they promise
        - every agent tells me something different
        - I've rung five times this week and explained it all five times. Nobody there seems to care.
        - your phone menu is a nightmare
        - Endless hold times
        - Transferred six times, no resolution
        - SUPERVISOR NEVER CALLED BACK
        - My ISP Support Impossible To Reach
        - Three Hours On Hold
        - the cable company runaround
        - different story from each department
        - Several problems, none resolved
        - norvatel outsourced support useless
        - AUTOMATED PHONE MENU GOES IN CIRCLES
        - Pinewire Poor Communication
        - Velocom keeps no record of calls
        - Refusal To Put Anything In Writing
      follow_ups:
        - nobody listens
        - I've already called
        - I keep getting the runaround
        - I'm sick of repeating myself
        - I've been passed around for hours
        - no one ever rings back
    - text: You can follow, add to or withdraw a complaint at {complaint_url} or on {support_phone}, using its reference number.
      examples:
        - status of my complaint
        - I complained weeks ago and heard nothing
        - any update on my complaint case
        - add information to my complaint
        - withdraw my complaint
        - pinewire ignoring written complaints
        - follow-up to earlier unanswered complaint
      follow_ups:
        - any update
        - how do I track it
        - can I add something
        - status of my case?
        - I want to withdraw it
        - I have a reference number
    - text: You can raise a concern about privacy or marketing at {complaint_url}. {complaint_marketing_optout}
      examples:
        - you shared my personal data without permission
        - stop sending me your junk mail
        - your door to door sellers keep harassing us
        - I object to how you handle my information
        - Pinewire Selling Browsing History
        - Customer details leaked
        - Unlisted number published
        - Brightspan Privacy Breach
        - Credit check run without consent
        - Cablora recording calls secretly
        - account details given to a stranger
        - Velocom Junk Mail Will Not Stop
        - Marketing Opt-out Ignored
        - Tracking of viewing habits
      follow_ups:
        - it's about my privacy
        - how do I stop the marketing
        - I never gave consent
        - you shared my data
        - quit sending me ads
        - opting out of sales calls?
    - text: If our work or equipment has damaged your property, take photos and report it at {complaint_url}. If a cable or pole looks dangerous, keep clear and call the emergency services.
      examples:
        - your crew dug up my lawn
        - your contractor damaged my wall
        - your van hit my fence
        - you left cable lying across my yard for months
        - Kestrel Cable van damaged lawn and driveway
        - Unsightly Cable Box Left Open On Pavement
      follow_ups:
        - they damaged my property
        - who pays for the damage
        - should I send photos
        - your installer cracked my wall
        - a cable is hanging dangerously
        - the crew dug up my lawn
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
        - response time?
        - will it be settled this month
        - do you acknowledge it quickly
  person:
    - text: If you are unhappy with the answer to a complaint, ask for a review by {complaint_escalation}. Quote your reference number.
      examples:
        - I want to escalate my complaint
        - who is in charge of complaints
        - my complaint was closed without being resolved
        - how do I complain to the CEO
        - who's above customer service for grievances
        - Case closed without any contact
        - NO ACCOUNTABILITY FROM MANAGEMENT
        - my isp escalation team unresponsive
      follow_ups:
        - who is higher up
        - can I escalate it
        - who reviews it
        - I want a manager
        - I'm not happy with the reply
        - second review?
    - text: If we cannot settle your complaint, you can take it to {complaint_regulator}. Keep your reference number and copies of our replies.
      examples:
        - I'm reporting you to the FCC
        - how do I go to the ombudsman
        - which regulator oversees you
        - can I complain to Ofcom
        - is there an independent body for complaints
        - Regulator Should Investigate
      follow_ups:
        - who else can I go to
        - is there an ombudsman
        - what if you don't fix it
        - I'll go to the FCC
        - outside regulator?
        - is there an independent body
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
        - I'd rather post a letter
        - PO box?
        - can I email it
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
        - should I attach screenshots
        - is my account number required
        - what should it say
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
        - do I pay to file
        - any fee
        - so no cost to me?
