title: Special collections and archives
examples:
  - special collections
  - archives
  - rare books
other_questions:
  - "what's the oldest book you own"
  - "do I need a letter of introduction for special collections"
  - "do I need gloves for manuscripts"
  - "can I bring my bag and laptop into special collections"
answers:
  instruction:
    - text: Special Collections holds our rare books, manuscripts and archives, which you use in a supervised reading room. Search the holdings at {special_url}, then request items and book a visit {special_notice}.
      examples:
        - how do I see something in special collections
        - book a visit to the archives
        - request a rare book
        - do I need an appointment for the archives
        - The catalogue says the volume I want is in Special Collections. How do I go about looking at it?
        - call up boxes from a manuscript collection
        - manuscripts
        - university archives
        - archvies question
        - I'm interested in your historical materials
        - Dear colleagues, I am a historian planning a trip in June. I understand you hold some family papers that bear on my work.
        - um the place with the really old books
        - I want see ancient documents of university
        - archival research
      follow_ups:
        - how do I see it
        - do I need an appointment
        - how do I request it
        - how far ahead should I book
        - I'd like to arrange a visit
        - can I just turn up
        - booking a seat?
    - text: You can browse our digitised photographs, documents and publications at {special_digital_url}. Only part of the collections is online, so write to {special_contact} if you cannot find something.
      examples:
        - are old yearbooks online
        - digitised photographs of campus
        - view archive material without visiting
        - historic postcards in the digital collection
        - My grandfather played football here in the fifties. Might there be a team picture I can see online?
        - scanned issues of the student paper from the 1960s
        - digital collections
      follow_ups:
        - is any of it online
        - has it been digitised
        - can I see it from home
        - can I browse scans
        - digital versions?
        - are the old photos on the web
    - text: To order a copy of something in Special Collections, or ask to publish it, send its reference and your intended use to {special_contact}. Copying depends on the item's condition and copyright.
      examples:
        - order a high resolution image from the archives
        - permission to use an archival photo in my book
        - can the archivist send me copies of a folder
        - reproduction of a manuscript page
        - I'm in Australia and can't travel. Could I get the letters in box 4 copied?
      follow_ups:
        - can I get a copy
        - can I publish it
        - what if I can't visit
        - I want to use an image in my book
        - ordering a reproduction?
        - could you scan it and send it
  entity:
    - text: Special Collections holds {special_holdings}. You can search it all at {special_url}.
      examples:
        - what is in the archives
        - do you have medieval manuscripts
        - old course catalogs and graduation programmes
        - I'm researching an ancestor who taught here around 1910. Would you have any records?
        - any first editions or Civil War letters
        - records of student societies
        - old letters and diaries
        - history of the college
        - rare maps
        - oral history recordings
        - campus memorabilia
      follow_ups:
        - what do you have
        - what is in there
        - anything on local history
        - any old maps
        - do you hold manuscripts
        - overview of the holdings?
  location:
    - text: The Special Collections reading room is {special_location}.
      examples:
        - where is special collections
        - which floor are the archives on
        - how do I find the rare book room
        - location of the manuscripts reading room
      follow_ups:
        - where is it
        - which floor
        - where do I go
        - is it on the fourth floor
        - I can't find the reading room
        - location?
  date:
    - text: The Special Collections reading room is open {special_hours}.
      examples:
        - when are the archives open
        - special collections hours
        - is the rare book room open on Saturday
        - what time does the archive reading room close
      follow_ups:
        - when is it open
        - what about weekends
        - what are the hours
        - open Friday afternoon?
        - I can only come Saturday
        - what time does it shut
  person:
    - text: For questions about the archives and rare books, write to the archivist at {special_contact}.
      examples:
        - who is the archivist
        - contact special collections
        - who curates the rare books
        - I teach history and want to bring my class to the archives, who do I ask
        - email for the university archives
      follow_ups:
        - who do I contact
        - who runs it
        - is there an email
        - archivist's address?
        - I'd like to ask the curator
        - is there a specialist
  yesno:
    - text: '{special_eligibility}'
      examples:
        - can the public use the archives
        - are undergraduates allowed to see rare books
        - what ID do outside researchers need for the archives
      follow_ups:
        - can anyone go
        - do I need ID
        - what if I am not a student
        - I'm just an undergrad
        - open to the public?
        - is a passport enough to get in
    - text: Special Collections items stay in the reading room and cannot be borrowed. {special_rules}
      examples:
        - can I check out a rare book
        - may I take photos of archival documents
        - rules for the archives reading room
      follow_ups:
        - can I take it home
        - can I take photos
        - what are the rules
        - are pens allowed
        - flash ok?
        - I'd like to borrow it
  money:
    - text: '{special_cost}'
      examples:
        - is there a fee to use the archives
        - how much are archival reproductions
        - cost of a scan from special collections
        - do you charge to view rare books
      follow_ups:
        - is it free
        - what does it cost
        - how much for copies
        - admission fee?
        - price per image
        - do I pay to visit
  definition:
    - text: A finding aid is a guide to an archival collection. It says who created the material and lists what is in each box or folder, so that you know what to request.
      examples:
        - what is a finding aid
        - how do I read an archive's box list
        - what do series and folder numbers mean
        - explain finding aids
      follow_ups:
        - what is that
        - what does that mean
        - how do I read it
        - finding aid?
        - what are the box and folder lists
        - I don't understand this inventory
  period:
    - text: Copies and enquiries from Special Collections usually take {special_turnaround}.
      examples:
        - how long do archive reproductions take
        - turnaround for a special collections enquiry
        - how soon will the archivist reply
        - wait time for manuscript copies
      follow_ups:
        - how long does it take
        - how soon will I hear
        - is there a long wait
        - turnaround on copies?
        - I wrote a week ago
        - will I have it in two weeks
