title: Research help
examples:
  - research help
  - need sources
  - help with my paper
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
      follow_ups:
        - where do I start
        - how do I find sources on that
        - it is for a class paper
        - my topic is homelessness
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
    - text: To find peer-reviewed articles, tick the peer-reviewed or scholarly filter in the library search or a database. To check one you already have, read the journal's About page, and remember that editorials and book reviews are usually not refereed.
      examples:
        - how do I get only peer reviewed articles
        - is my article peer reviewed
        - check whether a journal is refereed
        - filter for scholarly sources
        - My instructor rejected two of my sources for not being peer reviewed. How am I supposed to tell?
        - need peer-reviewed empirical studies on anxiety
      follow_ups:
        - they have to be peer reviewed
        - how can I tell
        - only scholarly ones please
    - text: If a search finds too little, use fewer words and add synonyms with OR; if it finds too much, add another idea with AND or limit the dates. One good article will lead to more through its references and the papers that cite it.
      examples:
        - what keywords should I use for my topic
        - my searches bring up nothing relevant
        - how do boolean operators work
        - help me narrow my research question
        - I've been searching for three hours about urban farming and everything is off topic. I'm losing my mind.
        - better search terms for body image and advertising
      follow_ups:
        - I can't find anything
        - the results are not relevant
        - what words should I try
        - my topic is too broad
    - text: For statistics and data sets, start with the data guide at {research_data_url} and with the agencies that collect the figures. For help with analysis, mapping or a data management plan, write to {research_data_contact}.
      examples:
        - I need statistics on unemployment by county
        - where can I get census data
        - find a dataset for my regression project
        - help with a data management plan
        - I have survey results and no idea which statistical test to run. Does anybody there help with analysis?
        - figures on how many people are vegetarian
        - GIS data help
      follow_ups:
        - what about statistics
        - I need data too
        - where can I get numbers on that
    - text: 'For a literature or systematic review, define your question, search several databases with the same terms and keep a record of each search. A librarian can help you plan it: book at {research_booking_url}.'
      examples:
        - how do I do a literature review
        - systematic review search strategy
        - help building a PICO search
        - scoping review and PRISMA support
        - gathering sources for an annotated bibliography
      follow_ups:
        - it is for a literature review
        - what about a systematic review
        - how do I keep track of searches
  definition:
    - text: Peer review means that independent experts assessed an article before a journal published it. Such articles are also called refereed or scholarly.
      examples:
        - what does peer reviewed mean
        - define scholarly source
        - what is a refereed journal
        - academic versus popular articles
      follow_ups:
        - what does that mean
        - what is peer review
        - what counts as scholarly
    - text: A primary source is first-hand evidence, such as a letter, an interview or a report of an original study; a secondary source interprets it. The guides at {research_guides_url} show where to find both in your subject.
      examples:
        - what is a primary source
        - primary vs secondary sources
        - I need primary sources on the French Revolution
        - does a documentary count as a secondary source
        - how do I recognise original research
      follow_ups:
        - what about primary sources
        - what is the difference
        - is that primary or secondary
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
  location:
    - text: Drop-in research help is available {research_drop_in}.
      examples:
        - where is the research help desk
        - can I drop in for help with sources
        - when is walk-in research help available
        - where do research consultations take place
      follow_ups:
        - where do I go
        - can I just walk in
        - when is someone there
  person:
    - text: Our subject librarians help with research in every field. Write to {research_contact} with your topic, or choose one at {research_booking_url}.
      examples:
        - who can help me find sources
        - who should I talk to about my research project
        - is there someone who helps with literature searching
        - who gives advice on research topics
      follow_ups:
        - who can help me
        - who should I talk to
        - can I email someone about it
