title: Donations and purchase suggestions
examples:
  - donations
  - donate books
  - gifts to the library
  - book donation
  - donatoin
  - I have some books to give away
  - giving
  - do you take used books
  - Good morning. My late husband left a study full of history books and I would like them to go somewhere they'll be read.
  - clearing out my office, want any of this
  - I want gift my books for library
  - um I've got like three boxes of old paperbacks
  - purchase suggestion
  - acquisition request
  - supporting the library
  - can I give you a copy of the book I wrote
  - unwanted books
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
      follow_ups:
        - how do I do that
        - what is the process
        - do I need to send a list
        - is there a form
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
      follow_ups:
        - can you buy it
        - how do I suggest one
        - can the library order it
        - where is the suggestion form
    - text: You can give money to the library at {donation_money_url}. For a memorial gift, an endowment or a bequest, write to {donation_contact}.
      examples:
        - make a financial gift to the library
        - donate money
        - give in memory of my professor
        - leave the library something in my will
        - join the Friends of the Library
        - sponsor a bookplate
      follow_ups:
        - can I give money instead
        - can I donate online
        - what about a memorial gift
  entity:
    - text: '{donation_accepted}'
      examples:
        - what kinds of books do you accept
        - do you take old textbooks
        - can I donate DVDs or vinyl records
        - would you want forty years of National Geographic
        - are encyclopedias any use to you
        - will you accept books with highlighting
      follow_ups:
        - what do you accept
        - what about textbooks
        - do you take magazines
    - text: '{donation_unwanted} Charity shops, schools and prison book schemes may also welcome books that we cannot use.'
      examples:
        - what happens to donated books
        - will my donation go on the shelves
        - can I have my donated books back
        - where else could I give books you don't want
      follow_ups:
        - what happens to them
        - what if you don't want them
        - can I get them back
  location:
    - text: Once a donation has been agreed, bring it to {donation_location}. Please don't leave gifts in the book drop.
      examples:
        - where do I drop off donated books
        - is there a donation bin
        - can I leave boxes of gift books at the desk
        - where to unload a book donation
      follow_ups:
        - where do I bring them
        - where is the drop-off
        - can I just leave them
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
  yesno:
    - text: '{donation_collection}'
      examples:
        - can you pick up a book donation
        - will the library collect books from my house
        - too many donated boxes for my car
        - can I mail you a donation
      follow_ups:
        - can you collect them
        - do you pick up
        - can I post them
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
    - text: '{donation_suggest_eligibility}'
      examples:
        - can students suggest books to buy
        - are purchase requests only for faculty
        - may alumni recommend a purchase
        - is there a limit on purchase suggestions
      follow_ups:
        - can anyone suggest one
        - can students do that
        - is there a limit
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
  money:
    - text: '{donation_cost}'
      examples:
        - do you pay for used books
        - does it cost me to suggest a purchase
        - can I sell my textbooks to the library
        - is there a minimum donation
      follow_ups:
        - does it cost anything
        - will you pay me
        - is there a minimum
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
