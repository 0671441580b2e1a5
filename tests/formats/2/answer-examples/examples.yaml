bicycles > a bicycle costs:
  - what is the fare for a tandem
bicycles > a bicycle costs > follow_ups:
  - is it dear
