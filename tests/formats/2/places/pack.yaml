format: 2
title: City Pools
usual_place: north
places:
  main: Central Baths
  north:
    name: North Branch
    also: [the lido]
    facts: {hours: 6 am to noon}
    settings: {time_zone: UTC}
