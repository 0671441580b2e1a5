title: Refunds, credits and deposits
examples:
  - refund
  - money back
  - reimbursement
other_questions:
  - "the card you're refunding is closed"
  - "is there a restocking fee"
  - "I sent back the iPhone and want my money"
answers:
  instruction:
    - text: To ask for a refund, use the form at {refund_url} or call {support_phone}. Have your account number and the date and amount of the payment ready.
      examples:
        - how do I get a refund
        - I want my money back
        - request a reimbursement
        - can I be refunded for something I didn't use
        - kindly arrange repayment of the sum owed to me
        - i want you return my money
        - refnd
        - you owe me money
        - question about a refund
        - rebate
        - so, like, about getting my money back
        - Comcast owes me a refund
        - pinewire owes customer money
        - Money Back Guarantee Not Honoured
        - Prorated Refund Due
        - Prepaid installation money not returned
        - Brightspan refund request
        - REIMBURSEMENT FOR UNUSED MONTH
      follow_ups:
        - how do I claim it
        - how do I ask for one
        - can I get it back
        - is there a form
        - I'd like to request it
        - what details do you need
    - text: You can check a refund or promised credit at {refund_url}. If it is overdue, call {support_phone} with any reference you were given.
      examples:
        - where is my refund
        - refund status
        - I was promised a credit and it's not on my bill
        - still no sign of the money you said you'd return
        - Your agent told me six weeks ago that $60 was coming back to me. I've checked my bank daily and there's nothing.
        - my refund cheque never came
        - Refund Never Received
        - Promised Credit Not Applied
        - Three refund delay
        - T-Mobile Rebate Missing
        - Refund check overdue
        - Velocom refund not received
        - Quillnet refund cheque missing
        - Orbalink promised credit not applied
        - Luma Ridge Refund Delay
        - Ninety Days Waiting For Money Back
        - my ISP rebate unpaid
        - Refund Sent To Old Address
      follow_ups:
        - it hasn't arrived
        - can I track it
        - I'm still waiting
        - status?
        - I was promised it weeks ago
        - nothing in my bank yet
    - text: If you overpaid, the extra stays on your account and reduces your next bill. To have it paid back instead, ask at {refund_url}.
      examples:
        - I overpaid and want the difference back
        - can I cash out my credit balance
        - accidentally paid 400 instead of 40, please refund
        - my account's in credit, send it to my bank
        - what happens to an overpayment
        - Overpayment Not Repaid
        - Tavicom Holding Credit Balance
      follow_ups:
        - I paid too much
        - can I have it paid out
        - can it go on my next bill
        - I accidentally paid double
        - what happens to the extra
        - send the surplus back
  period:
    - text: Once approved, a refund takes {refund_time}.
      examples:
        - how long does a refund take
        - when will I get my money back
        - how many days for a refund to reach my card
        - refund processing time
        - how soon are refund checks mailed
      follow_ups:
        - how long does it take
        - when will I get it
        - how many days
        - will it be here this week
        - processing time?
        - it was approved yesterday, how long now
  entity:
    - text: Refunds are paid {refund_method}.
      examples:
        - how are refunds paid
        - will the refund go back on my card
        - can I get my refund as a check
        - can a refund go to a different bank account
      follow_ups:
        - how will I get it
        - does it go to my card
        - can I have cash
        - same account I paid from?
        - I'd prefer a cheque
        - which method do you use
  money:
    - text: The credit for a loss of service is {refund_outage_credit}. You can claim it at {refund_url}.
      examples:
        - do I get compensation for the outage
        - credit for the days my internet was down
        - how much do I get back for no service
        - I want money off for a week without TV
        - We had no broadband from Monday to Thursday. It's fixed now, but I don't see why I should pay for those days.
        - will you reimburse me for downtime
        - No credit for days without service
        - Credit For Days Without Service
        - Compensation for outage
        - Norvatel No Credit For Downtime
      follow_ups:
        - how much will I get
        - what about the days it was down
        - what's the compensation
        - we had no service for three days
        - outage rate?
        - is it a day's charge per day
  date:
    - text: A security deposit is returned {refund_deposit_rule}.
      examples:
        - when do I get my deposit back
        - is the security deposit refundable
        - how long do you hold a deposit
        - return my deposit please
        - I've paid on time for a year, where's my deposit
        - deposit
        - DEPOSIT NOT RETURNED
        - Deposit never returned
        - Halden Broadband Equipment Deposit
      follow_ups:
        - and my deposit
        - when is the deposit released
        - how long do you keep it
        - I put $100 down when I joined
        - is it returned after a year
        - security money?
  yesno:
    - text: Any credit left after your final bill is refunded {refund_closed_time}. Make sure we have your current address and payment details.
      examples:
        - do I get a refund after cancelling
        - my closed account has money in it
        - I left and you still have my credit
        - refund of the balance after switching provider
        - will I get back what I prepaid now that I've left
        - Refund After Cancellation
      follow_ups:
        - what if I've already left
        - and after I cancel
        - what about a closed account
        - my final bill shows a credit
        - I'm no longer a customer
        - do you need my new address after I leave
    - text: You can return a phone or accessory for a refund {refund_return_policy}.
      examples:
        - can I return a phone for a refund
        - what's your refund policy on accessories
        - money back on a handset I don't like
      follow_ups:
        - can I return it
        - what if it's opened
        - I don't want the handset
        - is it 14 days for accessories
        - do I need the receipt
  definition:
    - text: A credit is money taken off your account with us, so your next bill is lower. A refund is money paid back to you.
      examples:
        - what's the difference between a credit and a refund
        - what is a bill credit
        - what does goodwill credit mean
        - what is a credit note
        - account credit
      follow_ups:
        - what's a credit
        - is that the same as a refund
        - what's the difference
        - so it only lowers my bill?
        - credit versus cash back
        - I don't get the two terms
  reason:
    - text: A refund can be reduced or refused when the account has unpaid charges or unreturned equipment, which are deducted first. Call {support_phone} for a breakdown.
      examples:
        - why was my refund denied
        - my refund is less than I expected
        - why did I only get part of my deposit
        - reason for a partial refund
        - Kestrel Cable refusing reimbursement
        - the cable company partial refund only
      follow_ups:
        - why is it less
        - why was it refused
        - that's not the full amount
        - you only sent half
        - what was deducted
        - reason for the denial?
  person:
    - text: The billing team handles refunds and deposits on {support_phone}, {support_hours}.
      examples:
        - who do I call about a refund
        - refunds department number
        - who approves account credits
        - contact for deposit returns
        - Missed appointment credit
        - Cablora Refund Card Expired
      follow_ups:
        - who do I contact
        - what number
        - who deals with it
        - billing team's hours?
        - I'd like to speak to someone
        - can I phone about it
