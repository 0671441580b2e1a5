title: Understanding your bill
examples:
  - billing question
  - my bill
  - charges
other_questions:
  - "Broadcast TV surcharge"
  - "regional sports fee"
  - "Cablora HD technology fee"
  - "meaning of franchise fee"
  - "what is the administrative fee for"
  - "what is the regulatory recovery fee"
  - "regulatory recovery charge"
  - "My ISP Modem Rental Fee Raised"
  - "my ISP extra outlet fee"
  - "Velocom Raised Set-top Box Rent"
  - "Cablora convenience fee"
answers:
  instruction:
    - text: Your bill is made up of your plan, any add-ons or equipment, usage outside your plan, and taxes and fees. Each line is listed at {account_url}, and there is a guide at {explain_guide_url}.
      handler: about_bills
      examples:
        - how do I read my bill
        - is there a guide to the statement
        - help me make sense of my phone bill
        - what are the different sections of the bill
        - how is a bill worked out
        - bill explanation
        - I don't understand my bill
        - this statement makes no sense to me
        - confusing invoice
        - explane my bill
        - er, I've got a query on the bill
        - Confusing Billing Statements
        - Orbalink Billing
        - Billing problems
        - Halden Broadband confusing statements
        - the cable company billing practices
        - Brightspan Billing Issues
        - zentrix cannot explain invoice
        - Orbalink ongoing billing confusion
        - the cable company pricing and billing
        - Incomprehensible Bill Layout
        - Quillnet Billing Mess
      follow_ups:
        - how do I read it
        - is there a guide
        - I still don't get it
        - walk me through it
        - what are the sections
        - it's all gibberish to me
  entity:
    - text: To see every charge on your latest bill, sign in at {account_url} and open the bill's details.
      handler: bill_charges
      examples:
        - what am I being charged for
        - break down my bill
        - list the charges on my latest bill
        - what's on my bill this month
        - show me the line items
        - what makes up my total
        - go through my bill line by line
        - what are the extras on my statement
        - Hi there, my bill came to $87 and I'd like to know where it all goes. Can you list it out?
        - show last month's charges
        - explain my latest bill
        - HIDDEN FEES
        - Tavicom hidden fees
        - Pinewire excessive fees
        - Breakdown Of Charges Needed
        - Norvatel nickel and diming
      follow_ups:
        - break it down
        - what's it made up of
        - show me the charges
        - what is that for
        - what's included in that total
        - and the month before
        - what about last month's
        - list every item
        - line by line please
        - can I see the details
  reason:
    - text: A bill usually changes because an offer ended, a plan changed part-way through the month, or there was extra usage or a one-off fee. Compare your last two bills at {account_url} to see which line moved.
      handler: bill_changes
      examples:
        - why is my bill higher this month
        - why did my bill go up
        - what changed since last month's bill
        - my bill has doubled
        - compare this bill with the last one
        - how come I'm paying $20 more than usual
        - why my invoice is so expensive now
        - I normally pay about sixty and this one is ninety. I haven't done anything different, so what happened?
        - why is my bill lower than normal
        - why the hell is my bill so high
        - why is my bill different from last month
        - why is my bill lower than usual
        - what is different on this bill from the last
        - Unexplained Bill Increase
        - Comcast bill keeps going up
        - BT mid-contract price rise
        - Spectrum Rate Hike
        - Bill higher than expected
        - Kestrel Cable price increase
        - bill goes up every month
        - Luma Ridge rate hike without notice
        - inconsistent monthly amounts
        - Norvatel bill higher than quoted
        - Cable bill keeps climbing
        - Landline Line Rental Increase
        - velocom mid-contract price rise
        - Same speed, higher bill
        - Quillnet rising internet cost
        - Tavicom fluctuating bills
        - PRICE CREEP ON BUNDLE
        - Luma Ridge Bill Jumped After Plan Change
        - Halden Broadband high bill
        - annual inflation adjustment
        - Fixed income, bill up again
        - BRIGHTSPAN MONTHLY CHARGES INCREASED
        - Fewer Channels Yet Larger Bill
        - Zentrix never the same bill twice
        - Sudden jump in home phone bill
      follow_ups:
        - why is it so high
        - why did it go up
        - what changed
        - that's more than last month
        - how come it's different
        - it jumped by $30
        - reason for the increase?
        - it's never been this much
    - text: A first bill is often higher because it can cover part of a month plus a full month in advance, along with any activation or installation fee.
      examples:
        - why is my first bill so big
        - first invoice is more than the plan price
        - why does my opening bill cover two months
        - just joined and the first statement is huge
        - will every bill be as high as my first
        - First bill much larger than expected
        - two months on one invoice
      follow_ups:
        - why is the first one bigger
        - will it always be this much
        - is that only the first month
        - I've only just joined
        - why two months at the start
        - is the opening one always higher
  definition:
    - text: A prorated charge covers only the days you had a service, when it started or changed part-way through a billing period.
      examples:
        - what does prorated mean
        - what is a partial month charge
        - pro rata on my bill
        - explain proration
        - why are there two part-month plan lines
        - Prorated charges unclear
      follow_ups:
        - what's prorated
        - what does partial month mean
        - what is pro rata
        - there's a charge for 12 days
        - proration?
        - is that because I switched mid-cycle
    - text: Taxes and government fees are set by law and depend on your address, while surcharges are set by the company. On our bills these are {explain_taxes}.
      examples:
        - what are all these taxes on my bill
        - what's the universal service charge
        - why do I pay a 911 fee
        - is VAT or sales tax on my bill
        - fees and surcharges
        - unexplained taxes and surcharges
        - Administrative Fee On Statement
        - fees on top of advertised price
      follow_ups:
        - what are the taxes for
        - what's that surcharge
        - do I have to pay those
        - 911 fee?
        - is that set by the government
        - what's universal service
    - text: An equipment charge is the monthly rent for a router or TV box, or an instalment on a phone. Rental is {explain_equipment_fee}.
      examples:
        - what is the equipment charge on my bill
        - why am I paying a modem rental
        - what does device installment mean on the statement
        - what's this set-top box fee
      follow_ups:
        - what's the equipment line
        - what is the rental for
        - and the device charge
        - is the $10 for the router
        - handset instalment?
        - there's a line for a TV box
    - text: A one-time charge is for something that does not repeat, such as activation, a film rental or a late fee. Its date and description are in the bill's details at {account_url}.
      examples:
        - what are one-time charges
        - what does miscellaneous mean on my bill
        - what is the other charges section
        - why is there a late fee on this statement
        - Kestrel Cable Activation Fee Question
        - Pinewire miscellaneous charges
      follow_ups:
        - what's the one-off charge
        - will that repeat
        - what does other mean
        - is that just this once
        - non-recurring?
        - I see an activation item
  money:
    - text: Taxes and fees usually add {explain_tax_amount} to a bill.
      examples:
        - how much tax is added to my bill
        - what percent of my bill is fees
        - how much do the surcharges come to
        - what tax rate do you apply
      follow_ups:
        - how much is the tax
        - what do the fees add
        - what percentage is that
        - typical tax rate?
        - how much extra should I budget
        - is 15% on top normal
  period:
    - text: Each bill covers one month. {explain_advance_policy}
      examples:
        - am I billed in advance or arrears
        - what period does this bill cover
        - why am I paying for next month already
        - why are last month's calls on this bill
        - BILLING IN ADVANCE NOT EXPLAINED
      follow_ups:
        - what period is it for
        - is that in advance
        - which month does it cover
        - am I paying ahead
        - dates covered?
        - is usage billed afterwards
  date:
    - text: The date when an offer ends is shown {explain_promo_place}. After that date the standard price applies.
      examples:
        - when does the discount on my bill run out
        - did my promo price expire
        - when will my bill go up to the standard rate
        - the introductory discount has vanished from my statement
        - Promotional rate expired, bill doubled
        - Discount Vanished From Statement
        - Surprise increase after first year
      follow_ups:
        - when does the discount end
        - has my promo finished
        - when will it rise again
        - offer expiry?
        - how long does my intro price last
        - is my deal about to run out
  person:
    - text: The billing team can talk you through any line of your bill on {support_phone}, {support_hours}.
      examples:
        - who can explain my bill
        - billing department phone number
        - who do I ask about a fee I don't understand
        - which team answers questions about charges
      follow_ups:
        - who can explain it
        - who do I ring
        - is there a billing number
        - I'd like a person to go over it
        - team's hours?
        - can I phone someone
