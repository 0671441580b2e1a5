title: Service outages
examples:
  - outage
  - service down
  - network status
other_questions:
  - "will my landline work in a power cut"
answers:
  instruction:
    - text: To see whether there is an outage in your area, enter your address at {outage_url} or open {app_name}. Known faults are listed there with an estimated repair time.
      handler: check_outage
      examples:
        - is there an outage in my area
        - is the network down
        - check for outages at 30309
        - any known problems in Leeds right now
        - are you guys having issues today
        - is a cell tower down near me
        - is broadband out for everyone round here
        - look up service status for my postcode
        - is cable down in Denver
        - are other customers reporting no service
        - is there an outage
        - is there a network outage right now
        - blackout
        - everything's out on our street
        - outtage
        - all my neighbour also have no service today
        - um is it just me or is the whole town offline
        - Hi, we had a big storm last night. Since then the TV, phone and internet have all been off, and next door says the same. What's going on?
        - Comcast Outage
        - AREA WIDE SERVICE FAILURE
        - Virgin Media down again
        - Neighborhood Cable Blackout
        - Spectrum Service Interruption
        - Three network down nationwide
        - cable TV is out for the whole building
        - KESTREL CABLE OUTAGE
        - Whole neighbourhood offline
        - tavicom down since storm
      follow_ups:
        - is there one near me
        - check my area
        - my zip is 60614
        - is it down here too
        - can you check again
        - any update
        - any known faults
        - is it just me
        - look up my address
    - text: To report an outage that is not listed, use {outage_url} or call {outage_phone}. Give your address, the services affected and when they stopped.
      examples:
        - I want to report an outage
        - your status page says fine but the whole block is down
        - log a service interruption for our village
        - Unreported Outage On Our Road
        - how do I tell you that our area has lost service
      follow_ups:
        - how do I report it
        - it's not listed
        - the map shows nothing
        - can I log it
        - your page says all fine but it isn't
        - I want to flag it
        - what details do you need from me
    - text: You can sign up for outage alerts at {outage_url}, to get a text when the estimate changes and when service returns.
      examples:
        - text me when the outage is over
        - sign up for outage alerts
        - how will I know when service is restored
        - No Updates During Outage
        - can I get notified about network downtime
      follow_ups:
        - can I get updates
        - will you let me know
        - how will I know it's fixed
        - text me when it's back
        - alerts?
        - can I subscribe to notifications
    - text: During a home internet outage, a mobile hotspot can keep you online; during a mobile outage, try Wi-Fi Calling. Home phones that run through a router may not reach emergency services, so keep a charged mobile to hand.
      examples:
        - how can I get online during the outage
        - I work from home, what do I do while your network is down
        - any backup while the area is out
        - can I still make calls in an outage
      follow_ups:
        - what do I do in the meantime
        - is there a workaround
        - I need it for work
        - could I use a hotspot
        - I have a meeting in an hour
        - can I still reach 911
    - text: Once an outage is over, unplug your router and TV box for 30 seconds, or restart your mobile. If your service is still off ten minutes later, call {support_phone}, as your line may have a fault of its own.
      examples:
        - outage is marked resolved but I'm still off
        - do I need to reboot after an outage
        - neighbours are back on after the outage and we aren't
        - Still Down After Outage Cleared
      follow_ups:
        - it says fixed but mine isn't
        - do I need to restart anything
        - what do I do once it's back
        - the neighbours are back but I'm not
        - should I reboot now it's over
        - marked resolved and still nothing
  date:
    - text: The latest estimate for when service will return is at {outage_url}. It can change once engineers have seen the damage.
      handler: check_outage
      examples:
        - when will service be restored
        - ETA on the outage
        - what time will the network be back up
        - will the outage be over by tonight
        - we've been down since 6am across town, WHEN is it coming back
        - estimated repair time for the area fault
        - Luma Ridge no restoration estimate
      follow_ups:
        - when will it be back
        - any ETA
        - will it be fixed today
        - what time
        - restoration estimate?
        - back by tonight?
        - I need a time
    - text: Planned maintenance usually takes place {outage_maintenance_window}. Upcoming work is listed at {outage_url}.
      examples:
        - is there scheduled maintenance tonight
        - when is the planned network work
        - got a notice about downtime for upgrades
        - what hours do you take the network offline for maintenance
      follow_ups:
        - is it planned work
        - when is the maintenance
        - is any more scheduled
        - is this scheduled
        - overnight works?
        - what hours do you do upgrades
  period:
    - text: Most outages are fixed {outage_typical_time}. Storm damage and cut cables can take longer.
      handler: known_outage
      examples:
        - how long do outages usually last
        - how many hours does it take to repair a cut fibre
        - could this outage go on for days
        - Week-Long Outage After Hurricane
        - typical downtime after a storm
      follow_ups:
        - how long will it last
        - how long does it normally take
        - could it be days
        - typical duration?
        - is it usually a few hours
        - do storm repairs take longer
  reason:
    - text: Outages usually come from power cuts, bad weather, damaged cables, equipment faults or planned work. When the cause of one is known, it is shown at {outage_url}.
      handler: known_outage
      examples:
        - why is the network down
        - what caused today's outage
        - why does our area keep losing service
        - Repeated Outages In My Town
        - did the roadworks knock out everyone's service
        - Repeated area blackouts of TV and internet
      follow_ups:
        - why
        - what caused it
        - why does this keep happening
        - what happened
        - was it the weather
        - reason?
        - did someone cut a cable
  money:
    - text: "{outage_credit_policy} Ask for it at {account_url} or on {support_phone} once service is back."
      examples:
        - am I charged while the area is down
        - does an outage qualify for compensation
        - what do customers get for a day of network downtime
        - do we still pay during an outage
      follow_ups:
        - do I get compensation
        - do I still have to pay
        - how much do I get back
        - will I be credited
        - I want money off
        - refund for the downtime?
        - we lost two full days
  location:
    - text: The outage map at {outage_url} shows which areas and services are affected.
      examples:
        - where is the outage map
        - which areas are affected by the outage
        - how widespread is the network failure
        - link to your service status page
        - is the outage only on the east side
      follow_ups:
        - where can I check
        - which areas
        - is there a map
        - how far does it reach
        - is the whole city affected
        - status page link
        - which neighbourhoods are hit
  person:
    - text: Report outages and damaged lines to our fault line on {outage_phone}. Keep well away from any fallen cable, and call the emergency number if it may be a power line.
      examples:
        - who do I call about an outage
        - outage hotline
        - a truck pulled down your cable on our road, who do I tell
        - the street cabinet has been smashed open
        - number for reporting a fallen telephone pole
        - Cut fibre, town without service
      follow_ups:
        - who do I call
        - is there a number for that
        - who should I tell
        - there's a wire down in the road
        - fault line?
        - I want to phone it in
