title: Internet and wifi problems
examples:
  - internet problems
  - wifi help
  - router
other_questions:
  - "smart tv loses connection"
  - "LOS light flashing on the fibre box"
  - "does rain affect my internet"
  - "how many minutes do I leave the router unplugged"
answers:
  instruction:
    - text: For most home internet problems, unplug the router for 30 seconds, check that its cables are firm, and give it five minutes to restart. If that does not help, look for an outage at {outage_url} or call {support_phone}.
      handler: internet_trouble
      examples:
        - how do I restart my router
        - help me fix my broadband
        - troubleshoot home internet
        - what's the right way to reboot the modem
        - how to factory reset the hub
        - help me fix my internet
        - broadband fault
        - modem acting up
        - something's wrong with my home connection
        - intenet issue
        - the wifi in my house is not good working
        - so yeah the internet's being, like, weird again
        - Hello, I teach online from home. For a fortnight the connection has been awful and my students are complaining. I'm at my wits' end.
        - Comcast Internet Problems
        - TERRIBLE BROADBAND SERVICE
        - Faulty Xfinity Gateway
        - TalkTalk fibre trouble
        - DSL issues
        - Halden Broadband Faulty Router
        - dns failures
        - Brightspan Connectivity Issues
        - Cablora defective gateway
        - Zentrix Internet Problems
        - Pinewire firmware update broke modem
        - ORBALINK POOR INTERNET QUALITY
        - Kestrel Cable websites timing out
      follow_ups:
        - what should I try
        - how do I fix it
        - how do I restart it
        - walk me through it
        - first steps?
        - should I unplug it
        - help me troubleshoot
    - text: If your internet is completely down, check that the router has power and its cables are pushed in, then unplug it for 30 seconds. If it is still off after five minutes and no outage is shown at {outage_url}, call {support_phone} for a line test.
      handler: internet_down
      examples:
        - my internet is not working
        - no internet at home
        - wifi says connected without internet
        - none of our devices can get online
        - broadband is dead
        - No Internet Connection
        - can't load any websites on the laptop or tablet
        - the router won't even power on
        - I woke up and the wifi was gone, need it fixed now
        - my internet is down
        - I can't get online at home
        - Bill Paid But Internet Still Dead
        - Norvatel no internet in one flat
      follow_ups:
        - it's completely dead
        - nothing loads at all
        - I have no connection
        - now it's stopped altogether
        - can't get online at all
        - zero connectivity
        - every device is offline
        - it's totally down
    - text: For slow internet, restart the router, pause big downloads and run a test at {internet_speed_test_url}, by cable if you can. If the wired speed is well below your plan's, call {support_phone}; if only wifi is slow, move the router into the open.
      handler: internet_slow
      examples:
        - my internet is really slow
        - Netflix keeps buffering
        - paying for 300 Mbps and getting 12
        - Slow Speeds
        - Comcast throttling
        - pages take forever to load on my home wifi
        - awful lag and ping on the Xbox
        - SPEEDS FAR BELOW ADVERTISED
        - uploads crawl on my broadband
        - Orbalink slow internet
        - Speeds far below advertised
        - Kestrel Cable throttling
        - Constant Buffering On Streaming Video
        - Luma Ridge internet speed
        - packet loss and high latency
        - Paying for 100 Mbps, getting 8
        - Upload speed unusable
        - Norvatel Slowing Video Streams
        - Velocom Bandwidth Not Delivered
        - Lag in online games
        - Quillnet speed no better after upgrade
        - Tavicom degraded speeds
        - Luma Ridge inconsistent download rates
        - Video Calls Freezing
        - the cable company dial-up speeds on cable
        - Speed Test Results Poor
        - Brightspan throttled well under data cap
        - Pages load very slowly
      follow_ups:
        - it's just really slow
        - it works but it crawls
        - how do I speed it up
        - videos keep buffering
        - the speed is terrible
        - downloads take forever
        - so much lag
        - can I make it faster
    - text: If your internet keeps dropping, tighten the router's cables and keep it cool and away from microwaves and cordless phones. If a wired device drops too, note the times and call {support_phone}, as the line may be at fault.
      handler: internet_dropping
      examples:
        - wifi keeps disconnecting
        - internet cuts out every twenty minutes
        - Intermittent Broadband Connection
        - I get kicked off Zoom all day at home
        - modem reboots by itself
        - Cox constant internet dropouts
        - Tavicom Intermittent Connection
        - Modem Reboots Hourly
        - my isp broadband drops nightly
        - the cable company unreliable internet
        - DSL Sync Lost In Rain
        - Cannot work from home, connection cuts out
        - VPN keeps disconnecting
        - Frequent disconnects
        - CABLORA SERVICE CUTTING IN AND OUT
        - Router overheating
      follow_ups:
        - it keeps dropping
        - it comes and goes
        - it came back then went again
        - it cuts out every hour
        - on and off all day
        - random disconnects
    - text: For better wifi range, put the router high up, in the open and near the middle of your home. Thick walls and extra floors may call for a mesh extender.
      examples:
        - wifi doesn't reach upstairs
        - weak wireless signal in the back bedroom
        - best place to put the router
        - do I need a mesh booster
        - wifi dead spot in the garage
        - Weak wifi upstairs
        - Halden Broadband spotty wifi
      follow_ups:
        - it's only bad upstairs
        - how do I get better range
        - where should I put it
        - no signal in the bedroom
        - would a mesh help
        - we have thick walls
    - text: The original wifi name and password are usually on the router's label, and you can change them {internet_wifi_settings}. If one device will not join, make it forget the network and connect again.
      examples:
        - what's my wifi password
        - change my wireless network name
        - my printer won't join the wifi
        - where is the network key on the router
        - only my laptop can't connect to the hub
      follow_ups:
        - where do I find the password
        - how do I change the wifi name
        - it's just one device
        - my laptop won't join but the rest do
        - is the key on the label
        - renaming the network?
  definition:
    - text: "{internet_router_lights} The guide for your model is at {internet_help_url}."
      examples:
        - what does the red light on my router mean
        - modem blinking orange
        - hub lights explained
        - Red light on fibre box
      follow_ups:
        - what does the red light mean
        - it's flashing orange
        - what colour should it be
        - solid green?
        - the LED is blinking
        - what do the colours mean
  reason:
    - text: Home internet usually slows or drops because of weak wifi, interference, many devices at once, busy evening hours or a line fault. If a device on a cable works well, the cause is the wifi rather than the line.
      examples:
        - why is my broadband worse in the evening
        - why is wifi slower than ethernet
        - what causes a home connection to be unstable
        - evening congestion
      follow_ups:
        - why does it happen
        - what's causing it
        - why only at night
        - could it be interference
        - is it too many devices
        - how come evenings are worse
  quality:
    - text: On a cable, a healthy connection gives {internet_expected_speed}; wifi is usually slower. You can measure yours at {internet_speed_test_url}.
      examples:
        - how do I run a speed test
        - is 40 Mbps a good result
        - what download speed should I be seeing
        - is my broadband speed normal
      follow_ups:
        - is that a good speed
        - what should I be getting
        - how do I test it
        - I get 80 on a 100 plan, is that ok
        - speed test link?
        - is wifi normally lower than wired
  money:
    - text: Replacing a faulty router is {internet_router_price}. A wifi extender costs {internet_extender_price}.
      examples:
        - how much is a replacement router
        - will you swap my broken modem for free
        - price of a wifi extender
        - do I pay for a new hub if mine has died
      follow_ups:
        - how much is a new one
        - is the replacement free
        - what does the extender cost
        - do I pay for a swap
        - booster price?
        - I rent it, is there a charge to replace
  period:
    - text: A router takes about five minutes to reconnect after a restart. A fault on your internet line is usually repaired {internet_repair_time}.
      examples:
        - how long does a broadband fault take to fix
        - how long should the modem take to come back on
        - how soon can my home internet be repaired
      follow_ups:
        - how long will it take
        - how long should I wait
        - when will it be fixed
        - repair time?
        - how many minutes to reboot
        - will it be sorted by tomorrow
  person:
    - text: If restarting has not fixed your internet, call technical support on {support_phone}, {support_hours}. They can test the line and arrange a technician or a new router.
      examples:
        - who do I call about my broadband fault
        - internet tech support number
        - I've rebooted the router five times and it's still broken
        - Unresolved Internet Fault
        - Replacement Modem Also Fails
        - NOISE ON CABLE LINE
        - My ISP Own Modem Will Not Provision
        - Three technician visits, still slow
        - zentrix bridge mode broken
        - Low signal levels at modem
      follow_ups:
        - I already tried that
        - still not working
        - who do I call
        - that didn't help
        - I've restarted three times
        - can someone test the line
        - tech support number?
