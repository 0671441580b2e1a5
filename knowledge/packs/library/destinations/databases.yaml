title: Databases and e-journals
examples:
  - databases
  - e-journals
  - A-Z list
other_questions:
  - "need an account for SciFinder"
  - "how do MeSH headings work in Medline"
  - "how do I use MeSH in PubMed"
  - "export a spreadsheet of results out of Scopus"
  - "where did my saved folder in ProQuest go"
  - "can I export results from Embase"
  - "Is Scopus or Web of Science better for chemistry"
  - "is Artstor still around"
  - "what replaced LexisNexis Academic"
  - "difference between a database and the catalogue"
answers:
  instruction:
    - text: All our databases are listed at {databases_url}, where you can browse by name or by subject. Open them from that list so that you are recognised as a library user and get the full text.
      examples:
        - how do I open Scopus from the library site
        - where is the list of all your databases
        - I need to get into PsycINFO for an assignment
        - can't find the page that has ERIC on it
        - Good morning. The syllabus says to use Business Source Complete this week. Could you point me to it?
        - take me to PubMed with the library's links
        - online journal collections
        - question about a database
        - JSTOR
        - ebsco
        - ProQuest
        - electronic resources
        - reserch databse
        - I have never used a library database before and don't know where to begin
        - Hello, our lecturer keeps telling us to use the databases instead of Google. I nodded along but I have no clue where they are.
        - um so like the online journal thingies, where are those
        - Academic Search Complete
        - please I am new student, where is the data base of university
        - how do I get to Web of Science
        - link to CINAHL please
        - hi, how do I get to PsycINFO
        - Hello, where's the link for CINAHL
        - looking for the MLA International Bibliography
        - where is Artstor now
        - ACM Digital Library?
      follow_ups:
        - where do I find them
        - how do I get to it
        - send me the link
        - where is that list
        - is there an A to Z
        - can I browse by subject
        - I just need the page to open it from
    - text: In a database, search for two or three keywords joined by AND, and put phrases in quotation marks. Then use the filters beside the results to narrow by date, language, source type or full text.
      examples:
        - how do I use advanced search in EBSCOhost
        - tips for searching JSTOR
        - limit ProQuest results to the last five years
        - I'm in Scopus and there are forty thousand hits. Is there some filter that would cut that down?
        - show only full text in a database
        - how to filter by date in EBSCO Academic Search
        - I'm new to Business Source Complete, any tips
      follow_ups:
        - how do I search it
        - can I filter by date
        - I get too many results
        - how do I narrow it down
        - should I use quotation marks
        - how do I combine keywords
        - I only want results in English
    - text: Most databases have a PDF or Download button on each article, and let you save searches and set alerts with a free personal profile. If you see only an abstract, use the {databases_link_button} button to look for the full text in our other subscriptions.
      examples:
        - how do I download a PDF from JSTOR
        - save my search in EBSCO
        - set up an email alert in Web of Science
        - the database record has only an abstract, where is the rest
        - saving searches in ProQuest, how
      follow_ups:
        - can I download from it
        - how do I save my results
        - where is the PDF button
        - can it email me new articles
        - can I set up an alert
        - I want to keep this search
        - exporting the full text?
  entity:
    - text: For most subjects, a good first choice is {databases_general}. For a specialist one, filter the list at {databases_url} by your subject.
      examples:
        - which database should I use
        - best general database for a first year essay
        - what databases do you subscribe to
        - recommend a database for sociology
        - Hi! I study education and there are hundreds of databases on your page. Which one is worth starting with?
        - which databases are good for history and literature
      follow_ups:
        - which one is best
        - what do you have
        - any others
        - which should I start with
        - a good all-rounder?
        - I don't know which to pick
        - is there a general one for any subject
    - text: For health and psychology, try {databases_health}. For science and engineering, try {databases_science}.
      examples:
        - nursing databases
        - which database covers psychology
        - best database for chemistry papers
        - what do engineers use besides IEEE Xplore
        - I am pharmacy student, which data base is for medicine
        - databases for biology and ecology
        - any database like MathSciNet for physics
      follow_ups:
        - what about nursing
        - and for engineering
        - anything for psychology
        - which for the sciences
        - I'm a medical student
        - something for biology
        - which covers computer science
    - text: For companies, industries and markets, try {databases_business}. For cases and legislation, try {databases_law}.
      examples:
        - business databases
        - which database has company financials
        - legal database for case law
        - what database has industry and market reports
        - We're doing a SWOT analysis in marketing class. Is there a database like IBISWorld or Mintel for that?
        - something like Westlaw or LexisNexis
      follow_ups:
        - and for law
        - what about business
        - which has market reports
        - anything for finance
        - I need company profiles
        - case law?
        - which has industry data
    - text: For streaming films, music and images, we subscribe to {databases_media}. You will find them with the other databases at {databases_url}.
      examples:
        - what streaming video platforms does the library have
        - do we get Kanopy
        - image databases for art history
        - Naxos music library
        - which databases have documentaries
      follow_ups:
        - what about video
        - any for images
        - and streaming music
        - can I watch films on any
        - classical recordings?
        - I need pictures of artworks
  yesno:
    - text: You can check whether we subscribe to a database by looking for its name at {databases_url}. For an e-journal, search its title at {databases_journals_url}, which also shows the years we cover.
      examples:
        - do you subscribe to Statista
        - does the university have Embase
        - is ScienceDirect included in our subscriptions
        - how can I see which years of an e-journal are covered
        - My last college had Project MUSE and HeinOnline. Have you got those here too?
        - has the library dropped SciFinder
        - browse online journals by title
        - Do we have JSTOR?
        - does the library subscribe to Nature
        - do students get Westlaw
        - I can't find IEEE Xplore in the A-Z list
        - Is Project MUSE one of ours?
        - Do you subscribe to Harvard Business Review online
        - is Statista available
        - Hi! do we have IBISWorld or Mintel
        - which years of Cell does our subscription cover
        - HeinOnline, do we get it
        - does the university have WRDS
        - Good morning, is the Cochrane Library included
        - do we have ScienceDirect journals
        - is JAMA among your e-journals
        - do you have Naxos Music Library or RILM
      follow_ups:
        - do you have that one
        - is it included
        - which years are covered
        - do we still subscribe
        - do we get Scopus
        - how can I check if we have it
        - is that journal in our subscription
    - text: '{databases_eligibility}'
      examples:
        - can alumni use JSTOR
        - are the databases open to the public
        - do I keep the e-journals after I graduate
        - who is allowed to use your databases
        - I'm not enrolled but I live nearby. If I came in, could I search the databases?
      follow_ups:
        - who can use them
        - can alumni use it
        - what if I am not a student
        - even after I graduate
        - I'm a member of the public
        - can visitors use them on site
        - are staff allowed too
  money:
    - text: '{databases_cost}'
      examples:
        - do I have to pay to use the databases
        - is JSTOR free for students
        - how much does a database subscription cost me
        - any charge for e-journal downloads
        - are ebsco articles free
      follow_ups:
        - is it free
        - what does it cost
        - do I pay per article
        - any charge for students
        - will I be billed
        - so no subscription fee for me?
  definition:
    - text: A library database is a searchable collection of articles, reports or other material, often on one field. The library pays for it, so it holds much that a web search cannot reach.
      examples:
        - what is a library database
        - what exactly is JSTOR
        - how is a database different from Google Scholar
        - what does EBSCOhost mean
        - my professor said to use ERIC, what is that
      follow_ups:
        - what is that
        - what does that mean
        - how is it different from Google
        - why not just use a web search
        - I don't get what they are
        - what's actually in one
  person:
    - text: For help choosing or using a database, write to {databases_contact}.
      examples:
        - who can show me how to use Bloomberg
        - who manages the database subscriptions
        - contact for a database trial
        - is there someone who knows SciFinder well
        - who do I email about e-journal packages
      follow_ups:
        - who can I ask
        - who looks after them
        - can someone show me
        - I need a person to help me choose
        - contact email?
        - is there a librarian for this
  numeric:
    - text: We subscribe to {databases_count} databases, all listed at {databases_url}.
      examples:
        - how many databases does the library have
        - number of databases you subscribe to
        - total count of research databases
        - roughly how many online databases are there
      follow_ups:
        - how many are there
        - how many do you have
        - how many in total
        - total number?
        - are there hundreds
        - how big is the list
