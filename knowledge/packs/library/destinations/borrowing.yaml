title: Borrowing
examples:
  - borrowing
  - checking out books
  - loan rules
other_questions:
  - "the alarm went off when I left with a borrowed book"
  - "how long can staff keep books"
answers:
  instruction:
    - text: To borrow an item, take it with your library card to {borrowing_points}. You can have up to {loan_limit} items at once, and most go out for {loan_period}.
      examples:
        - how do I check out a book
        - steps to borrow something
        - how do I use the self-issue machine
        - how do I get a book issued to me
        - I've found the novel I wanted on the shelf and I'm standing here holding it. What do I do next?
        - lending policy
        - I want to take some books home
        - borow a book
        - question about checkouts
        - circulation policies
        - how does lending work here
        - I can take book to my house?
        - so like can I just grab a book and go or what
        - Please outline the conditions under which materials may be borrowed.
        - Hi! I've never used a university library before and feel a bit silly asking. What's the process for taking things out?
        - book rental
        - self checkout
        - taking out library materials
      follow_ups:
        - how do I do that
        - how do I take it out
        - what are the steps
        - can I do it myself
        - walk me through it
        - I've picked one, now what
        - do I just take it to the machine
    - text: If an item will not check out, take it to the service desk with your card. The usual causes are an unreadable tag, a hold for someone else, a library-use-only item or a block on your account.
      examples:
        - the self checkout won't scan my book
        - kiosk says item cannot be issued
        - why won't the machine let me borrow
        - I think I walked out with a book without checking it out properly. The screen froze halfway, sorry!
      follow_ups:
        - it won't scan
        - the machine gave an error
        - why won't it let me
        - the kiosk rejected it
        - it says see staff
        - the tag isn't being read
    - text: To borrow an e-book or audiobook, open its record at {catalogue_url} and follow the online link. {borrowing_ebook_policy}
      examples:
        - how do I borrow an ebook
        - can I check out books to my Kindle
        - how do audiobook loans work
        - how long do e-book loans last
        - I mostly read on my iPad these days. Is there a way to borrow digitally instead of in print?
      follow_ups:
        - what about ebooks
        - can I borrow it digitally
        - and audiobooks
        - I'd prefer it on my tablet
        - does it download
        - can I read it in a browser
  period:
    - text: Most books can be borrowed for {loan_period}. Your exact due dates are shown at {account_url}.
      examples:
        - how long can I keep a book
        - what's the standard loan period
        - how many weeks do I get with a library book
        - checkout length for undergrads
        - Hello, I'm a slow reader and the book I want is 900 pages. How much time would I get with it?
      follow_ups:
        - for how long
        - how long can I keep them
        - when would it be due
        - how many days is that
        - is it four weeks
        - standard loan length?
        - where do I see the due date
    - text: DVDs and other media can be borrowed for {borrowing_media_period}.
      examples:
        - how long can I borrow a DVD
        - loan period for CDs
        - how many days do Blu-rays go out for
        - are film loans shorter than book loans
      follow_ups:
        - and DVDs
        - what about films
        - same for CDs?
        - how long for a movie
        - do discs go out for a week
        - loan period for media?
    - text: '{borrowing_extended_policy}'
      examples:
        - do graduate students get longer loans
        - faculty loan period
        - can PhD students borrow for the whole semester
        - I've just moved from a master's to a doctorate. Does my borrowing time change?
      follow_ups:
        - what about grad students
        - and for faculty
        - is it longer for postgrads
        - I'm a PhD student
        - do professors get a whole term
        - lecturers too?
  numeric:
    - text: You can have up to {loan_limit} items on loan at a time.
      examples:
        - how many books can I borrow
        - is there a checkout limit
        - maximum items on one card
        - can I take out ten books at once
        - I'm starting a big essay and have a whole armful picked out. Is there a cap on how many I take?
      follow_ups:
        - how many
        - is there a limit
        - how many at once
        - what's the maximum
        - can I take ten
        - max number of items?
        - I've already got 25 out
  money:
    - text: Borrowing costs {borrowing_price}.
      examples:
        - does it cost anything to borrow a book
        - is checking out books free
        - how much to rent a book
        - do I pay a deposit to take books home
      follow_ups:
        - is it free
        - how much does it cost
        - do I have to pay
        - any charge for that
        - is there a rental fee
        - so no cost with my card?
  location:
    - text: You can check items out at {borrowing_points}. The service desk is {desk_location}.
      examples:
        - where do I check books out
        - where are the self-service kiosks
        - which counter do I borrow from
        - where's the issue desk for taking out books
      follow_ups:
        - where do I do that
        - where are the machines
        - which desk
        - where's the checkout
        - is the desk on the ground floor
        - nearest self-service point?
  entity:
    - text: You can borrow {borrowing_lendable}. Items for use in the library only include {borrowing_library_only}.
      examples:
        - what kinds of things can I borrow
        - can I take reference books home
        - can magazines be checked out
        - what does library use only mean
        - There's a big atlas I'd love to have at home for the weekend. Does that sort of thing go out?
      follow_ups:
        - what can I take out
        - is there anything I can't borrow
        - what about journals
        - can reference books leave the building
        - music scores too?
        - which things are library use only
    - text: To borrow, you need {borrowing_id_needed}.
      examples:
        - what do I need to check out a book
        - can I borrow if I forgot my card
        - do I have to show ID to take books out
        - I'm at the library but left my wallet in my dorm. Can I still check something out?
      follow_ups:
        - what do I need
        - do I need my card
        - what if I forgot my ID
        - is my student ID enough
        - anything to bring
        - I haven't got my card on me
  yesno:
    - text: '{borrowing_proxy_policy}'
      examples:
        - can someone else borrow on my behalf
        - can my research assistant check out books for me
        - can I lend my card to a friend to take out books
        - proxy borrower form
      follow_ups:
        - can a friend do it for me
        - can someone else use my card
        - could my assistant borrow for me
        - I'm ill and want to send my roommate
        - how do I name a proxy
        - can my husband take them out for me
  person:
    - text: Anyone with a valid library card can borrow. For questions about loans, ask the service desk on {desk_phone} or at {desk_email}.
      examples:
        - who do I ask about loan rules
        - who can approve a special loan
        - who is allowed to check out books
        - who can give permission to take a reference book overnight
      follow_ups:
        - who can borrow
        - who do I ask
        - who could make an exception
        - is there a number for loan questions
        - is it open to any cardholder
        - I'd like to email someone about it
