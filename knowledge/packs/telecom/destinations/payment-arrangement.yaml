title: More time to pay
examples:
  - payment arrangement
  - payment plan
  - can't pay
other_questions:
  - "Hardship Request Denied"
  - "Cablora shut-off notice, more time needed"
  - "do you charge interest on a payment plan"
  - "will I get a late fee if I have an arrangement"
answers:
  instruction:
    - text: If you cannot pay on time, you can ask for a later date or for instalments at {arrangement_url} or on {arrangement_phone}. It is best to ask before the due date.
      examples:
        - I need more time to pay
        - can I get an extension on my bill
        - set up a payment arrangement
        - can I pay next Friday instead
        - My car broke down and the repair wiped me out. Could you hold off on the bill until payday?
        - please i need some days more for pay
        - defer this month's payment
        - arrears help
        - promise to pay
        - paymet arangement
        - I'm struggling with my bill
        - short of money this month
        - fallen behind on my bills
        - I can't afford this bill right now
      follow_ups:
        - how do I arrange that
        - set one up
        - how do I apply
        - I'd like to request that
        - should I ask before it's due
        - is there a form
    - text: You can ask to spread an overdue bill over {arrangement_instalments} at {arrangement_url}. New monthly bills still need paying as they fall due.
      examples:
        - can I pay my bill in instalments
        - split my bill into two payments
        - can I pay half now and half later
        - I want to pay off the overdue amount bit by bit
        - will you accept a partial payment
        - installment plan for my past due balance
        - instalments for overdue balance
      follow_ups:
        - can I split it
        - what about half now
        - can I do it in parts
        - three monthly chunks?
        - I'd like to spread it out
        - do new bills still come on top
    - text: To restore service suspended for non-payment, pay the overdue amount or agree an arrangement on {arrangement_phone}. {arrangement_reconnection}
      examples:
        - my phone was cut off because I didn't pay
        - reconnect me, I can pay part of it Monday
        - service suspended for non payment
        - how do I get switched back on after falling behind
        - you shut off my cable over an unpaid bill
        - DISCONNECTED DESPITE PAYMENT PLAN
      follow_ups:
        - how do I get reconnected
        - I'm already cut off
        - how do I get service back
        - my line's been suspended
        - reconnection fee?
        - how fast does it come back on
    - text: To change a payment arrangement, call {arrangement_phone} before the agreed date. A missed payment can end the arrangement and make the whole amount due.
      examples:
        - I can't make the date I promised to pay
        - change my payment arrangement
        - I missed an instalment on my repayment plan
        - cancel my payment plan
        - We agreed I'd pay on the 10th, but my wages are late. Can the arrangement be moved?
      follow_ups:
        - what if I miss one
        - can I change it later
        - I need to move the date again
        - I can't make the agreed day
        - can we adjust it
        - I skipped an instalment
    - text: If illness, job loss or another hardship makes it hard to pay, tell us on {arrangement_phone}. {arrangement_hardship}
      examples:
        - I lost my job and can't pay my bill
        - financial hardship program
        - I've been in hospital and the bills have piled up
        - My husband's hours were cut and we're choosing between food and the phone. Is there any help?
        - Hardship request after job loss
      follow_ups:
        - what if I can't pay at all
        - is there any other help
        - I'm out of work
        - I've been in hospital
        - can you pause the late fees
        - I just got laid off
  period:
    - text: A payment can be put back by up to {arrangement_max_extension}.
      examples:
        - how long an extension can I get
        - how many extra days can you give me to pay
        - what's the furthest I can push back my payment
        - can I delay paying by two weeks
        - maximum length of a payment extension
        - norvatel payment extension
      follow_ups:
        - how long can I have
        - how many extra days
        - what's the longest
        - can it wait two weeks
        - max extension?
        - I get paid in ten days
  money:
    - text: Setting up a payment arrangement is {arrangement_fee}.
      examples:
        - is there a fee for a payment arrangement
        - what does a bill extension cost
        - is it free to defer my bill
      follow_ups:
        - does it cost anything
        - any fee for that
        - setup charge?
        - is it free
    - text: To start a payment arrangement you need to pay {arrangement_minimum}.
      examples:
        - what's the least I can pay to keep my phone on
        - minimum payment to avoid disconnection
        - how much down for a payment plan
        - do I have to pay something up front for an extension
        - smallest amount you'll accept on my arrears
      follow_ups:
        - what's the minimum
        - how much up front
        - what's the least I can pay
        - down payment?
        - must I pay something today
        - is a quarter enough
  yesno:
    - text: Payment arrangements are open to {arrangement_eligibility}. You can see your options at {arrangement_url}.
      examples:
        - do I qualify for a payment arrangement
        - can I have a second extension
        - who is eligible for a payment plan
        - why was I turned down for more time to pay
        - can new customers get a bill extension
      follow_ups:
        - am I eligible
        - can I do it again
        - who qualifies
        - I already have one running
        - is prepaid included
        - would I be approved
    - text: A bill that stays unpaid or goes to collections can affect your credit record. {arrangement_credit_policy}
      examples:
        - will a payment plan hurt my credit score
        - do you report late payments to credit bureaus
        - will my arrears show on Experian
        - does an extension go on my credit file
      follow_ups:
        - will it affect my credit
        - does it go on my record
        - do you report it
        - I'm worried about my score
        - will the bureaus see it
        - mark on my file?
  date:
    - text: Service may be suspended {arrangement_cutoff}. Agreeing an arrangement and keeping to it normally keeps you connected.
      examples:
        - when will you cut me off for not paying
        - I got a disconnection notice
        - will my service stay on during a payment plan
        - how late can I be before you shut off my internet
        - please don't disconnect me, I'll pay soon
        - Shut-off notice
      follow_ups:
        - will I be cut off
        - when would service stop
        - does my phone stay on
        - how long before disconnection
        - do I get a warning first
        - I can't lose service
  person:
    - text: For an overdue account or one that has gone to collections, call the payment support team on {arrangement_phone}. If an agency has contacted you, have its letter to hand.
      examples:
        - collections department number
        - a debt agency is chasing me for your bill
        - who do I talk to about my overdue account
        - my account has been sent to collections
        - who can agree a repayment schedule
        - Payment Arrangement Not Honored
        - Verizon sent account to collections
        - Extension request refused
        - Debt Collector Letters
        - Virgin Media debt recovery
        - Brightspan Sent Account To Collections
        - debt collector repayment plan
      follow_ups:
        - who do I speak to
        - what's their number
        - who can approve it
        - a debt agency wrote to me
        - support team's line?
        - I need to talk to a person
