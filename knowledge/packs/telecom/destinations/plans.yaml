title: Plans and prices
examples:
  - plans
  - tariffs
  - packages
  - Halden Broadband rate card
other_questions:
  - "family plan offers"
  - "social tariff for low income households"
  - "No Deals For Existing Customers"
  - "deals for new customers only"
  - "loyalty pricing"
  - "Norvatel A La Carte Channels"
  - "broadband prices and speeds"
  - "how much for gigabit fiber"
  - "Low-income internet plan"
  - "the cable company gigabit price"
  - "tavicom forced bundling"
  - "what does SIM only mean compared with pay as you go"
answers:
  entity:
    - text: Our mobile plans are {plans_summary}. Home internet, landline and TV packages are listed at {plans_url}.
      handler: list_plans
      examples:
        - what plans do you have
        - show me your mobile tariffs
        - do you have an unlimited plan
        - SIM only options
        - list your cell phone plans
        - which plans do you offer
        - tell me about the Plus plan
        - what does Starter include
        - rate plans
        - plnas and prices
        - what do you sell
        - I'm shopping around for a plan
        - um just wondering about your packages
        - Virgin Media package options
        - Luma Ridge speed tiers
      follow_ups:
        - what are the options
        - what else is there
        - which ones do you have
        - the cheaper one
        - tell me about the second one
        - what about the last one
        - and Unlimited
        - show me the range
        - anything else on offer
        - list them all
    - text: The name, price and allowance of your current plan are shown at {account_url} and in {app_name}.
      handler: current_plan
      examples:
        - which plan am I on
        - what's my current tariff
        - what does my plan include
        - remind me what package I have
        - am I on the unlimited plan
        - show my plan details
        - what am I subscribed to
        - My son set all this up for me and I've no idea what he chose. What plan have I got?
        - what is name of my plan
        - what plan am I on
        - what's my plan
        - BRIGHTSPAN CURRENT PACKAGE DETAILS
      follow_ups:
        - which one am I on
        - what do I have now
        - what's mine
        - is that the one I have
        - what does mine include
        - what plan am I on now
        - remind me what I'm paying for
        - my current one?
        - am I on Plus
    - text: 'The mobile plans differ mainly in data and price: {plans_summary}. You can see them side by side at {plans_url}.'
      handler: compare_plans
      examples:
        - compare your plans
        - difference between Starter and Plus
        - Plus vs Unlimited
        - put the tariffs side by side
        - how does my plan stack up against the others
        - what do I get on Unlimited that I don't on Plus
        - plan comparison chart
        - which plan has more data
        - compare plans
        - which is cheaper, Plus or Unlimited
        - Plan comparison
      follow_ups:
        - compare them
        - what's the difference
        - how do they differ
        - and versus Plus
        - which has more data
        - which is cheaper
        - compare the first two
        - Starter or Plus, what changes
        - side by side please
        - is data the only difference
    - text: Current offers are listed at {plans_url}. {plans_discounts}
      examples:
        - any deals at the moment
        - student discount
        - do you have a senior or military rate
        - ADVERTISED OFFER NOT AVAILABLE
        - Promotion Eligibility
        - quillnet promotional offers
        - Kestrel Cable senior discount
        - Student Broadband Offer
        - Cablora Advertised Deal Terms
      follow_ups:
        - any offers
        - is there a discount
        - what about students
        - I'm a veteran
        - promos?
        - do seniors get money off
    - text: Every mobile plan includes {plans_included}. TV channel lists are at {plans_url}.
      examples:
        - do plans come with unlimited calls and texts
        - is 5G included in all plans
        - which plans allow tethering
        - what channels are in the TV package
        - Channels Included In Starter Package
      follow_ups:
        - what's included
        - does it come with 5G
        - are calls included
        - is hotspot allowed
        - channel list?
        - are texts unlimited
  money:
    - text: On mobile, you can choose from {plans_summary}.
      handler: list_plans
      examples:
        - how much are your mobile plans
        - what's your cheapest plan
        - price of the Unlimited plan
        - monthly cost of Plus
        - how much is Starter
        - pricing
        - price list
        - Misleading Plan Pricing
        - Lack of affordable plans
        - No affordable basic tier
      follow_ups:
        - how much is it
        - what's the cheapest
        - and the price per month
        - price of Unlimited?
        - I'm on a tight budget
        - what does Plus cost
    - text: Home services cost {plans_home_prices}.
      examples:
        - how much is home internet
        - what does cable TV cost
        - price of a landline only
        - Internet-only pricing
        - Pinewire internet-only pricing
        - Landline-only tariff
        - Zentrix Cheapest TV Package
      follow_ups:
        - and home internet
        - how much for TV
        - what about a landline
        - broadband on its own?
        - I just want television
        - home phone price
    - text: Our bundles cost {plans_bundles}.
      examples:
        - do you bundle internet and TV
        - triple play price
        - is it cheaper to get phone and broadband together
        - how much is a TV and internet package
        - Comcast bundle prices
        - bundle options
        - Orbalink package prices
        - Triple play cost
        - standalone broadband dearer than bundle
      follow_ups:
        - is there a bundle
        - what if I take both
        - how much all together
        - internet plus TV?
        - I want all three
        - is it cheaper combined
  quality:
    - text: The best plan is usually the smallest one that covers your normal month. About 5 GB suits messaging and browsing, 20 GB suits daily music and social video, and unlimited data suits heavy streaming.
      handler: best_plan
      examples:
        - which plan is best for me
        - recommend a plan for a light user
        - is Unlimited worth it
        - I watch a lot of YouTube on the bus and hardly ever call. What would suit me?
      follow_ups:
        - which is best
        - what do you recommend
        - is it worth it
        - I mostly just message and browse
        - would 20 GB be enough
        - help me pick
  period:
    - text: The minimum term is {plans_term}.
      examples:
        - how long are your contracts
        - do you have no-contract plans
        - is there a month to month option
        - minimum term on broadband packages
        - my isp no-contract options
      follow_ups:
        - is there a contract
        - how long am I tied in
        - is it month to month
        - minimum term?
        - I don't want a commitment
        - is it a year for home services
  definition:
    - text: With prepaid you buy credit before you use it and get no bill. With a monthly (postpaid) plan you get a set allowance and a bill each month.
      examples:
        - prepaid versus postpaid
        - what is a postpaid plan
        - pay monthly or PAYG, what's the difference
      follow_ups:
        - what's postpaid
        - what does prepaid mean
        - how is pay as you go different
        - prepaid versus monthly?
        - do I get a bill with PAYG
        - I don't understand the two types
  person:
    - text: The sales team can help you choose a plan on {plans_sales_phone} or in any store.
      examples:
        - who can advise me on plans
        - who do I ask for a package quote
        - who knows about business tariffs
        - BUSINESS VERSUS RESIDENTIAL RATES
      follow_ups:
        - who can advise me
        - is there a sales line
        - who do I ask
        - I'd like to talk it through with someone
        - number for sales
        - can store staff advise
