title: Calling abroad from home
examples:
  - international calls
  - calling overseas
  - long distance to another country
other_questions:
  - "texts to my friend's German number never arrive"
  - "does my plan include calls to other countries"
  - "cost of sending a picture message overseas"
answers:
  instruction:
    - text: To call abroad, dial + on a mobile or {international_exit_code} on a landline, then the country code and the number, usually without its first zero. Rates for each country are at {international_rates_url}.
      examples:
        - how do I make an international call
        - how to dial a number in France from here
        - do I drop the zero when ringing a foreign number
        - what do I dial first to get out of the country
        - help me phone a hotel in Tokyo from home
        - how do I type the plus sign to call overseas
        - ring abroad
        - I want to phone my family back home in Nigeria
        - question about calls to foreign numbers
        - internatonal calling
        - my mother is live in Vietnam and I want call her from here
        - uh yeah I need to like call somebody over in England
        - Hi there. My daughter has just moved to New Zealand. I would love to ring her on Sundays from the house phone, what are my options?
        - BT calls to Ireland
        - Lycamobile Calls To Pakistan
        - IDD service
      follow_ups:
        - how do I dial it
        - what do I put in front
        - how do I do that
        - and from a landline
        - do I drop the zero
        - is it 011 first
        - walk me through dialling
    - text: You can add the international calling add-on under your line's extras at {account_url} or in {app_name}.
      examples:
        - add international calling to my line
        - I'd like the overseas minutes bundle
        - sign me up for unlimited calls to Mexico
        - enable calls to foreign countries
        - I ring Poland every day, put a calling package on please
        - buy an international bolt-on
      follow_ups:
        - add it please
        - how do I sign up
        - I'll take that
        - where do I get the add-on
        - put the package on my line
        - yes enable it
        - can I buy it in the app
    - text: You can remove the international add-on, or bar calls to other countries altogether, under your line's extras at {account_url}. Without the add-on, calls abroad are charged by the minute.
      examples:
        - cancel my international calling add-on
        - stop anyone dialling overseas from my landline
        - I don't phone India any more so take that bundle off
        - bar outgoing international calls
        - remove the world calling package
      follow_ups:
        - how do I cancel it
        - take it off
        - can I drop it later
        - turn that off
        - bar all overseas calls
        - I don't need the add-on now
        - remove the package
    - text: If a call abroad will not connect, check the country code, try without the number's first zero, and make sure international calls are allowed at {account_url}. Prepaid lines also need enough credit. If it still fails, call {support_phone} with the number and the time you tried.
      examples:
        - my calls to Ghana won't go through
        - Unable To Dial Overseas
        - recording says international calls are not allowed from this line
        - local calls are fine but I can't ring Italy
        - Failed calls to the Philippines
        - three days I've been trying to reach my dad in Cuba and your line just beeps
        - International Calling Problem
      follow_ups:
        - it won't connect
        - I tried that and got a recording
        - why won't it go through
        - it just beeps
        - it says number not recognised
        - I just get silence
        - could my line be barred
  money:
    - text: Calls abroad cost {international_call_rates}. The rate for every country is at {international_rates_url}.
      examples:
        - how much is it to call India
        - per minute rate to China
        - are calls to Canada free
        - what do you charge for phoning a mobile in Spain from here
        - international call prices
        - cost of a ten minute call to Jamaica
        - OVERSEAS CALL RATES TOO HIGH
      follow_ups:
        - how much is it
        - what's that per minute
        - and to Brazil
        - is it more to a mobile
        - is it free
        - rate for India?
        - what would ten minutes cost
        - is there a price list
    - text: A text to a foreign number costs {international_text_price}.
      examples:
        - how much is a text to a foreign number
        - international SMS price
        - do I pay extra to text my cousin in Australia
        - is texting Mexico from home free
      follow_ups:
        - and texts
        - what about a text message
        - SMS price?
        - I'd only be messaging
        - is texting 20 cents
    - text: The international calling add-on costs {international_addon_price}.
      examples:
        - how much is the international calling package
        - monthly price for unlimited overseas calls
        - what does the calling abroad bolt-on cost
        - cheapest way to ring Bangladesh regularly
        - any deal for people who call abroad a lot
      follow_ups:
        - how much is the add-on
        - is there a cheaper way
        - what's that a month
        - any bundle for that
        - package price?
        - is it ten dollars monthly
        - I call a lot and want a flat rate
  location:
    - text: The international add-on covers calls to {international_addon_countries}. The full list is at {international_rates_url}.
      examples:
        - which countries are in the international calling bundle
        - is Colombia included in the overseas minutes
        - where can I call with the world add-on
        - can I phone Ukraine on the calling package
        - list of countries I can ring for free
      follow_ups:
        - which countries does it cover
        - is Kenya on the list
        - where can I call
        - what about Korea
        - is Mexico included
        - list of destinations?
        - my family's in Poland, is that covered
  numeric:
    - text: The international add-on includes {international_addon_minutes}. Further minutes are charged at the standard rate for the country.
      examples:
        - how many international minutes come with the add-on
        - is there a cap on calls to other countries
        - minute limit on the overseas bundle
        - is the international package really unlimited
        - Misleading international minutes offer
      follow_ups:
        - how many minutes do I get
        - is there a limit
        - what if I go over
        - is it unlimited
        - monthly allowance?
        - I've used my 500
  definition:
    - text: "A country code is the number after the + that sends a call to the right country: 1 for the US and Canada, 44 for the UK, 52 for Mexico, 91 for India and 86 for China, for example. The rest are at {international_rates_url}."
      examples:
        - what is a country code
        - dialling code for the UK
        - what does +44 mean
        - which prefix do I need for India
        - what's the international code for Mexico
      follow_ups:
        - what's the code
        - what does the plus mean
        - which prefix is it
        - is 44 the UK
        - dialling code for China?
        - I don't know what goes after the plus
  yesno:
    - text: Calls made inside apps such as WhatsApp or FaceTime use wifi or mobile data, so they are not billed as international calls. An ordinary call to a foreign number is, even over Wi-Fi Calling.
      examples:
        - does WhatsApp to another country count as an international call
        - will I be charged for FaceTiming my sister in Sweden
        - is wifi calling to a foreign number billed as international
        - can I ring relatives overseas on Viber with no call charge
      follow_ups:
        - what if I use WhatsApp
        - does that apply to FaceTime
        - even over wifi
        - Skype?
        - are app calls billed
        - we usually video chat
  person:
    - text: Our support team can help with calls to other countries on {support_phone}, {support_hours}.
      examples:
        - who can help me place an overseas call
        - is there an international operator
        - who do I ask about rates to other countries
        - which department handles international dialling
      follow_ups:
        - who do I ask
        - is there a number for that
        - who deals with this
        - support hours?
        - I'd like to talk to a person
        - helpline please
