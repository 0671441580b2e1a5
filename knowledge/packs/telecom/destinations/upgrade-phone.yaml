title: Buying or upgrading a phone
examples:
  - upgrade
  - new phone
  - handset upgrade
other_questions:
  - "do you accept cracked phones for trade in"
  - "Lost Trade-In Device"
  - "is there a credit check to upgrade"
  - "must I pay off my current device before upgrading"
  - "are refurbished phones any good"
  - "can I collect my upgrade in person"
answers:
  instruction:
    - text: To buy or upgrade a phone, sign in at {upgrade_url}, pick a model and choose to pay in full or monthly. You can also do it in a store, and you keep your number either way.
      examples:
        - how do I upgrade my phone
        - I'd like to order the latest Galaxy
        - can I buy a handset online
        - get a new phone on my existing line
        - I want to pre-order the next iPhone
        - do I keep my number when I upgrade
        - buy a mobile
        - my phone is ancient and I fancy something newer
        - upgarde my cell
        - so I've been, uh, eyeing the new iPhone
        - Hi, I've had the same Samsung for five years. The battery barely lasts until lunch, so I think it's time. What can you do for me?
        - Phone Upgrade Problem
        - Verizon upgrade complaint
        - EE Handset Upgrade
        - MISLEADING UPGRADE OFFER
        - device shopping
      follow_ups:
        - how do I order
        - I'll take it
        - can I do it in a store
        - do I keep my number
        - I'm ready to buy
        - walk me through it
        - let's get that one
    - text: To trade in a phone, get a quote at {upgrade_url} when you order. Back it up, turn off Find My or remove your Google account, erase it and send it within {upgrade_trade_in_period}.
      examples:
        - how do I trade in my old phone
        - part exchange my mobile
        - where do I send my trade-in
      follow_ups:
        - what do I do with my old one
        - can I trade it in
        - how do I send it back
        - should I erase it first
        - part exchange?
        - do I turn off Find My
    - text: You can return or exchange a new phone within {upgrade_return_period}. Start at {upgrade_url}, where you can also cancel an order that has not shipped.
      examples:
        - I want to return the phone I just bought
        - cancel my upgrade order
        - exchange my new handset for another colour
        - Wrong Phone Delivered
        - changed my mind about the new Pixel
      follow_ups:
        - can I return it
        - what if I don't like it
        - cancel the order
        - I want to swap it for another
        - is there a 14 day window
        - it hasn't shipped and I've changed my mind
  date:
    - text: You can upgrade {upgrade_eligibility}. Your own date is shown at {account_url}.
      examples:
        - when can I upgrade
        - am I due an upgrade
        - am I eligible for a new phone yet
        - can I upgrade early
        - Upgrade Eligibility Refused
        - what's my upgrade date
      follow_ups:
        - when am I eligible
        - can I do it early
        - do I qualify yet
        - am I due one
        - I'm still paying off this one
        - my eligibility date?
  money:
    - text: Our phones cost {upgrade_price_range}, and the upgrade fee is {upgrade_fee}. Each model's price is at {upgrade_url}.
      examples:
        - how much is the new iPhone
        - what does an upgrade cost
        - cheapest smartphone you sell
        - is there an upgrade fee
        - price of a Galaxy S24
        - can I get a free handset
        - smartphone deals
      follow_ups:
        - how much is it
        - is there a fee
        - anything cheaper
        - what about the Pro
        - price range?
        - got anything under $200
        - what's the upgrade charge
    - text: A trade-in is worth {upgrade_trade_in_value}, depending on the model and its condition. You can get a quote at {upgrade_url}.
      examples:
        - what's my old phone worth
        - trade-in value of an iPhone 13
        - how much will you give me for my Samsung
        - T-Mobile Trade-In Valuation
      follow_ups:
        - what's mine worth
        - how much for my old one
        - how much off with a trade-in
        - what would you give for an iPhone 12
        - mine has a cracked screen, any value
        - trade-in quote?
  entity:
    - text: We sell {upgrade_brands}. Current models, colours and stock are at {upgrade_url}.
      examples:
        - which phones do you sell
        - do you have the Pixel in stock
        - any refurbished handsets
        - do you carry flip phones with big buttons
        - what 5G models are available
      follow_ups:
        - which models do you have
        - is it in stock
        - what colours
        - any Android ones
        - do you carry Pixels
        - brands?
        - I want it in blue
  yesno:
    - text: You can pay for a phone outright or {upgrade_finance_terms}. What is left on your current phone is shown at {account_url}.
      examples:
        - can I pay monthly for a new phone
        - do you offer handset financing
        - can I buy a phone outright
      follow_ups:
        - can I spread the cost
        - is there interest
        - can I pay up front
        - monthly instalments?
        - what's left on my current one
        - I'd rather buy outright
  period:
    - text: A new phone usually arrives in {upgrade_delivery_time}. You can track your order at {account_url}.
      examples:
        - how long does phone delivery take
        - where is the handset I ordered
        - New Phone Not Delivered
        - my upgrade has been on backorder for weeks
        - can I get the new phone by Friday
      follow_ups:
        - how long will it take
        - when will it arrive
        - can I track it
        - delivery time?
        - will it be here by Friday
        - my parcel hasn't come
  quality:
    - text: "The best phone depends on what you value: top models have the best cameras, while mid-range ones do everyday jobs well for much less. Compare battery life, storage and years of updates at {upgrade_url}."
      examples:
        - which phone is best
        - iPhone or Samsung, what do you recommend
        - good handset for an older person
        - which mobile has the best camera
        - I want buy new telephone with camera good
      follow_ups:
        - which would you recommend
        - is it any good
        - is it worth it
        - best camera?
        - is mid-range good enough
        - I care most about battery life
  location:
    - text: You can buy a phone at {upgrade_url} or in our stores, where you can try it first. Bring photo ID to upgrade in person.
      examples:
        - where can I buy a new phone
        - can I try handsets before buying
        - link to your phone shop online
      follow_ups:
        - where do I go
        - where can I see them
        - I want to try it first
        - are they on display in shops
        - where are they sold
  person:
    - text: The account holder, or someone they have authorised, can order an upgrade. For advice, call {support_phone}, {support_hours}.
      examples:
        - who can order an upgrade on a family account
        - can I upgrade if the account is in my dad's name
        - who do I talk to about buying a phone
        - handset sales number
      follow_ups:
        - who do I speak to about it
        - can my wife do it for me
        - does it have to be the account holder
        - I'm not the one on the bill
        - advice line?
        - is an authorised user allowed to order
