title: Newspapers
examples:
  - newspapers
  - NYT
  - WSJ
other_questions:
  - "do we get The Athletic and Wordle archive"
answers:
  instruction:
    - text: The library gives you {newspapers_titles}, as well as searchable news archives. Start at {newspapers_url} for the link to each one.
      examples:
        - how can I read newspapers through the library
        - which newspapers do you subscribe to
        - do we get the Wall Street Journal
        - is the Boston Globe available to students
        - what news sites come with my enrolment
        - does the university have a Los Angeles Times subscription
        - news subscriptions
        - Financial Times
        - newspaper question
        - news papers online
        - Washington Post
        - I want to keep up with the news through the library
        - Hey there, my politics professor expects us to read a national daily every morning. She said the library sorts that out for us?
        - newpaper acess
        - the Guardian and the Telegraph
        - erm, the papers, like the daily ones, how do I read those
        - The Economist
        - Chronicle of Higher Education subscription
        - Factiva news
        - Do students get the New York Times free, or is it through a database
        - can I read the Wall Street Journal from home
        - does my library card get me the Financial Times
        - I have to cite three news stories, which newspapers do we get
      follow_ups:
        - which ones do you have
        - how do I read them
        - what else is there
        - where is the link
        - is the FT one of them
        - list of titles?
        - I want to start reading online
    - text: To set up a personal newspaper pass, follow the paper's link at {newspapers_url} and register with your university email address. After that you can sign in on the paper's own website or app.
      examples:
        - sign up for the New York Times student pass
        - activate my WSJ account
        - how do I register for FT.com with my uni email
        - claim the campus NY Times subscription
        - Hi, my roommate reads the Times on her phone through the school. How do I get set up like that?
        - can I use the NYT app with the library subscription
        - create a Washington Post login through the university
      follow_ups:
        - how do I sign up
        - does it work in the app
        - how do I activate it
        - do I need an account
        - which email do I register with
        - claiming my pass?
        - I'd like my own login
    - text: If a newspaper pass has expired or you see a paywall, sign out of the paper's site, follow its link at {newspapers_url} again and sign in with the same account. That usually reactivates it; if not, write to {newspapers_contact}.
      examples:
        - my NYT access ran out
        - Wall Street Journal says my membership is inactive
        - renew New York Times pass
        - FT keeps telling me to subscribe
        - I used the Times all last year with no trouble. This morning it says I've reached my article limit, what happened?
        - wsj login broken AGAIN
        - newspaper access code not accepted
      follow_ups:
        - it has expired
        - how do I renew it
        - it is asking me to subscribe
        - it stopped working
        - I've hit a paywall
        - my pass ran out
        - it says I've used my free articles
    - text: To find a particular news story, search its headline in quotation marks in {newspapers_database}, linked from {newspapers_url}. Print and online headlines often differ, so try the reporter's name and the date too.
      examples:
        - find a news story from last March
        - search many newspapers at once
        - I need a Washington Post op-ed from 2019
        - how do I look up a newspaper article by headline
        - Someone sent me a Chicago Tribune piece but it's subscribers only. Can I read it some other way?
        - search news coverage in Nexis Uni
      follow_ups:
        - how do I find one story
        - can I search by date
        - I only know the headline
        - I'm after a specific article
        - the headline doesn't come up
        - should I look in Nexis
    - text: If you already pay for a newspaper that the library provides, cancel with the publisher first, then activate the library's pass at {newspapers_url}. Using the same account normally keeps your saved articles.
      examples:
        - I already pay for the NYT, how do I switch to the library's
        - move my personal WSJ subscription to the school one
        - should I cancel my own Times subscription first
        - will I lose saved stories if I change to the campus news pass
      follow_ups:
        - I already have my own subscription
        - how do I switch over
        - do I cancel mine first
        - I'm paying for it myself right now
        - moving from a personal plan?
  entity:
    - text: For old newspapers, use {newspapers_archives}, linked from {newspapers_url}. Titles that are not online may be on microfilm, so ask at the desk.
      examples:
        - historical newspapers
        - front pages from the day of the moon landing
        - Times of London archive from the 1800s
        - newspapers on microfilm
        - I'm tracing my family and hope to find an obituary printed in 1948. Do you keep papers that old?
        - back issues of the local paper
        - have you got Newspapers.com or something similar
        - I need 1920s local papers, microfilm is fine if I can scan it
        - Hi, for my thesis I need Guardian back issues
        - looking for a 1964 obituary in the town paper, I can print it there
        - is the campus newspaper archive online or in special collections
        - before I try interlibrary loan, do you keep old Chicago Tribunes
      follow_ups:
        - what about older issues
        - is there an archive
        - and from the 1920s
        - anything from the war years
        - is it on microfilm
        - I need historical editions
    - text: For local, regional and foreign-language news, try {newspapers_world}, linked from {newspapers_url}.
      examples:
        - international newspapers
        - can I read Le Monde or El Pais
        - newspapers in Chinese
        - I want read newspaper from my country India
        - do you carry the local daily
        - regional press online
        - PressReader
        - any foreign dailies to read between workshops
      follow_ups:
        - any foreign ones
        - what about local papers
        - in other languages
        - I want Spanish-language news
        - regional titles?
        - anything from my home country
  money:
    - text: '{newspapers_cost}'
      examples:
        - is the New York Times free for students
        - how much is the WSJ through the library
        - do I pay for the newspaper pass
        - student price for the Financial Times
        - free news subscription?
      follow_ups:
        - is it free
        - how much is it
        - will I be charged later
        - do students pay
        - any subscription fee
        - so no cost to me?
  period:
    - text: '{newspapers_pass_period}'
      examples:
        - how long does the NYT pass last
        - when does my Wall Street Journal access expire
        - how often must I reactivate my news subscription
        - is the FT account good until graduation
      follow_ups:
        - how long does it last
        - when does it expire
        - how often do I have to do that
        - is the pass good for a year
        - validity?
        - is it an annual thing
  location:
    - text: Recent print newspapers are {newspapers_location}.
      examples:
        - where are today's papers kept
        - is there a paper copy of the Times I can sit and read
        - which floor has print newspapers
        - I prefer real newsprint to screens. Where do you put the dailies?
        - where are today's newspapers, near the cafe?
      follow_ups:
        - where are they
        - do you have it in print
        - which floor
        - I prefer a physical copy
        - are they by the cafe
        - today's paper edition?
  yesno:
    - text: '{newspapers_eligibility}'
      examples:
        - can staff get the New York Times too
        - do alumni keep the WSJ
        - are newspaper passes for students only
        - I'm an emeritus professor, do I qualify for the news subscriptions
      follow_ups:
        - can faculty get it
        - what about alumni
        - who qualifies
        - I graduate in May, do I lose it
        - staff too?
        - am I eligible
    - text: '{newspapers_extras}'
      examples:
        - does the NYT pass include Games
        - can I do the crossword with the library subscription
        - is NYT Cooking covered
      follow_ups:
        - are the puzzles included
        - what about the recipes
        - does it cover everything
        - crossword?
        - I want Wordle
        - does Cooking come with it
  person:
    - text: For help with newspaper subscriptions, write to {newspapers_contact}.
      examples:
        - who handles the newspaper subscriptions
        - who do I email about my NYT pass
        - contact for WSJ account problems
        - is there a person in charge of news access
      follow_ups:
        - who do I contact
        - who can help with that
        - is there an email
        - support address?
        - I need to ask a person
        - who manages the passes
