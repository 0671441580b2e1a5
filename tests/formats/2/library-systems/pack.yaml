format: 2
extends: library
settings:
  catalogue:
    system: koha
    sru: https://catalogue.example.org/biblios
    locations: {EAST: Eastside Branch}
    search_link: https://catalogue.example.org/search?q={words}
  accounts:
    sip2: tls://sip.example.org:6443
    institution: TOWN
    location: CHAT
    pickup: EAST
    encoding: cp850
    checksums: no
    dates: day first
    ask_pin: for changes
