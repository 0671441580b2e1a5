title: Opening hours
examples:
  - opening hours
  - library hours
  - opening times please
answers:
  date:
    - text: The library is open {hours_weekdays} Monday to Friday, {hours_saturday} on Saturday and {hours_sunday} on Sunday. Changes to these hours are posted at {hours_url}.
      handler: hours
      examples:
        - what are your regular hours during the semester
        - when is the library open on weekdays
        - term time opening hours
        - from what time to what time does the library work
        - Hi there, I'm planning my study routine for the term. What times do you normally keep through the week?
        - hrs
        - I have a question about your schedule
        - what are ur hours
        - libary openning times
        - hours of operation
        - when can I come in
        - Could you kindly advise me of the building's opening times?
        - please what is timetable of the library
        - um so like when are you guys open
        - Hello, I've just started a part-time course and I work shifts. I'm trying to figure out when I could actually get into the library.
        - weekly schedule for the main library
        - business hours
      follow_ups:
        - what are the usual times
        - and during the week
        - what about weekdays
        - give me the whole week
        - regular schedule?
        - Monday to Friday?
        - is it the same every week
    - text: On a normal day the library opens {hours_weekdays} (Monday to Friday), {hours_saturday} (Saturday) or {hours_sunday} (Sunday). For today or a particular date, see the calendar at {hours_url}.
      handler: hours
      examples:
        - are you open right now
        - what time do you close tonight
        - when does the library open tomorrow morning
        - is the library open on Friday
        - hours for March 14
        - how late r u open today
        - what time do you shut on Tuesday
        - is the library still open or have I missed it
        - are you open this Sunday
        - Hey, my lab runs until seven this evening and I wanted to come by afterwards. Will the doors still be open?
        - what time do you open on Saturday
        - will you be open on the 3rd of June
      follow_ups:
        - and tomorrow
        - what about Saturday
        - is it open now
        - when does it close today
        - and on Sunday
        - how about next Monday
        - are you open tonight
        - what time do you open Thursday
        - I want to come this afternoon
    - text: At weekends the library is open {hours_saturday} on Saturday and {hours_sunday} on Sunday.
      handler: hours
      examples:
        - weekend hours
        - do you open at weekends
        - are Saturday and Sunday hours different
        - is the library closed on the weekend
        - I commute and can only get to campus at the weekend. Just wondering what times you keep then, thanks.
      follow_ups:
        - and weekends
        - what about at the weekend
        - same on weekends?
        - Saturdays and Sundays?
        - I can only come at the weekend
        - are weekend times shorter
    - text: '{hours_holiday_policy} Holiday closures are listed at {hours_url}.'
      handler: hours
      examples:
        - are you open on bank holidays
        - is the library closed for Thanksgiving
        - Christmas and New Year opening
        - Labor Day hours
        - Good morning! I'm staying in town over Easter instead of going home. Does the library shut for the holiday?
      follow_ups:
        - what about holidays
        - even on public holidays?
        - and at Christmas
        - which days are you closed
        - New Year's Day?
        - are you shut on Thanksgiving
        - I'm around on 27 December
    - text: Between terms the library is open {hours_vacation}. The dates are at {hours_url}.
      handler: hours
      examples:
        - summer hours
        - is the library open over spring break
        - opening times in the vacation
        - do hours change between semesters
        - Hi, I'll be on campus all through winter break writing up. Are you running a reduced schedule?
      follow_ups:
        - and in the summer
        - what about during break
        - is it the same outside term
        - between semesters?
        - I'm here over the vacation
        - do you close earlier out of term
    - text: In exam periods the library is open {hours_exams}. The dates are at {hours_url}.
      handler: hours
      examples:
        - finals week hours
        - do you stay open later during exams
        - extended opening for revision season
        - when do late exam hours begin
        - My exams start soon and my flat is far too noisy. Will you be keeping longer hours then?
      follow_ups:
        - what about finals
        - and during exams
        - any later in exam week
        - extended times for exams?
        - I'm revising for finals
        - is it till 2 am in the exam period
    - text: The service desk is staffed {hours_desk}.
      examples:
        - what hours is the front desk staffed
        - circulation desk hours
        - when does the help desk close
        - is the service desk open in the evening
        - I came late last week and the building was open but the counter was dark. What time does the desk finish?
      follow_ups:
        - and the desk
        - are staff there the whole time
        - when is the counter open
        - when do staff leave
        - does the desk shut early
        - I need someone at the counter late
  yesno:
    - text: '{hours_overnight_policy}'
      examples:
        - is the library open 24 hours
        - can I stay in the library all night
        - 24/7 study space
        - is any part open after midnight
        - I have a deadline at nine tomorrow and need to pull an all-nighter. Is there somewhere in the library that doesn't close?
      follow_ups:
        - is anything open overnight
        - can I stay after closing
        - what about 24 hours
        - I want to pull an all-nighter
        - round the clock?
        - is it ever open all night
  period:
    - text: Last entry to the library is {hours_last_entry} before closing. Leave yourself time to borrow anything and pack up.
      examples:
        - how long before closing is last entry
        - can I still get in ten minutes before you close
        - last admission time
        - how soon before closing do you lock the doors
      follow_ups:
        - how late can I arrive
        - when is last entry
        - how long before closing should I get there
        - can I get in ten minutes before you shut
        - last admission?
        - I'll be arriving right at the end
  instruction:
    - text: Unplanned closures, for weather or building problems, are announced at {hours_url}. If the doors are locked when the library should be open, call {desk_phone}.
      examples:
        - is the library closed because of the snow
        - the doors are locked and you're supposed to be open
        - why is the library shut today
        - will you close early for the storm
        - I walked all the way over and the whole place is dark. Your site says open!! What is going on?
      follow_ups:
        - why is it closed
        - but the doors are locked
        - what if the weather is bad
        - I'm outside and it's shut
        - snow day?
        - where do you announce emergency closures
  location:
    - text: The opening calendar for the library and its service points is at {hours_url}.
      examples:
        - where are the opening times posted
        - link to the hours calendar
        - where can I see branch library hours
        - is there a page with next month's opening times
      follow_ups:
        - where can I check that
        - is there a calendar
        - what about the other branches
        - link to the schedule
        - is it posted online
        - I need the page for all service points
  person:
    - text: The service desk can confirm opening times on {desk_phone} or at {desk_email}.
      examples:
        - who can confirm you'll be open before I travel
        - number to ring for opening times
        - who do I ask about longer opening hours
        - who decides when the library closes
      follow_ups:
        - who can confirm that
        - can I ring someone to check
        - who do I ask
        - phone number to double check?
        - I'd like to ask a person
        - can I email to be sure
