title: Disputing a charge
examples:
  - dispute
  - wrong charge
  - overcharged
other_questions:
  - "will I be cut off during a dispute"
answers:
  instruction:
    - text: To dispute a charge, use the form at {dispute_url} or call {support_phone}. Give the date and amount of the charge and say why it is wrong.
      examples:
        - how do I dispute a charge
        - I want to contest an item on my bill
        - take this charge off my account
        - I was billed for calls I never made
        - I wish to formally challenge my March invoice
        - There's a pay-per-view fight on my bill. We weren't even home that weekend and I want it removed.
        - you charge me for thing I not use
        - billing error
        - incorrect bill
        - dispue a charge
        - my bill is wrong
        - you're ripping me off with bogus charges
        - there's a mistake on my invoice
        - I refuse to accept this fee
        - Comcast overbilling
        - Billed For Services Never Received
        - TalkTalk overcharging
        - Unfair Billing Practices
        - KESTREL CABLE CHARGING FOR MODEM CUSTOMER OWNS
        - Tavicom overbilling
        - Late fee despite on-time payment
        - Wrong amount debited
        - Norvatel billing error uncorrected
        - Charged for technician who never came
        - Brightspan Overcharge
        - Disputed balance
        - cablora billing for services not received
        - Phantom router rental
        - Incorrect Long Distance Charges
        - Velocom bogus service call fee
        - Billed for two addresses
        - ERRONEOUS CHARGE REAPPEARS MONTHLY
        - Orbalink refuses to remove wrong fee
        - CHARGED BEFORE SERVICE WAS CONNECTED
        - Tavicom improper charges
        - Luma Ridge Billed For Someone Else's Account
        - HALDEN BROADBAND CHARGE DISPUTE
        - Three boxes billed, one in house
        - My ISP Invalid Bounced Payment Fee
        - the cable company charged during seasonal suspension
        - Contesting Repair Charge For Outside Wiring
        - Norvatel wrongful billing
        - Cablora inaccurate charges
        - Debt claimed is not owed
        - Tax Charged To Exempt Charity
        - Overcharged six months running
        - quillnet self-install billed as professional
      follow_ups:
        - how do I challenge it
        - I want it removed
        - that's not right
        - I want to contest it
        - is there a form
        - take it off my bill
    - text: If you were charged twice, check whether one entry at your bank is only pending, as those usually drop off. If both have cleared, report the duplicate at {dispute_url}.
      examples:
        - I was charged twice
        - you took the same payment two times
        - duplicate charge on my card
        - the same fee appears twice on my bill
        - double billed this month
        - two identical debits from you on my bank statement
        - DOUBLE BILLING
        - Billed Twice For One Month
        - Pinewire duplicate debit
        - Kestrel Cable Double Billing
        - Zentrix charged card twice
      follow_ups:
        - it's on there twice
        - both came out
        - it was taken two times
        - two identical debits
        - one says pending
        - duplicate payment
    - text: Report a charge you did not authorise at {dispute_url}, and change your password if someone may have used your account. {dispute_third_party_policy}
      examples:
        - I never signed up for this subscription on my bill
        - third party charges I didn't approve
        - premium text charges I never agreed to
        - someone added insurance without my permission
        - there's a line on my bill I never ordered
        - I think these charges are fraud
        - Unauthorized Charges
        - Fraudulent charges on account
        - Cramming on AT&T bill
        - Orbalink unauthorized charges
        - Fraudulent Charges On Account
        - Pay-per-view Never Ordered
        - halden broadband cramming
        - Premium channels added without consent and billed
        - Zentrix Took Money Without Permission
        - Protection plan never requested
        - Third-party Charges On Landline
        - Calls On Bill Never Made
        - brightspan shipping fee for unordered kit
        - Upgrade Billed But Never Agreed
        - MOVIE RENTALS BILLED WHILE HOUSE EMPTY
      follow_ups:
        - I never agreed to it
        - I didn't order that
        - can you block those charges
        - somebody used my account
        - it's a third-party subscription
        - I never bought this
    - text: If you are billed more than the price you agreed, send your order confirmation or the offer details through {dispute_url}.
      examples:
        - I'm being charged more than I was quoted
        - the rep promised $50 and you billed $80
        - my agreed discount was never applied
        - bill doesn't match my contract price
        - was told installation was free but got charged
        - I signed up at a fixed price for two years. Six months in you're billing more, and that is not what we agreed.
        - my ISP charged for free installation
        - Quillnet Charging Above Contract Rate
        - waived fee charged anyway
        - Free trial billed
      follow_ups:
        - that's not what I was quoted
        - I was promised less
        - they said it would be free
        - the rep told me $40
        - my confirmation shows a lower price
        - you're not honouring the deal
    - text: If you are billed for a service you cancelled or equipment you returned, dispute it at {dispute_url}. Include the cancellation confirmation or return receipt.
      examples:
        - still being billed after I cancelled
        - charged for a router I already returned
        - unreturned equipment fee is wrong
        - you're charging rental on a modem I own
        - I closed my account in May and the charges keep coming
        - billed for a channel pack I removed
        - charged for returned equipment
        - LUMA RIDGE BILLED AFTER CANCELLATION
        - The Cable Company False Unreturned Box Fee
        - Invoice For Closed Account
        - velocom fictitious equipment fee
        - Pinewire Still Billing For Removed TV Package
      follow_ups:
        - I already sent it back
        - but I cancelled that
        - I don't even have that any more
        - I have the return receipt
        - I left months ago
        - why am I paying for a box I handed in
    - text: To ask for a fee to be waived, call {support_phone}. {dispute_waiver_policy}
      examples:
        - can you waive my late fee
        - I paid on time and still got a late charge
        - please drop the activation fee, it's unfair
        - remove the penalty as a courtesy
      follow_ups:
        - can you waive it
        - could you let it go this once
        - will you drop the fee
        - it's my first time being late
        - courtesy removal?
        - can you forgive it
  period:
    - text: A billing dispute is usually decided within {dispute_review_time}. You can follow it at {dispute_url}.
      examples:
        - how long does a billing dispute take
        - status of my dispute
        - when will I hear about the charge I contested
        - still waiting on my overcharge investigation
        - how quickly do you fix billing errors
      follow_ups:
        - how long will it take
        - when will I hear back
        - any news on it
        - decision time?
        - can I track it
        - I filed last week
  date:
    - text: Raise a dispute within {dispute_window} of the date of the bill.
      examples:
        - what's the deadline for disputing a charge
        - can I dispute a bill from last year
        - is it too late to challenge an old charge
        - how far back can I contest billing mistakes
        - time limit on billing disputes
      follow_ups:
        - is there a deadline
        - is it too late
        - how far back can I go
        - the bill was three months ago
        - time limit to file?
        - is it 60 days
  yesno:
    - text: While a dispute is open, pay the rest of your bill as usual. {dispute_hold_policy}
      examples:
        - do I have to pay a charge I'm disputing
        - can I withhold the disputed amount
        - should I pay the bill even though it's wrong
        - do late fees apply on contested charges
      follow_ups:
        - do I still have to pay
        - can I hold off meanwhile
        - will I get a late fee
        - should I pay the rest
        - is that amount frozen
        - I don't want penalties while you decide
  entity:
    - text: For a dispute you need your account number, the date and amount of the charge, and any proof, such as a receipt, bank statement or order confirmation.
      examples:
        - what evidence do I need to dispute a charge
        - which documents prove I was overcharged
        - do you need my bank statement for the dispute
        - what goes on the dispute form
      follow_ups:
        - what do I need
        - what proof
        - should I send anything
        - is a bank statement enough
        - evidence?
        - which details do you want
  money:
    - text: Disputing a charge is {dispute_fee}.
      examples:
        - is there a fee to dispute a charge
        - does it cost anything to contest my bill
        - will I be charged if I lose the dispute
        - is a billing investigation free
      follow_ups:
        - does that cost anything
        - is it free
        - what if I lose, is there a fee
        - filing fee?
        - do I pay to challenge it
        - so no cost to me?
  person:
    - text: The billing team handles disputes on {support_phone}. If you disagree with its decision, you can take the matter to {complaint_regulator}.
      examples:
        - who do I contact about an incorrect charge
        - my dispute was rejected, who do I appeal to
        - billing disputes phone number
        - who can reverse a wrong fee
      follow_ups:
        - who do I talk to
        - what if they say no
        - who can I appeal to
        - I disagree with the decision
        - can I go to the FCC
        - billing team's number?
