title: Staff and contact details
examples:
  - staff
  - contact details
  - library contacts
other_questions:
  - "what does academic engagement librarian mean"
  - "what's the role of a reference librarian"
answers:
  person:
    - text: You can reach the library's service desk on {desk_phone} or at {desk_email}. Individual staff and subject librarians are listed at {staff_directory_url}.
      buttons:
        - {title: Talk to a person, payload: /common/human}
      examples:
        - who do I contact with a general enquiry
        - what's the best way to reach the library
        - main contact for the library
        - phone and email for the front desk
        - Hi, I have a few different things to sort out and don't know which department they fall under. Who's the general contact?
        - how do I get in touch with the library
        - libarian contact info
        - contact us page
        - I should be grateful for the appropriate point of contact at the library.
        - I want know how contact with library office
      follow_ups:
        - who do I contact
        - how do I reach them
        - what are their details
        - best way to get in touch?
        - I need to speak to someone
        - general contact please
    - text: Subject librarians are listed by subject, with their contact details, at {staff_subject_url}.
      examples:
        - who is the librarian for chemistry
        - who's my subject librarian
        - is there a law librarian
        - name of the nursing liaison
        - which librarian covers the business school
        - email for the history librarian
        - My supervisor said our department has its own librarian. I'm in sociology, who would that be?
        - subject librarians
        - liaison librarian
      follow_ups:
        - who covers psychology
        - and for engineering
        - who is mine
        - what about music
        - is there one for history
        - I'm in the nursing school
        - chemistry specialist?
    - text: The library is led by {staff_head}, whose office you can reach at {staff_admin_contact}.
      examples:
        - who is the library director
        - who's in charge of the library
        - dean of libraries contact
        - how do I write to the head librarian
        - I'm preparing a formal invitation for whoever heads the library. To whom should it go?
      follow_ups:
        - who's in charge
        - who is their boss
        - and the director
        - head of the library?
        - I want the top person
        - who's the dean
    - text: For loans and accounts, the team to ask is {staff_circulation}, on {desk_phone} or at {desk_email}.
      examples:
        - who manages circulation
        - who is head of access services
        - contact for the lending team
        - who supervises the front desk
      follow_ups:
        - who runs the desk
        - and for circulation
        - who manages that team
        - who deals with loans
        - it's about my account
        - lending team?
    - text: Press, supplier and other business enquiries go to the library's office at {staff_admin_contact}.
      examples:
        - who handles media enquiries
        - I'm a vendor, who should I approach
        - library administration office contact
        - who is your communications officer
        - Hi, I write for the student paper and would like to interview someone on the library staff. Who arranges that?
      follow_ups:
        - who handles press
        - what about the admin office
        - and for suppliers
        - I'm a journalist
        - we'd like to sell you a product
        - media enquiries?
  numeric:
    - text: The library's phone number is {desk_phone}.
      examples:
        - what's your phone number
        - library telephone
        - number for the circulation desk
        - is there a number I can ring
        - I'm hopeless at typing and would like to call later in the week. What do I dial?
      follow_ups:
        - what's the number
        - can I phone
        - do they have a phone
        - telephone?
        - I'd rather call
        - give me the main line
    - text: The library has {staff_count}. They are listed at {staff_directory_url}.
      examples:
        - how many people work at the library
        - how many librarians do you have
        - size of the library staff
        - number of library employees
      follow_ups:
        - how many are there
        - how big is the team
        - how many librarians
        - headcount?
        - is it a large staff
        - number of subject specialists
  entity:
    - text: The library's e-mail address is {desk_email}.
      examples:
        - what is the library's email
        - email address for enquiries
        - where do I send an e-mail
        - can I write to the library by email
        - I've got a long question with some attachments. Which inbox should I send it to?
      follow_ups:
        - and the email
        - can I email instead
        - what address do I write to
        - e-mail please
        - I'd rather write
        - is there a general inbox
  location:
    - text: The staff directory, with roles, phone numbers and e-mail addresses, is at {staff_directory_url}.
      examples:
        - staff directory
        - is there a list of library employees
        - how do I look up a librarian's extension
        - page with all the librarians' names
        - A really kind librarian helped me on Monday and I didn't catch her name. Is there a staff list I can look through?
        - who works at the library
        - I'm trying to track down one of your employees
        - erm who's who over there
        - Hello, I'm new on the faculty and would like to know who does what in the library. Where should I start?
        - library departments
      follow_ups:
        - is there a list
        - where can I look them up
        - how do I find their extension
        - directory?
        - I only know her surname
        - is there a page with everyone's roles
    - text: The service desk is {desk_location}. Staff offices are {staff_offices}.
      examples:
        - where are the librarians' offices
        - where is the information desk
        - what floor is library administration on
        - where in the building do the staff sit
      follow_ups:
        - where is their office
        - where do I find them
        - which floor are they on
        - I'd like to go in person
        - are the offices upstairs
        - where's the front desk
  date:
    - text: Librarians are usually in {staff_hours}. For one person's availability, use their details at {staff_directory_url}.
      examples:
        - when are the librarians in
        - do librarians work on weekends
        - what are the subject librarians' office hours
        - best time to phone a librarian
      follow_ups:
        - when are they in
        - are they there at weekends
        - when should I call
        - office hours?
        - is anyone in after five
        - will she be there Monday
  period:
    - text: Library staff usually answer e-mail within {staff_reply_time}. If it is urgent, call {desk_phone}.
      examples:
        - how long do staff take to answer email
        - I emailed a librarian and got no reply
        - how soon will the library write back
        - I sent a message to your general inbox last week and have heard nothing. How long does it usually take?
      follow_ups:
        - how fast do they reply
        - when will I hear back
        - they haven't answered
        - I emailed yesterday and got nothing
        - response time?
        - will I get a same-day reply
  definition:
    - text: A subject or liaison librarian looks after the collections for a field and helps its students and teachers with research. You can find yours at {staff_subject_url}.
      examples:
        - what is a liaison librarian
        - what does a subject librarian do
      follow_ups:
        - what do they do
        - what does liaison mean
        - what can they help with
        - what's their role
        - why would I need one
        - I've never heard of a liaison
