title: Using your phone abroad
examples:
  - roaming
  - international roaming
  - travel pass
answers:
  instruction:
    - text: To use your phone abroad, switch roaming on for your line at {account_url} before you leave, then turn on data roaming in the phone's settings. A travel pass lets you use your usual allowance for {roaming_pass_price}.
      examples:
        - how do I enable roaming
        - add an international day pass to my line
        - set my phone up for a trip to Japan
        - what must I do before I fly so my mobile works when I land
        - please activate overseas use on my number
        - need data while backpacking round Asia
        - phone overseas
        - I have a question about taking my mobile on holiday
        - going to Portugal next week, what do I need to know
        - roming abroad
        - I go in Turkey for two week, I want use my phone there
        - um so I'm gonna be out of the country for a bit and I need my cell
        - Hello, my wife and I are off to Italy for our anniversary. We have never taken our phones out of the country before. Any advice?
        - Verizon TravelPass query
        - Overseas Business Trip Phone Use
        - T-Mobile service while in Europe
      follow_ups:
        - how do I set it up
        - add that for me
        - what do I do before I leave
        - how do I turn it on
        - enable it for my trip
        - which setting do I change
        - I fly tomorrow, get me ready
    - text: To avoid roaming charges, turn off data roaming before you leave, or use airplane mode with wifi on. You can also block roaming or remove a travel pass at {account_url}.
      examples:
        - how do I avoid roaming fees
        - switch off data roaming
        - cancel my travel pass, I'm home now
        - block my son's phone from using data on his school trip to France
        - I live near the border and keep connecting to a Canadian network
        - don't want a nasty surprise after my vacation abroad
      follow_ups:
        - how do I turn it off
        - can I cancel it when I get back
        - how do I avoid paying that
        - remove the pass
        - I don't want surprise charges
        - block it completely
        - should I stay in airplane mode
    - text: If your phone will not connect abroad, check that roaming is on both in your account and on the phone, then restart it. If that fails, turn off automatic network selection and try each local network in turn.
      examples:
        - just landed in Dubai and have no service
        - roaming isn't working
        - No Data Abroad
        - EE phone useless in Greece
        - I'm in Mexico and can't get my bank's texts
        - paid for the travel pass and it does NOTHING, I'm stranded in Rome
        - my phone wont pick up any network here in thailand
        - Vodafone EU Roaming Problem
        - ROAMING NIGHTMARE IN SPAIN
      follow_ups:
        - it isn't working
        - I'm there now and have no signal
        - I turned it on and still nothing
        - it won't connect
        - I've landed and there's no service
        - should I pick a network manually
        - it says emergency calls only
  money:
    - text: A roaming travel pass costs {roaming_pass_price}. Without one, you pay {roaming_standard_rates}.
      examples:
        - how much is roaming
        - what will it cost to use my phone in Germany
        - price of data while I'm overseas
        - is roaming free in Europe
        - daily fee for using my cell in Canada
        - roaming rates pls
        - what do you charge per megabyte abroad
        - Misleading roaming terms
      follow_ups:
        - how much is it
        - what does that cost per day
        - is it free
        - and without the pass
        - how much for a week
        - price in Canada?
        - what's the per MB rate
        - is it ten dollars daily
    - text: Receiving a call while abroad is {roaming_incoming_price}.
      examples:
        - do I pay for incoming calls when I'm abroad
        - if someone rings me while I'm in Spain am I charged
        - cost of receiving texts overseas
        - is it free to answer my phone on vacation in another country
        - incoming call rate when roaming
      follow_ups:
        - what if someone calls me
        - do I pay to receive
        - and incoming texts
        - does answering cost anything
        - my kids will be ringing me
        - incoming rate?
        - am I charged for picking up
  location:
    - text: Roaming works in {roaming_countries}. You can check a particular country at {roaming_url}.
      examples:
        - which countries can I roam in
        - will my phone work in Australia
        - is Switzerland covered by the travel pass
        - list of roaming destinations
        - can I use my mobile when I visit India
        - do you have a partner network in Brazil
      follow_ups:
        - which countries
        - where does it work
        - what about Morocco
        - is Ireland included
        - is Japan covered
        - list of destinations?
        - I'm also stopping in Peru
  period:
    - text: A roaming pass lasts {roaming_pass_period}. You can roam for {roaming_max_period}.
      examples:
        - how long can I roam for
        - I'm studying abroad for six months, can I keep using my plan
        - when does a travel day pass expire
        - is there a time limit on using my phone in another country
        - does a roaming day end at midnight
      follow_ups:
        - how long does it last
        - for how many days
        - when does it run out
        - what if I stay three months
        - is a day 24 hours
        - I'm away all semester
        - max consecutive days?
  numeric:
    - text: With a travel pass you can use {roaming_data_limit} while abroad.
      examples:
        - how much data do I get abroad
        - is there a fair use cap when roaming
        - how many gigs come with the travel pass
        - does unlimited still mean unlimited when I'm overseas
        - roaming data allowance
      follow_ups:
        - how much data do I get
        - is there a limit
        - how many gigabytes
        - what happens if I use it all
        - daily data cap?
        - can I use my full allowance
        - is 2 GB all I get
  definition:
    - text: Roaming is when your phone uses another company's network because you are outside ours, usually in another country. You keep your number, but different prices can apply.
      examples:
        - what is roaming
        - what does data roaming mean
        - why is there an R next to my signal bars
        - explain what a travel pass is
        - what does the roaming switch in settings do
      follow_ups:
        - what does that mean
        - what is it exactly
        - I don't know that term
        - so I'm on another network?
        - explain the word
        - never understood what it is
  yesno:
    - text: Ships and planes use satellite networks, which cost far more than ordinary roaming. {roaming_cruise_policy} Airplane mode with the on-board wifi is the safe choice.
      examples:
        - can I use my phone on a cruise
        - does the travel pass work on a ferry
        - will I have service at sea
        - using mobile data on an international flight
        - We are taking a Caribbean cruise in March. The kids will want their phones. Are we covered on the ship?
      follow_ups:
        - what about on a cruise ship
        - and on the plane
        - does that include ferries
        - we'll be at sea
        - in-flight?
        - does the pass work on a boat
  person:
    - text: For help while you are abroad, call our roaming team on {roaming_help_phone}.
      examples:
        - who do I call for help when I'm overseas
        - roaming helpline
        - how do I reach you from another country
        - customer service number to ring from abroad
      follow_ups:
        - who do I contact if it goes wrong
        - is there a number I can ring from there
        - who can help me
        - overseas helpline?
        - I need a person while I'm away
        - can I reach you from abroad
