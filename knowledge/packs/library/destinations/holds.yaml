title: Holds and pickup
examples:
  - holds
  - book reservation
  - hold shelf
other_questions:
  - "fee for not collecting a hold"
answers:
  instruction:
    - text: To place a hold, find the item at {catalogue_url}, sign in and choose the request option. You are notified {holds_notice} when it is ready, and it is kept for {hold_shelf_period}.
      examples:
        - how do I place a hold
        - how can I reserve a book that's checked out
        - can I request a book that is on the shelf
        - how do I join the queue for a title
        - I'm only on campus for ten minutes between classes. Can staff pull books in advance so I can grab them?
        - click and collect
        - question about a hold
        - reserveing a book
        - request for pickup
        - waiting list for a book
        - is possible you keep book for me?
        - um how do holds work exactly
        - I wish to enquire about reserving an item from your collection.
        - Hi, the book I need always seems to be out with someone else. Is there some system for getting it next?
      follow_ups:
        - how do I do that
        - how does it work
        - what are the steps
        - walk me through it
        - will I get an email when it's in
        - do I request from the catalogue
    - text: You can place your hold from the item's record at {catalogue_url} once you are signed in, or by calling {desk_phone}.
      handler: place_hold
      examples:
        - put Dune on hold for me
        - reserve The Bell Jar please
        - I want to place a hold
        - hold a copy of Educated for me
        - add me to the waitlist for Project Hail Mary
        - please set aside Jane Eyre
        - place a hold on Thinking, Fast and Slow
        - Hi, I saw that Circe is out at the moment. Could you put my name down for it?
        - reserve a book for me
      follow_ups:
        - reserve it
        - put it on hold
        - hold that one for me
        - put me on the list
        - place a hold on the second one
        - yes please request it
        - I'll take that one
        - set it aside for me
        - go ahead and reserve the first
    - text: To cancel a hold, sign in at {account_url}, open your requests and cancel the one you no longer want. You can also call {desk_phone}.
      handler: cancel_hold
      examples:
        - cancel my hold
        - remove my reservation for Dune
        - I don't need the book I reserved any more
        - take me off the waiting list for Circe
        - how do I cancel a book request
        - delete all my holds
        - I reserved the wrong book, undo it
        - I ended up buying the novel I had on hold. Please let the next person have it.
      follow_ups:
        - cancel it
        - I don't want it any more
        - remove that one
        - cancel the first one
        - take me off the list
        - I bought it instead
        - drop my request
        - can I withdraw it by phone
  entity:
    - text: Your holds, with their status, are listed under your requests at {account_url}.
      handler: list_holds
      examples:
        - what do I have on hold
        - list my holds
        - is my hold ready
        - show my book reservations
        - where am I in the queue
        - has my reserved book come in
        - check hold status
        - Hello, I reserved a couple of titles last week and can't remember which. Are any waiting for me?
      follow_ups:
        - is it ready yet
        - show me mine
        - what's my position
        - has it come in
        - which ones have I reserved
        - status of mine?
        - where am I in the queue
        - list my requests
  location:
    - text: Collect holds from {holds_pickup}. Bring your library card.
      examples:
        - where do I pick up my hold
        - where's the hold shelf
        - where do I collect a reserved book
        - I got a message saying my book is ready. I'm in the lobby now, where do I go?
        - hold pickup
      follow_ups:
        - where do I pick it up
        - where will it be
        - what do I bring to collect it
        - which shelf is it on
        - do I need my card to collect
        - collection point?
  period:
    - text: A hold is kept for {hold_shelf_period} once it is ready, and then goes to the next reader or back on the shelf. If you need longer, ask on {desk_phone}.
      examples:
        - how long do you keep a hold
        - how many days do I have to collect my reservation
        - what happens if I miss my pickup
        - My reserved book arrived but I'm away until next Thursday. Will it still be there?
      follow_ups:
        - how long will you keep it
        - how long do I have to collect it
        - what if I don't pick it up
        - I can't come until next week
        - will it still be there Friday
        - when does it go to the next person
    - text: A hold on an item that is on the shelf is usually ready in {holds_ready_time}. If it is on loan, the wait depends on its due date and the queue.
      examples:
        - how long does a hold take
        - how soon can I collect a book I request
        - can a hold be ready the same day
        - why is my hold taking so long
      follow_ups:
        - how long will it take
        - when will it be ready
        - how long is the wait
        - could it be ready tomorrow
        - there are three people ahead of me
        - typical wait?
  money:
    - text: Placing a hold costs {holds_price}.
      examples:
        - is there a charge for holds
        - is it free to reserve a book
        - how much is a book reservation
      follow_ups:
        - is it free
        - what does it cost
        - is there a fee
        - any charge to request
        - do I pay for that
        - so it costs nothing?
  numeric:
    - text: You can have up to {holds_limit} holds at a time.
      examples:
        - how many holds can I have
        - limit on book reservations
        - can I reserve several books at once
        - maximum number of hold requests
      follow_ups:
        - how many can I place
        - is there a limit
        - can I do more than one
        - max requests?
        - I already have twelve
        - could I request five at once
  definition:
    - text: 'A hold reserves an item for you: "in transit" means it is on its way, and "ready" means you can collect it. A recall asks the current borrower to bring it back early.'
      examples:
        - what is a hold
        - what does in transit mean on my request
        - what is a recall
        - what does on hold shelf mean
        - recall a book
      follow_ups:
        - what does that mean
        - what's in transit
        - and what's a recall
        - it says in transit
        - explain recalled
        - does ready mean I can get it
  yesno:
    - text: '{holds_proxy_policy}'
      examples:
        - can someone else pick up my hold
        - can my reserved book be sent to another branch
        - can you deliver my hold to my home
        - I've broken my ankle and can't get in. Could my brother collect the book you're holding?
        - curbside pickup
      follow_ups:
        - can a friend collect it
        - can it be delivered
        - can I change the pickup place
        - my partner wants to pick it up
        - can I collect at another branch
        - proxy pickup?
  person:
    - text: If a hold will not go through or is missing from the shelf, ask the service desk on {desk_phone} or at {desk_email}.
      examples:
        - who do I ask about a missing hold
        - the request button gives an error
        - my book isn't on the hold shelf
        - why was my hold cancelled
      follow_ups:
        - who do I ask
        - it isn't there
        - it won't let me request it
        - the request button gives an error
        - my name's not on the shelf
        - number to call?
