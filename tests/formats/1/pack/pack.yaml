format: 1
name: museum
title: An invented museum
demonstration: true
suggestions: [When are you open?]
synonyms:
  tour: [walk-round]
settings:
  season: winter
