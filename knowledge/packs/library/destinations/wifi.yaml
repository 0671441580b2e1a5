title: Wifi and computers
examples:
  - wifi
  - wi-fi
  - eduroam
other_questions:
  - "certificate warning on eduroam"
  - "do I have to reserve a computer"
  - "which floor has Macs"
  - "any desktops with two monitors"
  - "are there ethernet ports in the library"
  - "is the library wifi good enough for a video call"
  - "does the wifi work outside the library building"
  - "how many Macs are in the lab"
  - "IT help desk number"
  - "what does eduroam stand for"
answers:
  instruction:
    - text: To get on the library's wifi, choose the {wifi_network} network and sign in with {wifi_login}. Set-up guides for each device are at {wifi_help_url}.
      examples:
        - how do I connect to the library wifi
        - set up eduroam on Android
        - get my iPad on the campus network
        - which wireless network should I join
        - I just got a new MacBook and I'm sitting on the second floor. How do I get it online?
        - library network name
        - wireless
        - internet in the library
        - wfi
        - is there internet at the library
        - Hi, I'm planning to work at the library all afternoon. Will I be able to get my laptop online?
        - how I can have internet in library
        - so, uh, the campus network, how's that work
        - library wireless question
        - campus wifi
      follow_ups:
        - how do I connect
        - which network
        - what about on my phone
        - how do I set it up
        - is there a guide for Android
        - network name?
        - I want to get my tablet online
    - text: 'The {wifi_network} network has no shared password: sign in with {wifi_login}. If you have forgotten yours, contact {wifi_support}.'
      examples:
        - what's the library wifi password
        - which username for eduroam
        - wireless is asking for an identity and password
        - network key for the library
        - what credentials does campus wifi need
      follow_ups:
        - what is the password
        - what username do I use
        - it wants a login
        - is there a shared key
        - do I use my uni email
        - I forgot my password
    - text: If the library wifi will not connect or keeps dropping, forget the network, turn wifi off and on, and join again with your current password. If that fails, try another spot in the building or contact {wifi_support}.
      examples:
        - library wifi keeps dropping
        - eduroam won't connect
        - connected but no internet in the reading room
        - campus wireless is crawling today
        - I changed my university password and now my phone refuses to join the network. Any ideas?
        - is the wifi down in the library
        - useless signal in the basement stacks
      follow_ups:
        - it won't connect
        - it keeps dropping
        - it is really slow
        - still not working
        - connected but no internet
        - I keep getting kicked off
        - should I forget the network
    - text: '{wifi_guest}'
      examples:
        - guest wifi
        - can visitors get online at the library
        - I'm not a student, can I use your wireless
        - visiting from another university, will my eduroam work
        - My dad is waiting for me in the library for a couple of hours. Is there a network he can use?
        - public wifi at the library
      follow_ups:
        - what about guests
        - I am only visiting
        - what if I have no account
        - I'm not a student
        - is there an open network
        - visitor access?
    - text: '{wifi_computer_login} Save your work to a USB drive or cloud storage, and sign out when you leave.'
      examples:
        - how do I log on to a library computer
        - can the public use your PCs
        - guest pass for a desktop
        - I don't own a computer and need to fill in a form online. May I use one of yours?
        - where do I save files on the library desktops
        - I need to use a computer
      follow_ups:
        - how do I log on
        - can anyone use them
        - I need a guest pass for a PC
        - can I save to USB
        - signing in on the desktops?
    - text: If a library computer freezes or will not let you sign in, try another and tell the desk which one it was. Files left on shared computers may be erased at sign-out, so contact {wifi_support} quickly about lost work.
      examples:
        - library PC won't let me sign in
        - the desktop I'm on has frozen
        - lost the file I saved on a library computer
        - keyboard on one of your workstations is dead
        - lab computer restarted in the middle of my essay
      follow_ups:
        - the computer froze
        - it won't log me on
        - my file is gone
        - the screen's stuck
        - the PC rejects my login
        - I saved my essay and it vanished
  location:
    - text: The library's computers are {wifi_computer_location}.
      examples:
        - where are the computers
        - where can I find a free PC
        - is there a computer room in the library
        - public computers
        - computer lab
        - desktop PCs
        - workstations
      follow_ups:
        - where are they
        - which floor
        - nearest PC?
        - any desktops upstairs
        - I can't find the lab
    - text: '{wifi_coverage}'
      examples:
        - where in the library is the wifi strongest
        - does wireless reach every floor
      follow_ups:
        - does it work everywhere
        - where is the best signal
        - is there coverage on the top floor
        - strongest spot?
        - any dead zones
  money:
    - text: '{wifi_cost}'
      examples:
        - is the library wifi free
        - do you charge for computer use
        - cost of guest internet at the library
        - how much is an hour on a PC
      follow_ups:
        - is it free
        - what does it cost
        - do guests pay
        - any charge
        - do I pay by the hour
        - so it costs nothing?
  period:
    - text: '{wifi_time_limit}'
      examples:
        - how long can I stay on a computer
        - is there a time limit on the PCs
        - how long does a guest wifi session last
        - can I use a desktop all day
      follow_ups:
        - for how long
        - is there a time limit
        - can I stay on all day
        - guest session length?
        - will it time me out
  numeric:
    - text: The library has {wifi_computer_count} computers.
      examples:
        - how many computers does the library have
        - number of public PCs
        - are there enough desktops for a group of ten
      follow_ups:
        - how many are there
        - are there many
        - how many machines
        - number of PCs?
        - are there over a hundred
        - enough for a whole class?
  person:
    - text: For wifi and computer problems, contact {wifi_support}.
      examples:
        - who do I call about campus wifi
        - who fixes the library computers
        - tech support for eduroam
      follow_ups:
        - who can help
        - who do I call
        - is there IT support
        - help desk email?
        - I need a technician
        - who do I report it to
  definition:
    - text: Eduroam is a secure wifi service shared by universities around the world. Once it is set up with your home institution's account, it connects on any participating campus.
      examples:
        - what is eduroam
        - explain the eduroam network
        - how is eduroam different from the guest network
      follow_ups:
        - what is that
        - what does it mean
        - does it work at other universities
        - never heard of eduroam
        - I'm from another uni, will mine work
        - is it the same worldwide
