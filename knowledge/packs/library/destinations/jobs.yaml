title: Jobs and volunteering
examples:
  - jobs
  - library employment
  - vacancies
other_questions:
  - "do you want references with the application"
  - "can I work only evenings and weekends"
  - "when do summer positions open"
answers:
  instruction:
    - text: Library vacancies are posted at {jobs_url}. Each listing gives the duties, the closing date and how to apply.
      examples:
        - are you hiring
        - how do I apply for a job at the library
        - any librarian openings
        - where are library vacancies advertised
        - Hello, I finish my MLIS this summer and I'm after a full-time post. How do I see what's open?
        - work at the library
        - libary job
        - careers
        - student assistant positions
        - I need a campus job
        - I want work in library, is possible?
        - so uh are you guys looking for people
        - I am writing to express my interest in employment with the library.
        - Hi, I'm a sophomore and spend half my life in the library anyway. I figured I might as well get paid for it!
        - part-time work
        - recruitment
      follow_ups:
        - how do I apply
        - where are they listed
        - any openings now
        - what's the link
        - current vacancies?
        - I'd like to see the postings
        - are you hiring at the moment
    - text: To check, change or withdraw a job application, sign in where you applied or write to {jobs_contact}. Mention the job title and reference.
      examples:
        - status of my job application
        - withdraw my application for the library job
        - the job portal won't upload my CV
        - I applied for the shelving job and attached the wrong resume. Can I swap it?
      follow_ups:
        - how do I check my application
        - can I withdraw it
        - the form doesn't work
        - I sent the wrong CV
        - status of mine?
        - I took another offer
  entity:
    - text: Library jobs for students include {jobs_student_roles}. Professional and support posts are also listed at {jobs_url}.
      examples:
        - what kinds of jobs does the library have
        - what do student workers do
        - what does a library assistant job involve
        - are there shelving jobs
        - I'm a bit shy and would prefer to work behind the scenes. What sort of roles are there?
      follow_ups:
        - what kind of work is it
        - what would I be doing
        - what roles are there
        - is it mostly shelving
        - typical duties?
        - any professional posts
    - text: To apply for a library job you need {jobs_documents}. Each listing says what experience or qualifications it asks for.
      examples:
        - do I need a resume to apply
        - what qualifications do I need to work there
        - is experience required for library jobs
        - I've never had a job before so my CV is pretty empty. What would I have to send in?
      follow_ups:
        - what do I need
        - do I need experience
        - should I send a cover letter
        - is a resume enough
        - qualifications?
        - I've never worked before
  money:
    - text: Student jobs at the library pay {jobs_student_pay}. Pay for other posts is given in each listing.
      examples:
        - how much do library jobs pay
        - hourly wage for student assistants
        - what's the salary for a librarian there
        - is library work paid
        - I'm at a coffee shop now and thinking of switching. What's your starting rate?
      follow_ups:
        - how much does it pay
        - what's the wage
        - is it paid
        - hourly rate?
        - is it above minimum wage
        - salary for the other posts
  numeric:
    - text: Student assistants work {jobs_student_hours}.
      examples:
        - how many hours a week do student workers get
        - are library shifts flexible
        - minimum hours for a library job
        - I have a heavy course load and could spare about eight hours. Would that be enough for a job with you?
      follow_ups:
        - how many hours
        - are the shifts flexible
        - will it fit around classes
        - weekly commitment?
        - I can only do ten hours
  date:
    - text: The library mostly hires students {jobs_hiring_season}. Other posts are advertised as they come up, each with its own closing date.
      examples:
        - when do you hire students
        - deadline to apply for library jobs
        - Term has already started and I only just thought of it. When's your next round of hiring?
      follow_ups:
        - when should I apply
        - what's the deadline
        - which months do you hire
        - closing date?
        - am I too late for the fall
  period:
    - text: Job applicants usually hear back within {jobs_response_time}.
      examples:
        - how long until I hear about my job application
        - how long does hiring take
        - when are interview invitations sent
        - I interviewed for the desk assistant role last week and it's been silent. How long do you normally take?
      follow_ups:
        - when will I hear back
        - how long does it take
        - how soon are interviews
        - it's been two weeks with no reply
        - response time?
        - do you decide quickly
  person:
    - text: For questions about working or volunteering at the library, contact {jobs_contact}.
      examples:
        - who is the hiring manager
        - library HR contact
        - who supervises student employees
        - who do I email about a vacancy
        - I worked at the library a few years ago and need my employment verified. Who should I write to?
      follow_ups:
        - who do I contact
        - who does the hiring
        - is there an email
        - hiring manager's contact?
        - I have a question for the recruiter
        - who should I write to
    - text: Student jobs are open to {jobs_eligibility}. Other posts are open to anyone who meets the listing's requirements.
      examples:
        - who can apply for library jobs
        - can international students work at the library
        - do I need work-study to be hired
        - do you employ people who aren't students
        - can freshmen get a job there
      follow_ups:
        - who can apply
        - do I have to be a student
        - what about international students
        - I'm on a student visa
        - open to outsiders?
        - are freshmen eligible
  yesno:
    - text: '{jobs_volunteer_policy}'
      examples:
        - can I volunteer at the library
        - do you take volunteers
        - can I do community service hours with you
        - unpaid help at the library
        - I've recently retired and have mornings free. Could you use an extra pair of hands?
        - volunteering
      follow_ups:
        - what about volunteering
        - can I help unpaid
        - do you take volunteers too
        - I'd do it for nothing
        - could I help out at events
        - volunteer roles in the archive?
    - text: '{jobs_internship_policy}'
      examples:
        - do you offer internships
        - library school practicum placement
        - work experience for sixth formers
        - can I shadow a librarian for a day
      follow_ups:
        - what about internships
        - any placements
        - and work experience
        - I need a practicum
        - do you take interns
        - placement for next term?
  location:
    - text: Apply for library jobs online at {jobs_url}. Interviews are usually held {jobs_interview_location}.
      examples:
        - where do I hand in my CV
        - can I drop off a job application in person
        - where are job interviews held
        - where do I send my resume
      follow_ups:
        - where do I send it
        - can I apply in person
        - where is the interview
        - are interviews by video
        - can I drop off my CV
        - is it online only
