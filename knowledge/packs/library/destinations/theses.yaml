title: Theses and dissertations
examples:
  - theses
  - dissertations
  - ETD
other_questions:
  - "search dissertations by advisor"
  - "dissertation upload keeps failing"
  - "can I take a bound thesis home"
answers:
  instruction:
    - text: Recent theses from this university are online at {theses_url}, and older ones are listed at {catalogue_url}. Search by author, title or department.
      examples:
        - how do I find a thesis written here
        - look up a former student's dissertation
        - past theses from the chemistry department
        - I'd like to read my supervisor's PhD
        - My mother finished her master's here in 1984. I'd love to track down her thesis for her birthday.
        - examples of MA theses in English
        - PhD thesis
        - masters dissertation question
        - thesis database
        - disertations
        - doctoral theses online
        - I have a question about theses
        - honors thesis collection
        - Hello, I'm starting my dissertation and would love to see what finished ones look like. Does the library keep them?
        - so um where do all the old dissertations end up
        - electronic theses and dissertations
        - capstone papers by past students
        - excuse me, I search thesis of doctorate
        - senior theses
        - why is it so hard to find a dissertation on this site
      follow_ups:
        - how do I find one
        - can I search by department
        - are they online
        - what about older ones
        - I want to read past examples
        - repository link?
    - text: To deposit your thesis, upload the final approved PDF at {theses_deposit_url} with its title, abstract and keywords. Check your graduate school's rules before you submit.
      examples:
        - how do I submit my thesis
        - upload my dissertation to the repository
        - thesis deposit steps
        - I passed my viva last week, hooray. What do I do to hand the final version in to the library?
        - where do I send my finished honors thesis
        - etd submission form
      follow_ups:
        - how do I submit mine
        - where do I upload it
        - what are the steps
        - and to deposit my own
        - mine's been approved, now what
        - handing in the final version?
        - do I enter an abstract and keywords
    - text: To delay public access to your thesis, ask for an embargo when you deposit it at {theses_deposit_url}. To change, correct or withdraw a thesis afterwards, write to {theses_contact}.
      examples:
        - embargo my dissertation
        - I don't want my thesis public yet
        - take my thesis offline
        - I found a typo in my deposited dissertation, can I replace the file
        - We're filing a patent on my doctoral work. Can the thesis be kept hidden until then?
        - change my name on my thesis record
      follow_ups:
        - can I keep it private
        - can I take it down
        - what if I need to correct it
        - I want an embargo
        - there's a mistake in the submitted one
        - can I delay public access
    - text: If a thesis is restricted or not online, write to {theses_contact} to ask about a copy. One from another university can often be requested through interlibrary loan, or from its author.
      examples:
        - the dissertation I want is under embargo
        - thesis only shows a 24 page preview
        - can an old thesis be digitised for me
        - get a PDF of a print-only dissertation
        - I live overseas and need a 1970s thesis of yours. It doesn't seem to be online anywhere.
        - thesis record has no file attached
      follow_ups:
        - it is not online
        - it says restricted
        - can I get a copy
        - the one I want is locked
        - no full text
        - could I get it by interlibrary loan
  entity:
    - text: For theses from other universities, try {theses_databases}. Many are also free in the awarding university's own repository.
      examples:
        - dissertations from other universities
        - ProQuest Dissertations and Theses
        - where can I search British PhD theses
        - which site lists doctoral dissertations worldwide
        - I want to check that nobody has already done a PhD on my idea. Where can I search them all?
        - find a Harvard dissertation
      follow_ups:
        - what about other universities
        - and from abroad
        - where else can I look
        - it was written at Oxford
        - is ProQuest the place
        - ones from other schools?
    - text: '{theses_format} The full requirements are at {theses_deposit_url}.'
      examples:
        - thesis formatting requirements
        - is there a dissertation template
        - what margins does my thesis need
        - do I have to hand in a bound copy of my dissertation
        - which file type for thesis deposit
        - what forms go with my thesis submission
      follow_ups:
        - what format does it need
        - is there a template
        - what do I need
        - must it be a single PDF
        - formatting rules?
        - mine's in Word
  location:
    - text: Print theses are kept {theses_location}.
      examples:
        - where are the bound theses
        - which floor has dissertations
        - can I come and read a hard copy thesis
        - are print dissertations on open shelves
      follow_ups:
        - where are they kept
        - can I see it in print
        - which floor
        - are the paper ones in storage
        - can the desk fetch it
        - I want the physical volume
  money:
    - text: '{theses_cost}'
      examples:
        - is there a fee to deposit a thesis
        - dissertation submission cost
        - do I pay to put my thesis online
        - how much is the ETD fee
      follow_ups:
        - is there a fee
        - what does it cost
        - is it free
        - do I pay to submit
        - deposit charge?
        - so no cost to upload?
  date:
    - text: '{theses_deadline}'
      examples:
        - when is the thesis deposit deadline
        - last day to upload my dissertation for spring graduation
        - by what date must the library have my thesis
        - ETD due date
      follow_ups:
        - when is the deadline
        - by when
        - what is the last day
        - I graduate in May, when's it due
        - cutoff date?
        - how many weeks before graduation
  period:
    - text: A deposited thesis usually appears online {theses_processing}, unless it is under embargo.
      examples:
        - how long until my thesis shows up online
        - I submitted my dissertation last week and can't see it yet
        - thesis processing time
        - how soon is a dissertation published after deposit
      follow_ups:
        - how long does that take
        - when will it appear
        - how soon is it online
        - I uploaded it and it's not showing yet
        - processing time?
        - will it be live within a month
    - text: A thesis embargo can last {theses_embargo_period}.
      examples:
        - how long can a thesis embargo be
        - maximum dissertation embargo
        - for how many years can I restrict my thesis
        - length of an ETD embargo
      follow_ups:
        - how long can it stay hidden
        - how long is the embargo
        - can the embargo be extended
        - is two years the max
        - embargo length?
        - I need it held back for three years
  person:
    - text: For questions about finding or depositing a thesis, write to {theses_contact}.
      examples:
        - who deals with thesis submissions
        - dissertation office contact
        - who checks my thesis formatting
        - who can I email about my ETD
      follow_ups:
        - who do I ask
        - who handles that
        - is there a contact
        - email address?
        - I'd like to talk to someone
        - is there an office for this
  yesno:
    - text: '{theses_binding}'
      examples:
        - do you bind theses
        - where can I get my dissertation hardbound
        - thesis binding service
        - I'd like a bound copy of my PhD for my parents
      follow_ups:
        - can I get it bound
        - do you do binding
        - what about a hardback copy
        - binding price?
        - I want a hardcover for my parents
        - does the print shop do that
