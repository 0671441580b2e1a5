# A university library that does not exist. Its examples, answers and facts are model-written.
format: 2
name: library
title: Example University Library
demonstration: true
suggestions:
  - When is the library open?
  - Can I print here?
  - How do I book a study room?
  - How do I renew a book?
settings:
  time_zone: America/New_York
  hours:
    special:
      - {name: New Year's Day, dates: 1 January}
      - {name: Martin Luther King Day, dates: third Monday of January}
      - {name: Memorial Day, dates: last Monday of May}
      - {name: Juneteenth, dates: 19 June}
      - {name: Independence Day, dates: 4 July}
      - {name: Labor Day, dates: first Monday of September}
      - {name: Thanksgiving, dates: fourth Thursday of November}
      - {name: Christmas Day, dates: 25 December}
      - {name: the winter closure, dates: 24 December to 1 January}
      - {name: spring exams, dates: 1 May to 14 May, hours: 8 am to 2 am}
      - {name: autumn exams, dates: 8 December to 18 December, hours: 8 am to 2 am}
      - {name: summer vacation, dates: 15 May to 24 August, hours: 9 am to 5 pm, saturday: closed, sunday: closed}
