id: hours
title: Opening hours
source: https://museum.example.org/hours
examples: [when are you open, what time does the museum close, opening hours]
answers:
  date:
    text: We are open until {closing}.
    examples: [how late can I stay]
    follow_ups: [until when]
    buttons:
      - {title: Book a tour, payload: /tour}
