title: Donations and purchase suggestions
examples:
  - donations
  - donate books
  - gifts to the library
other_questions:
  - "join the Friends of the Library"
  - "can I donate DVDs or vinyl records"
  - "can I have my donated books back"
  - "where do I park to unload donated books"
  - "can I mail you a donation"
  - "is there a limit on purchase suggestions"
  - "is there a minimum donation"
answers:
  instruction:
    - text: To offer books or other items, send a list or a few photos to {donation_contact} before bringing anything in. To suggest something for the library to buy, use {donation_suggest_url}.
      examples:
        - how do I donate books
        - what's the process for giving you my collection
        - I'd like to offer some novels to the library
        - We're downsizing and have about two hundred art books. How do we go about passing them on to you?
        - is there a book donation form
        - donating my father's papers and photographs
        - book donation
        - donatoin
        - I have some books to give away
        - giving
        - Good morning. My late husband left a study full of history books and I would like them to go somewhere they'll be read.
        - clearing out my office, want any of this
        - I want gift my books for library
        - can I give you a copy of the book I wrote
        - unwanted books
        - I'm an alum without a card, can I donate my novels
        - would you take my father's books, nothing rare enough for archives
        - I published a book and want to gift a copy
      follow_ups:
        - how do I do that
        - what is the process
        - do I need to send a list
        - is there a form
        - should I email photos first
        - how do I offer them
        - I've made a list, what next
    - text: To suggest a book, film or journal for the library to buy, fill in the form at {donation_suggest_url} with its details and why it would be useful. A librarian considers each suggestion against the budget and the collection's needs.
      examples:
        - suggest a purchase
        - can the library buy a book I need
        - recommend a title for the collection
        - please order the new edition for the library
        - I teach linguistics and there's a new handbook we really ought to own. How do I ask you to get it?
        - could you start subscribing to a journal
        - request that you purchase the ebook version
        - you should stock more manga
        - purchase suggestion
        - acquisition request
        - ILL'd this twice, could the library buy it
        - I'd like to suggest buying a film I couldn't find in the catalog
        - heard an author at your event, please purchase her book
      follow_ups:
        - can you buy it
        - how do I suggest one
        - can the library order it
        - where is the suggestion form
        - I'd like you to get a title
        - could you subscribe to a journal
        - recommending something for the collection?
    - text: You can give money to the library at {donation_money_url}. For a memorial gift, an endowment or a bequest, write to {donation_contact}.
      examples:
        - make a financial gift to the library
        - donate money
        - give in memory of my professor
        - leave the library something in my will
        - sponsor a bookplate
        - supporting the library
      follow_ups:
        - can I give money instead
        - can I donate online
        - what about a memorial gift
        - I want to leave a bequest
        - cash gift?
        - how do I set up an endowment
  entity:
    - text: '{donation_accepted}'
      examples:
        - what kinds of books do you accept
        - do you take old textbooks
        - would you want forty years of National Geographic
        - are encyclopedias any use to you
        - will you accept books with highlighting
        - do you take used books
        - um I've got like three boxes of old paperbacks
        - Hi, I have old textbooks to give, maybe for reserves
        - do you accept donated journals if they're already in a database
        - coming to pay a fine, can I bring DVDs to give away
      follow_ups:
        - what do you accept
        - what about textbooks
        - do you take magazines
        - some are a bit damaged
        - is local history wanted
        - anything you won't take
    - text: '{donation_unwanted} Charity shops, schools and prison book schemes may also welcome books that we cannot use.'
      examples:
        - what happens to donated books
        - will my donation go on the shelves
        - where else could I give books you don't want
      follow_ups:
        - what happens to them
        - what if you don't want them
        - will they go on the shelves
        - do you sell the rest
        - anywhere else that would take them
  location:
    - text: Once a donation has been agreed, bring it to {donation_location}. Please don't leave gifts in the book drop.
      examples:
        - where do I drop off donated books
        - is there a donation bin
        - can I leave boxes of gift books at the desk
        - where to unload a book donation
        - Can I leave donated books in the book drop
      follow_ups:
        - where do I bring them
        - where is the drop-off
        - can I just leave them
        - can they go in the book drop
        - which desk takes them
        - it's been agreed, where do I go
  date:
    - text: Agreed donations can be dropped off {donation_hours}.
      examples:
        - when can I bring in my donation
        - donation drop-off times
        - can I deliver gift books on Saturday
        - what days do you take donations
      follow_ups:
        - when can I come
        - what times
        - is the weekend all right
        - drop-off hours?
        - is Friday at 4 ok
        - I can only come on Saturday
  yesno:
    - text: '{donation_collection}'
      examples:
        - can you pick up a book donation
        - will the library collect books from my house
        - too many donated boxes for my car
      follow_ups:
        - can you collect them
        - do you pick up
        - there are too many to carry
        - could someone come to my house
        - local collection?
    - text: '{donation_receipt}'
      examples:
        - do I get a tax receipt for donated books
        - is my gift tax deductible
        - will you appraise the books I donate
        - acknowledgement letter for a donation
      follow_ups:
        - do I get a receipt
        - is it deductible
        - can you value them
        - I need something for my taxes
        - what are they worth
        - written acknowledgement?
    - text: '{donation_suggest_eligibility}'
      examples:
        - can students suggest books to buy
        - are purchase requests only for faculty
        - may alumni recommend a purchase
      follow_ups:
        - can anyone suggest one
        - can students do that
        - I'm only an undergrad, may I recommend one
        - are staff allowed to suggest
        - must I be faculty to ask
  period:
    - text: Purchase suggestions are usually decided {donation_decision_period}, and an ordered book takes {donation_order_period} to arrive.
      examples:
        - how long does a purchase request take
        - when will the book I suggested arrive
        - no news on my purchase suggestion
        - how quickly can you buy a new title
      follow_ups:
        - how long does that take
        - when will it arrive
        - when will I hear back
        - how soon is it decided
        - will it be here in a month
        - wait time once ordered?
  money:
    - text: '{donation_cost}'
      examples:
        - do you pay for used books
        - does it cost me to suggest a purchase
        - can I sell my textbooks to the library
      follow_ups:
        - does it cost anything
        - will you pay me
        - do you buy second-hand
        - I was hoping to sell them
        - any fee for suggesting
  person:
    - text: For donations and purchase suggestions, write to {donation_contact}.
      examples:
        - who handles gifts to the library
        - who decides which books to buy
        - donations contact
        - acquisitions department email
      follow_ups:
        - who do I talk to
        - who decides
        - is there a contact
        - email address?
        - I'd like to discuss it with someone
        - who's in charge of gifts
