title: Research help
examples:
  - research help
  - need sources
  - help with my paper
other_questions:
  - "academic versus popular articles"
  - "where do research consultations take place"
answers:
  instruction:
    - text: To find sources on a topic, pick out its two or three main ideas and search for them at {catalogue_url}, then filter by date or type. The subject guides at {research_guides_url} show the best places to look, and you can book a librarian at {research_booking_url}.
      examples:
        - how do I find articles on my topic
        - I need five academic sources about gun control
        - where do I start researching food insecurity
        - help finding journal articles on dyslexia interventions
        - Good afternoon. I'm writing about how propaganda shaped the Cold War and could use some direction on readings.
        - papers on machine learning in healthcare
        - I need references for a speech about vaccines
        - material for an argumentative essay on school uniforms
        - literature search
        - I'm stuck on my research
        - reserch assistance
        - sources for an essay
        - articles about climate change and migration
        - Hi, I've got a ten page paper due Friday on social media and teenage sleep. So far I have exactly nothing.
        - scholarly material on the fall of the Roman Empire
        - okay so I'm doing this project on, like, fast fashion and I need stuff to back it up
        - please I need informations about renewable energy for my assignment
        - looking for studies on nurse burnout
        - evidence for and against a minimum wage rise
        - research guides
        - I would be grateful for guidance on the literature concerning bilingual childhood
        - what has been written on microplastics in rivers
        - Hi, I need sources on the history of printing in China
        - looking for studies on whether court fines deter crime
        - I'm writing about urban renewal in the 1960s, where do I start
        - articles on working hours and burnout please
        - Need research on parking policy and downtown retail
        - Hello, my topic is wifi radiation and public fear
        - sources about student loan borrowing and mental health
        - I'm researching remote work and productivity
        - literature on brain scanning in lie detection
        - I need evidence on accessibility of public transit
        - research on job interviews and accent bias
        - anything academic on credit card debt among teens
        - help finding articles on return migration to Mexico
        - my essay is on password habits of older adults
        - studies about coffee and sleep
        - Hey, looking for sources on why people procrastinate
        - I'm doing a project on dog ownership and loneliness
        - what's been written about school lunch quality
        - Good evening, I'm a nursing student looking for evidence on hand washing compliance
        - sources on roommate conflict for a psych paper
        - research about tipping in restaurants
        - my capstone is on software piracy in developing countries
        - need literature on marine reserves and fish stocks
        - looking for criticism on rooms and space in Victorian fiction
        - Hi, researching sports equipment and concussion rates
        - I want articles on mega events and host city economies
        - sources for a speech on renewable energy
        - how do I find studies on emergency room wait times
        - history of women in the publishing industry, any leads?
        - need background on identity cards and surveillance
        - I'm studying how children learn to give directions
        - articles about staff turnover in hotels
        - material on noise and concentration in open offices
        - I have an annotated bibliography due on cell phone addiction
        - looking for papers on loanwords in Japanese
        - Need engineering literature on battery charger efficiency
        - empirical work on late payment in small businesses
        - Hi I'm a first year and need sources about video games and aggression
        - research on weather and mood
        - where can I find scholarship on birthday rituals
        - I'm comparing health insurance systems and need sources
        - books or articles on the philosophy of forgiveness
        - need market research on meal kits
        - sources on airline overbooking for an econ class
        - writing on book banning in schools, need both sides
        - studies of locker room culture
        - Hello, seeking recent work on database privacy attacks for a survey paper
        - articles about gift giving in anthropology
        - my topic is solitary holding cells and human rights
        - help me find research on bike theft
        - is there scholarship on cooking shows and masculinity
        - I need sources about toilets and sanitation in ancient Rome
        - looking for case studies of museum tours for blind visitors
        - need info on bees and pesticides for bio lab report
        - how would I research test anxiety
        - papers on internet access in remote villages
        - trying to find sources on wedding costs over time
        - hi, what should I read on the mathematics of queues
      follow_ups:
        - where do I start
        - how do I find sources on that
        - it is for a class paper
        - my topic is homelessness
        - I'm writing about coral reefs
        - is there a subject guide
        - first steps?
    - text: You can book a one-to-one research consultation at {research_booking_url}, {research_formats}. Describe your topic when you book, and bring your assignment and any searches you have tried.
      examples:
        - book a research consultation
        - make an appointment with a librarian about my project
        - can I meet someone on Zoom to go over my search
        - one on one research session
        - I'm a doctoral student and really need to sit down with somebody about my sources. How do I arrange it?
        - what should I bring to a research appointment
      follow_ups:
        - can I book an appointment
        - can we meet online
        - what should I bring
        - how do I schedule that
        - I'd like a one-to-one
        - video call?
        - set up a consultation
    - text: To cancel or move a research consultation, use the link in your confirmation email or write to {research_contact}.
      examples:
        - cancel my research consultation
        - reschedule my appointment with the librarian
        - I missed my research meeting
        - can't make tomorrow's consultation
      follow_ups:
        - I need to cancel it
        - can I change the time
        - I can't make it
        - reschedule me
        - something clashes with my slot
        - can we move it to Friday
    - text: To find peer-reviewed articles, tick the peer-reviewed or scholarly filter in the library search or a database. To check one you already have, read the journal's About page, and remember that editorials and book reviews are usually not refereed.
      examples:
        - how do I get only peer reviewed articles
        - is my article peer reviewed
        - check whether a journal is refereed
        - filter for scholarly sources
        - My instructor rejected two of my sources for not being peer reviewed. How am I supposed to tell?
        - need peer-reviewed empirical studies on anxiety
        - peer reviewed stuff on organ donation attitudes
        - scholarly articles on the decline of local newspapers
        - need five scholarly articles on dating apps
      follow_ups:
        - they have to be peer reviewed
        - how can I tell
        - only scholarly ones please
        - is there a scholarly filter
        - my professor wants refereed journals
        - checking if this one was reviewed?
    - text: If a search finds too little, use fewer words and add synonyms with OR; if it finds too much, add another idea with AND or limit the dates. One good article will lead to more through its references and the papers that cite it.
      examples:
        - what keywords should I use for my topic
        - my searches bring up nothing relevant
        - how do boolean operators work
        - help me narrow my research question
        - I've been searching for three hours about urban farming and everything is off topic. I'm losing my mind.
        - better search terms for body image and advertising
        - Hi! paper on 3D printed prosthetics, can't find much
        - my search for music and exercise gives 40,000 hits, help narrowing?
        - I can't find anything on laundry and gender in colonial India
        - lit review on volunteer motivation, stuck on keywords
      follow_ups:
        - I can't find anything
        - the results are not relevant
        - what words should I try
        - my topic is too broad
        - thousands of hits
        - should I try synonyms
        - only two results came up
    - text: For statistics and data sets, start with the data guide at {research_data_url} and with the agencies that collect the figures. For help with analysis, mapping or a data management plan, write to {research_data_contact}.
      examples:
        - I need statistics on unemployment by county
        - where can I get census data
        - find a dataset for my regression project
        - help with a data management plan
        - I have survey results and no idea which statistical test to run. Does anybody there help with analysis?
        - figures on how many people are vegetarian
        - GIS data help
        - I need data on laptop use in lectures and grades
        - statistics on rent and homelessness for my policy memo
      follow_ups:
        - what about statistics
        - I need data too
        - where can I get numbers on that
        - datasets?
        - I need government figures
        - any help with analysis
    - text: 'For a literature or systematic review, define your question, search several databases with the same terms and keep a record of each search. A librarian can help you plan it: book at {research_booking_url}.'
      examples:
        - how do I do a literature review
        - systematic review search strategy
        - help building a PICO search
        - scoping review and PRISMA support
        - gathering sources for an annotated bibliography
        - grad student here, doing a systematic review on back pain and yoga
      follow_ups:
        - it is for a literature review
        - what about a systematic review
        - how do I keep track of searches
        - I'm doing a scoping review
        - should I use the same terms in each database
        - planning a lit review?
  definition:
    - text: Peer review means that independent experts assessed an article before a journal published it. Such articles are also called refereed or scholarly.
      examples:
        - what does peer reviewed mean
        - define scholarly source
        - what is a refereed journal
      follow_ups:
        - what does that mean
        - what is peer review
        - what counts as scholarly
        - refereed meaning?
        - who does the reviewing
        - I don't know what scholarly means
    - text: A primary source is first-hand evidence, such as a letter, an interview or a report of an original study; a secondary source interprets it. The guides at {research_guides_url} show where to find both in your subject.
      examples:
        - what is a primary source
        - primary vs secondary sources
        - I need primary sources on the French Revolution
        - does a documentary count as a secondary source
        - how do I recognise original research
        - hello, primary sources about wartime rationing?
      follow_ups:
        - what about primary sources
        - what is the difference
        - is that primary or secondary
        - does a diary count as first-hand
        - secondary meaning?
        - I need original documents
  quality:
    - text: To judge a source, ask who wrote it, who published it, how recent it is and whether it shows its evidence. Check key claims in a second source, and confirm that any reference from an AI tool really exists.
      examples:
        - is this website credible enough for my essay
        - how do I evaluate a source
        - is Wikipedia reliable for research
        - ChatGPT gave me references and I suspect they are made up
        - is a 2005 study too old to rely on
      follow_ups:
        - is that reliable
        - is it a good source
        - can I trust it
        - this website looks dodgy
        - how do I judge credibility
        - is it too old to rely on
  money:
    - text: '{research_cost}'
      examples:
        - do research consultations cost anything
        - is research help free
        - fee for a librarian to help with a literature search
        - price of a systematic review consultation
      follow_ups:
        - is it free
        - how much is it
        - do I have to pay
        - any charge for a session
        - consultation fee?
        - so it costs nothing?
  period:
    - text: A research consultation usually lasts {research_length}.
      examples:
        - how long is a research consultation
        - how much time should I allow for a research appointment
        - length of a one-to-one search session
        - will a consultation take a whole hour
      follow_ups:
        - how long does it take
        - how long is a session
        - how much time do I need
        - is it about an hour
        - appointment length?
        - I only have 30 minutes
  location:
    - text: Drop-in research help is available {research_drop_in}.
      examples:
        - where is the research help desk
        - can I drop in for help with sources
        - when is walk-in research help available
      follow_ups:
        - where do I go
        - can I just walk in
        - when is someone there
        - drop-in hours?
        - is anyone at the desk today
        - I'd like to stop by without booking
  person:
    - text: Our subject librarians help with research in every field. Write to {research_contact} with your topic, or choose one at {research_booking_url}.
      examples:
        - who can help me find sources
        - who should I talk to about my research project
        - is there someone who helps with literature searching
        - who gives advice on research topics
        - Can someone help me find research on food delivery workers
      follow_ups:
        - who can help me
        - who should I talk to
        - can I email someone about it
        - is there a specialist for my field
        - librarian's email?
        - I want to send my topic to someone
