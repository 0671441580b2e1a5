title: Course reserves and textbooks
examples:
  - course reserves
  - textbooks
  - short loan collection
other_questions:
  - "prof put readings aside for us, do I need my card"
  - "the reserve copy is the wrong edition"
  - "where do I return a reserve book"
  - "can I take a reserve textbook to a study room"
  - "my syllabus says on reserve, is that different from a hold"
answers:
  instruction:
    - text: Search for course reserves by course code or instructor at {reserves_url}. Online readings open from there, and print copies are kept {reserves_location}.
      examples:
        - how do I find my course reserves
        - do you have the textbook for BIO 101
        - is the ECON 201 book on reserve
        - how do I check out a reserve textbook
        - look up readings by instructor
        - My lecturer said she'd put a film aside at the library for our seminar. How do I get at it?
        - reading list
        - corse reserve
        - required readings for my class
        - high demand books
        - set texts for my module
        - teacher say book is in library for our class
        - so like do you guys have class textbooks
        - I am enquiring about materials set aside for a taught course.
        - Hi, the book for my class is $180 at the bookstore and I just can't do that. Does the library keep copies for students?
        - course pack
        - books on my syllabus
        - Is the CHEM 101 textbook on reserve, I just want to scan a chapter
        - before I ILL it, is my stats text on course reserve
        - is the film for my class at the reserve desk tonight
        - the database doesn't have it but my instructor said it's kept for our class
      follow_ups:
        - how do I find it
        - how do I get one
        - is mine on there
        - can I search by course
        - I only know the instructor's name
        - can I look it up by module code
        - where do I search
    - text: Instructors can put items on reserve, or take them off, with the form at {reserves_request_url}. Give the course code and full citations, and allow {reserves_processing_time}.
      examples:
        - how do I put a book on reserve for my class
        - can I place my personal copy on reserve
        - add a chapter to my course reading list
        - take my items off reserve
        - how long does it take to process a reserve list
        - I'm teaching a new module in the spring. I'd like three titles set aside for my students, what's the process?
        - Hi, I teach HIST 210 and want to put my own copy on reserve
        - copyright's cleared, how do I add a chapter to my course reserves
      follow_ups:
        - I'm the instructor, how do I add one
        - can I use my own copy
        - how do I remove it
        - how much notice do you need
        - I teach the class and want to list a title
        - is there a form for faculty
        - I need to take one off my list
    - text: If a course book is not on reserve, check {catalogue_url} for an ordinary copy and ask your instructor to request it. If the reserve copy is out, the service desk can tell you when it is due.
      examples:
        - my textbook isn't on reserve
        - all the reserve copies are out
        - nothing is listed for my course
        - There are 200 of us in this class and one copy of the textbook. It's never there when I come, what am I meant to do?
      follow_ups:
        - it's not listed
        - what if someone else has it
        - my course isn't there
        - nothing comes up for my class
        - the only copy is out
        - my professor never added it
  period:
    - text: Course reserves go out for {reserves_loan_period}.
      examples:
        - how long can I keep a reserve book
        - loan period for course reserves
        - can I have the textbook for the whole semester
        - how many hours is a short loan
        - I've got a problem set that'll take all afternoon. How long am I allowed the class textbook for?
        - how long can I have course reserves without a fine
      follow_ups:
        - for how long
        - how long can I keep it
        - can I have it all term
        - is it just three hours
        - loan length?
        - when do I have to hand it back
  location:
    - text: Print course reserves are kept {reserves_location}.
      examples:
        - where are the course reserves
        - where is the short loan section
        - which desk has the class textbooks
        - My syllabus says the readings are on reserve at the library. I'm here now, where do I head?
        - reserve desk
      follow_ups:
        - where are they
        - where do I pick it up
        - are they behind the desk
        - which counter
        - I can't see the print copies on the shelves
  money:
    - text: Borrowing a course reserve costs {reserves_price}.
      examples:
        - are course reserves free
        - how much to rent a textbook from the library
        - do I pay to use the class copy
        - cost of borrowing a short loan book
      follow_ups:
        - is it free
        - how much is it
        - do I have to pay
        - any charge to borrow one
        - so it costs nothing?
        - is there a rental fee
    - text: The fine for a late course reserve is {reserves_fine}.
      examples:
        - late fee for a reserve book
        - fine for overdue short loan
        - what if I return the class textbook an hour late
        - I fell asleep with the two-hour reserve book in my bag. How much is the penalty?
      follow_ups:
        - what if I'm late
        - is there a fine
        - how much if it's overdue
        - I'm two hours over
        - hourly penalty?
        - what's the late fee
  numeric:
    - text: You can borrow {reserves_limit} course reserve items at a time.
      examples:
        - how many reserve books can I take at once
        - limit on short loan items
        - can I borrow two class textbooks together
        - max course reserves per student
      follow_ups:
        - how many can I take
        - is there a limit
        - can I get two
        - max at once?
        - I need three of them
        - can I borrow another at the same time
  yesno:
    - text: '{reserves_overnight_policy}'
      examples:
        - can I take a reserve book home
        - overnight loan of course reserves
        - do class textbooks have to stay in the building
        - can I keep a short loan over the weekend
      follow_ups:
        - can I take it home
        - what about overnight
        - does it have to stay in the library
        - I'm coming just before closing
        - can I keep it till morning
        - may it leave the building
    - text: '{reserves_renewal_policy}'
      examples:
        - can I renew a course reserve
        - can I book a reserve textbook in advance
        - extend my two hour textbook loan
        - My time with the class copy is nearly up and I have a chapter to go. Can I get another slot?
      follow_ups:
        - can I renew it
        - can I book it ahead
        - can I get more time
        - I'm not finished with it yet
        - can I reserve a slot for tomorrow
        - extension if nobody's waiting?
    - text: Course readings that are available online are linked from your course's list at {reserves_url}. Not every textbook is sold to libraries as an e-book, so some are in print only.
      examples:
        - are course reserves available online
        - is there a digital copy of my class textbook
        - where are the PDFs my professor put on e-reserve
        - I'm taking the course remotely this term. Can I get the reserve readings without coming in?
        - e-reserves
        - where are e-reserves, I want to print them
      follow_ups:
        - is it online
        - is there an ebook
        - can I read it from home
        - digital version?
        - I'd prefer a PDF
        - why isn't there an electronic copy
  definition:
    - text: Course reserves are books and readings that an instructor has set aside for a class. They have short loan periods so that everyone gets a turn.
      examples:
        - what are course reserves
        - what does on reserve mean
        - what is a short loan
        - why are class textbooks lent for such a short time
      follow_ups:
        - what does that mean
        - what are they
        - why so short
        - I don't know that term
        - how is it different from a normal loan
        - what's the point of them
  person:
    - text: The course reserves team is at {reserves_contact}. Your instructor chooses what goes on reserve.
      examples:
        - who manages course reserves
        - email for the reading list team
        - who decides which textbooks are on reserve
        - who do I ask about my class's reserve list
      follow_ups:
        - who do I contact
        - who decides
        - who looks after that
        - team's email?
        - does the professor pick them
        - I need to speak to whoever runs it
