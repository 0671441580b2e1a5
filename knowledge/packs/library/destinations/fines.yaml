title: Fines and fees
examples:
  - fines
  - late fees
  - overdue charges
other_questions:
  - "how long until an overdue book counts as lost"
  - "when is a lost book invoice due"
  - "will library fines stop me graduating"
answers:
  money:
    - text: The fine for a late item is {fine_per_day} a day, up to {fines_maximum} an item.
      examples:
        - how much is the late fee for a book
        - what's the fine per day
        - do you charge for overdue books
        - is there a maximum fine
        - I won't make it back to campus until three days after my book is due. What will that cost me?
        - library penalty
        - libary fine
        - question about an overdue book
        - my book is late
        - I got an overdue notice
        - fees for library books
        - I bring book late, is problem?
        - so um I might be in trouble over a late book
        - Hi, I just found a library book under my bed that should have gone back months ago. How bad is this going to be?
        - overdue policy
      follow_ups:
        - how much is it
        - how much per day
        - is there a cap
        - what if it's a week late
        - daily rate?
        - it's ten days over
        - what's the most it can reach
    - text: What you owe the library is shown under fines and fees at {account_url}. The service desk can also tell you on {desk_phone}.
      handler: list_fines
      examples:
        - how much do I owe the library
        - do I have any fines
        - check my fines
        - what's my library balance
        - show my overdue fees
        - total charges on my library card
        - have I been fined
        - I'm graduating next month and want to leave with a clean slate. Is there anything unpaid on my library account?
        - do i owe u anything for late books
        - I have received an invoice from the library concerning unreturned items.
        - library debt
      follow_ups:
        - how much do I owe
        - what's my total
        - do I have any
        - what are mine
        - check mine please
        - my balance?
        - am I in debt to you
        - I want to see my charges
    - text: A lost item is charged at {fines_lost_price}.
      examples:
        - how much do you charge for a lost book
        - replacement cost for a library book
        - I lost a library book
        - fee for a missing DVD
        - I left one of your books on a train and it's gone for good. What will I have to pay?
      follow_ups:
        - and if I lose it
        - what if it's lost
        - how much to replace it
        - I can't find the book anywhere
        - is there a fee on top of replacement
        - it got stolen
    - text: A damaged item is charged at {fines_damage_price}.
      examples:
        - what's the fee for a damaged book
        - I spilled coffee on a library book
        - charge for torn pages
        - will I be billed for highlighting
        - My puppy chewed the cover off a book I borrowed. I'm so sorry, how much is it going to be?
      follow_ups:
        - what about damage
        - and if it got wet
        - what if a page is torn
        - I spilled coffee on it
        - my dog chewed the cover
        - do I pay for repairs
  instruction:
    - text: Pay library fines online at {account_url} or at the service desk. The library accepts {fines_payment_methods}.
      examples:
        - how do I pay a library fine
        - can I pay my late fees online
        - do you take cash for fines
        - can I use Apple Pay for overdue charges
        - Hello, I've got a few dollars in fines and want to get rid of them today. What's the quickest way?
      follow_ups:
        - how do I pay
        - can I pay by card
        - can I do it online
        - do you take cash
        - I'd like to settle up
        - is debit ok
        - payment methods?
    - text: To appeal a fine, write to {desk_email} within {fines_appeal_period}, giving the title and what happened. Include any evidence, such as a return receipt.
      examples:
        - how do I appeal a fine
        - can my late fee be waived
        - this library fine is wrong
        - I want to dispute an overdue charge
        - I was in hospital when my books came due and now you want thirty dollars. That's really unfair, can it be dropped?
      follow_ups:
        - can it be waived
        - that's not fair
        - how do I appeal
        - I don't think I should pay that
        - I want to contest it
        - I was in hospital, can you cancel it
        - I have a receipt showing it was on time
  location:
    - text: You can pay fines at the service desk, {desk_location}, or online at {account_url}.
      examples:
        - where do I pay my fines
        - which desk takes fine payments
        - where can I settle library charges in person
        - link to pay overdue fees
      follow_ups:
        - where do I pay
        - can I pay in person
        - which desk
        - where's the counter
        - is the payment desk on the ground floor
        - I'd like to come in and pay
  period:
    - text: '{fines_grace_policy}'
      examples:
        - is there a grace period for late books
        - how many days late before fines start
        - will I be fined if it's one day overdue
      follow_ups:
        - is there a grace period
        - when do they start
        - even for one day?
        - any leeway
        - I'm only a day over, does that count
        - do reserves get grace days
  date:
    - text: Library charges should be paid {fines_due}.
      examples:
        - when do I have to pay my library fine by
        - deadline for paying overdue fees
        - can I pay my fine next month
      follow_ups:
        - when must I pay
        - can I pay later
        - is there a deadline
        - how long do I have to settle it
        - can it wait till next month
        - payment due date?
  yesno:
    - text: '{fines_replacement_policy}'
      examples:
        - can I buy a replacement copy instead of paying
        - do I get a refund if I find the lost book
        - will you accept a copy from Amazon for the one I lost
        - I paid for a missing book in the spring and it just turned up in my car. Can I have the money back?
      follow_ups:
        - can I just buy a new copy
        - what if I find it later
        - would I get a refund
        - I paid and then it turned up
        - will you take a replacement from Amazon
        - must it be the same edition
    - text: Borrowing is blocked once you owe {fines_block_threshold}. {fines_unpaid_policy}
      examples:
        - can I still borrow if I have fines
        - what happens if I don't pay my library fees
        - how much can I owe before my card is blocked
      follow_ups:
        - what if I don't pay
        - can I still borrow
        - will it block my account
        - at what amount am I blocked
        - does it go to the billing office
        - say I just ignore it
  reason:
    - text: Library charges come from late, lost or damaged items, and short loans or recalled items may have higher rates. Each charge is listed with its item at {account_url}.
      examples:
        - why do I have a library fine
        - what is this charge from the library for
        - why is my overdue fee so high
        - There's a library charge on my student account and I have no idea where it came from. What would cause that?
      follow_ups:
        - why
        - what is it for
        - why is it so much
        - I don't understand this charge
        - where did it come from
        - how come the rate is higher
  person:
    - text: For questions about fines or a payment plan, contact the service desk on {desk_phone} or at {desk_email}.
      examples:
        - who do I talk to about my fines
        - who handles library billing
        - I can't afford my library fine, who can help
        - contact for lost book invoices
      follow_ups:
        - who do I talk to
        - who can help with that
        - what if I can't afford it
        - can I pay in instalments
        - I need to speak to someone
        - phone number?
