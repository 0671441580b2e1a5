title: Interlibrary loan
examples:
  - interlibrary loan
  - ILL
  - document delivery
other_questions:
  - "can an ILL be rushed"
  - "what if I lose an ILL book"
  - "fine for a damaged interlibrary item"
  - "phone number for document delivery"
  - "do you borrow from libraries overseas"
  - "can you get newspaper microfilm from out of state"
answers:
  instruction:
    - text: If the library does not have a book or article, it can ask another library for it. Sign in at {ill_url} and give as much of the citation as you can.
      examples:
        - how do I request an interlibrary loan
        - how can I get an article you don't subscribe to
        - where is the ILL form
        - can you order a book in from a different university
        - I need one chapter from a book that you don't own. Could another library send a scan?
        - inter-library loans
        - interlibary lone
        - ILLiad
        - borrow from another library
        - you don't have the book I need
        - Tipasa request
        - library not have my book, other university has, can bring?
        - so um can you get stuff from other colleges
        - I wish to obtain a monograph that is not among your holdings.
        - Hi, I found the perfect source on WorldCat but the nearest copy is three hundred miles away. Is there anything you can do?
        - resource sharing
        - consortium borrowing
        - It isn't in any of your databases, can another library send it
        - your copy is lost, can you borrow one from elsewhere
        - could another library scan a chapter for me
        - rather than suggest a purchase can I just ILL it
        - the hold queue is long, can I request from a partner library
        - hit a paywall and we don't subscribe, how do I request the article
      follow_ups:
        - how do I request it
        - how does it work
        - where's the form
        - what details do you need
        - I'd like to put one in
        - do I need the full citation
        - where do I sign in to ask
    - text: You can check or cancel an interlibrary request by signing in at {ill_url}. If it seems stuck or the form does not work, write to {ill_contact}.
      examples:
        - status of my interlibrary loan
        - cancel my ILL request
        - has my book from the other library shipped
        - the ILL form won't submit
        - I asked for an article from another library ten days ago and it still says awaiting processing. Has it been forgotten?
        - my ILL isn't showing in my account, any update
      follow_ups:
        - has it arrived
        - how do I track it
        - can I cancel it
        - it's still pending
        - status of my request?
        - I no longer need it
        - the form keeps crashing
    - text: To renew an interlibrary loan, ask at {ill_url} before it is due. The lending library decides whether you can keep it longer.
      examples:
        - can I renew an interlibrary loan
        - extend my ILL book
        - need more time with a book from another library
        - The book you got me from another university is due Friday and I'm not done. Any chance of an extension?
      follow_ups:
        - can I renew it
        - can I keep it longer
        - how do I extend it
        - I'm not done with it
        - will the lender give an extension
        - a couple more weeks?
  period:
    - text: Through interlibrary loan, articles and chapters usually arrive in {ill_article_time} and books in {ill_book_time}.
      examples:
        - how long does interlibrary loan take
        - how fast do ILL articles come
        - turnaround for a book from another library
        - My paper is due next Wednesday. If I order a book from another library today, will it make it in time?
      follow_ups:
        - how long does it take
        - when will it arrive
        - and for articles
        - I need it by Friday
        - turnaround for a chapter?
        - will it come within two weeks
    - text: The lending library sets the period of an interlibrary loan, usually {ill_loan_period}. Scans stay available to download for {ill_download_period}.
      examples:
        - how long can I keep an ILL book
        - loan period for items from other libraries
        - when does my document delivery PDF expire
        - how many weeks is an interlibrary loan for
      follow_ups:
        - how long can I keep it
        - when is it due back
        - how long does the link last
        - loan period?
        - do the scans expire
        - do I get it for a month
  money:
    - text: An interlibrary loan costs {ill_price}.
      examples:
        - how much is an interlibrary loan
        - is ILL free
        - do I pay shipping for a book from another library
        - document delivery charges
        - I'd like to order a few papers from other libraries but I'm broke. Will I be billed for them?
      follow_ups:
        - how much is it
        - is it free
        - do I pay for shipping
        - any charge for students
        - will I be billed for it
        - cost per request?
    - text: A late interlibrary loan costs {ill_late_price}.
      examples:
        - late fee for an interlibrary loan
        - overdue charge on a book from another library
      follow_ups:
        - what if it's late
        - is there a fine
        - I'm three days overdue
        - daily penalty?
        - do you charge if it's back late
  location:
    - text: Collect and return interlibrary books at the service desk, {desk_location}. Scanned articles are delivered to your account at {ill_url}.
      examples:
        - where do I pick up my interlibrary loan
        - where do I return an ILL book
        - where do I download the article from document delivery
        - I got an email that my book from another college has arrived. Where do I go for it?
      follow_ups:
        - where do I pick it up
        - where do I return it
        - how will I get it
        - collection point?
        - does the scan go to my account
        - which desk do I hand it back to
  person:
    - text: Interlibrary loan is open to {ill_eligibility}.
      examples:
        - who can use interlibrary loan
        - can alumni make ILL requests
        - are undergrads allowed to order from other libraries
        - I'm a distance student and never come to campus. Am I eligible for document delivery?
        - does my alumni card cover interlibrary loan
      follow_ups:
        - who can use it
        - can alumni
        - am I eligible
        - I'm a community member
        - is it open to staff
        - undergrads too?
    - text: You can reach the interlibrary loan team at {ill_contact}.
      examples:
        - who handles interlibrary loans
        - ILL office email
        - Good morning, I work at another library and we'd like to borrow one of your titles. Who is your lending contact?
      follow_ups:
        - who do I contact
        - what's their email
        - who runs it
        - team's address?
        - I want to write to someone about it
        - is there a person handling these
  numeric:
    - text: You can have {ill_limit} interlibrary requests open at a time.
      examples:
        - how many ILL requests can I make
        - is there a limit on interlibrary loans
        - can I order twenty articles from other libraries
        - document delivery quota
      follow_ups:
        - how many can I request
        - is there a limit
        - can I ask for several
        - max open at once?
        - I have fifteen to order
        - is there a cap
  entity:
    - text: Through interlibrary loan you can ask for {ill_materials}. Rare items, whole e-books and very new titles are often hard to get.
      examples:
        - what can I get through interlibrary loan
        - can I ILL a DVD
        - can other libraries lend ebooks
        - can I get a textbook through ILL
        - Hi, I need a dissertation held at another university
        - textbook's not on reserve, can I get it from another school
      follow_ups:
        - what can I request
        - what about DVDs
        - does that include textbooks
        - whole ebooks?
        - can you get a thesis
        - it's a brand new title
  reason:
    - text: An interlibrary request is usually cancelled because no library would lend the item, the citation was incomplete or it is already available here. For the reason in your case, ask {ill_contact}.
      examples:
        - why was my ILL request cancelled
        - interlibrary loan came back unfilled
        - my document delivery request was denied
        - I waited two weeks for a book from another library and just got a rejection. Why?!
      follow_ups:
        - why was it cancelled
        - why couldn't they get it
        - it was rejected
        - it came back unfilled
        - reason for the refusal?
        - how come it got denied
  definition:
    - text: Interlibrary loan, or ILL, is a service in which your library borrows a book, or gets a copy of an article, from another library for you.
      examples:
        - what is interlibrary loan
        - what does ILL stand for
        - meaning of document delivery
        - how is ILL different from a hold
      follow_ups:
        - what is that
        - what does ILL mean
        - is that the same as a hold
        - never heard of it
        - what do the letters stand for
        - so it comes from a different library?
