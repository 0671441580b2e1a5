title: New service and coverage
examples:
  - new service
  - sign up
  - become a customer
other_questions:
  - "Second landline wanted"
  - "my online application for service won't submit"
  - "when is fiber coming to our village"
  - "Fibre rollout date"
  - "orbalink coverage map wrong for address"
  - "how does your coverage compare with Verizon"
  - "how old must I be to open an account"
answers:
  instruction:
    - text: To join {company_name}, check your address and choose mobile, landline, internet or TV service at {signup_url}. You can also order on {signup_phone} or in a store.
      examples:
        - how do I open an account
        - I want to order home internet
        - start mobile service with you
        - get a landline put in
        - I'd like to subscribe to cable TV
        - can I sign up online as a new customer
        - new connection
        - I'm thinking of joining you
        - new acount
        - I am new in this country and need internet and phone
        - yeah hi I'd like to, um, get set up with you guys
        - Hello, we've just bought our first house. We have never been with you before but the neighbours speak well of you. We'd need broadband and TV.
        - New Service Order
        - Comcast New Customer Setup
        - BT new line request
        - switch to you
        - get cable
        - join your network
        - student flat needs broadband from September
        - I'm not a customer yet but would like to be
        - Hyperoptic sign-up query
        - Pinewire new account setup
        - Starting cable TV
        - my ISP application for home internet
        - the cable company new customer enquiry
        - first-time home phone connection
      follow_ups:
        - how do I sign up
        - I'd like to order
        - can I do it online
        - let's go ahead
        - I'm ready to join
        - can I do it in a store
        - walk me through it
    - text: To add a line, sign in at {account_url} and choose Add a line, then pick a plan and a SIM or phone. An account can have up to {signup_line_limit} mobile lines.
      examples:
        - add a line to my account
        - my daughter needs her own phone line
        - put my husband on my account with a second number
        - how many lines can I have
        - I need an extra line for a tablet
      follow_ups:
        - can I add another line
        - and one for my son
        - how many can I add
        - my wife needs a number too
        - max lines?
        - put a second phone on my account
    - text: You can track, change or cancel a new order at {account_url}. If its start date has passed, call {signup_phone} with your order number.
      examples:
        - where is my new broadband order
        - Delayed New Connection
        - signed up three weeks ago and still not connected
        - Frontier Order Never Processed
        - Luma Ridge new order stuck
        - brightspan lost new service order
      follow_ups:
        - what's happening with my order
        - it still hasn't started
        - can I change the order
        - the start date has passed
        - tracking?
        - cancel what I ordered
  location:
    - text: Enter your address at {signup_coverage_url} to see which home services and speeds are available, and the mobile coverage map for the area.
      examples:
        - is fibre available at my address
        - do you serve my area
        - coverage map
        - can I get your internet in zip 78704
        - do you have 5G in Bristol
        - No Service Offered On My Street
        - FIBRE AVAILABILITY ENQUIRY
        - zentrix availability at address
        - no broadband on our road
        - Velocom Will Not Extend Line
        - new build needs connection
        - Quillnet refuses to serve house
        - Neighbours wired, this home not
        - Rural internet access request
        - Halden Broadband Serviceability Check
        - norvatel service not offered in postcode
      follow_ups:
        - is it available where I live
        - do you cover my area
        - where can I check
        - what about my postcode
        - can I get fibre at my address
        - coverage map?
        - I live in 60614
  quality:
    - text: Our mobile network reaches {signup_coverage_summary}. Signal varies with buildings and terrain, so check the places you use most at {signup_coverage_url}.
      examples:
        - how good is your coverage
        - is your network reliable in rural areas
        - would I get decent signal if I joined
      follow_ups:
        - is it any good
        - how reliable is it
        - what about in the countryside
        - is there 5G
        - how strong is the signal
        - I've heard reception is patchy
  money:
    - text: Setting up new service is {signup_setup_price}. {signup_deposit_policy}
      examples:
        - how much is installation for a new customer
        - is there a connection fee to join
        - what do I pay up front when signing up
        - would I need a deposit to open an account
        - is broadband setup free
      follow_ups:
        - how much is it
        - any setup fee
        - what do I pay up front
        - deposit?
        - is installation charged
        - cost to get connected
    - text: An extra mobile line costs {signup_extra_line_price}.
      examples:
        - how much is an additional line
        - cost of adding my kid to my account
        - price for a second line
        - what would a third phone line add per month
      follow_ups:
        - how much for another line
        - what does each extra one cost
        - and for a second person
        - additional line price?
        - is it $20 per extra phone
        - what would adding my daughter cost
  period:
    - text: New mobile service starts {signup_mobile_time}. Home internet, landline and TV usually take {signup_home_time}.
      examples:
        - how long does it take to get connected
        - how soon can new internet be installed
        - if I sign up today when does service start
        - lead time for a new landline
      follow_ups:
        - how long does it take
        - how soon can I start
        - could it be this week
        - lead time?
        - I need it by Monday
        - does mobile work straight away
  entity:
    - text: To open an account you need {signup_requirements}. {signup_credit_policy}
      examples:
        - what do I need to sign up
        - which ID is required for a new account
        - do you run a credit check on new customers
        - can I join with bad credit
      follow_ups:
        - what do I need
        - is there a credit check
        - what documents
        - is a passport enough
        - I have bad credit
        - proof of address?
  yesno:
    - text: "{signup_install_policy} You are told which applies when you order."
      examples:
        - can I self install new internet
        - does a new connection come with a router
        - will a new home need wiring before I can join
        - do new customers get a setup kit
      follow_ups:
        - can I install it myself
        - does someone need to come out
        - is the router included
        - self-install kit?
        - will I need an engineer
        - I'd rather plug it in on my own
    - text: "{signup_contract_policy} The terms are shown before you confirm your order."
      examples:
        - do I have to sign a contract to join
        - is there a trial period for new customers
        - can I try your network before committing
        - minimum term for a new connection
      follow_ups:
        - is there a contract
        - can I try it first
        - what if I change my mind
        - minimum term?
        - can I back out in 14 days
        - I don't want to be tied in
  person:
    - text: Our sales team can set up new service for a home or business on {signup_phone}.
      examples:
        - sales phone number
        - who do I talk to about becoming a customer
        - who sets up new business accounts
        - contact for new connections
        - Unable to order service
        - kestrel cable sign-up problem
        - Tavicom construction quote to connect
        - Previous tenant's account blocks new order
        - waiting list for dsl port
        - Broadband for new shop
      follow_ups:
        - who do I call
        - can I order by phone
        - who can help me sign up
        - sales number?
        - it's for my business
        - I'd like to talk to someone first
