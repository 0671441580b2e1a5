title: Renewing loans
examples:
  - renew
  - renewals
  - loan extension
other_questions:
  - "can I renew my interlibrary loan"
  - "need longer with the laptop I borrowed"
  - "can a reserve book be renewed for two more hours"
answers:
  instruction:
    - text: To renew, sign in at {account_url}, open your loans and choose the items. Most can be renewed up to {renewal_limit} times, unless someone else is waiting for them.
      examples:
        - how do I renew a book
        - can I renew online
        - what's the procedure for extending a loan
        - is it possible to extend my checkout
        - Hello, I've never had to renew anything before. Could you walk me through how it's done?
        - renewing books
        - renwe book
        - question about renewing
        - need more time with a book
        - renewal policy
        - I not finish the book, is possible more days?
        - uh so about keeping my books a bit longer
        - I am writing with regard to prolonging a library loan.
        - Hi, term got away from me and I've barely opened the books I took out. What are my options for hanging on to them?
        - extend due date
        - help with a renewal
        - I don't want a fine, can I extend my books
        - Hi, signed into my account but where's the renew button
      follow_ups:
        - how do I do that
        - can I do it online
        - what are the steps
        - how does it work
        - walk me through it
        - which button do I click
        - I'm signed in, now what
    - text: You can renew your loans now at {account_url}, or by calling {desk_phone}. Check the new due date shown for each item.
      handler: renew_loans
      examples:
        - renew my books
        - please renew everything I have out
        - extend my loan on Middlemarch
        - renew Sapiens for me
        - I'd like to renew my DVD
        - push back the due date on my books
        - can you renew The Hobbit
        - renew all
        - My copy of Beloved is due tomorrow and I'm only halfway. Could you extend it please?
        - give me another few weeks on my statistics book
        - can't get to the book drop, could I keep it another week
        - still writing my thesis, please extend all my loans
        - I'm off campus until May, renew my books?
        - you're closed on my due date so can I extend
      follow_ups:
        - renew it
        - renew them all
        - extend that one
        - just the first one
        - go ahead and renew
        - the other one too please
        - yes extend them
        - do both please
        - push the date back on that book
    - text: '{renew_limit_policy}'
      examples:
        - I've used up all my renewals
        - maximum renewals reached, what now
        - need a book longer than the renewal limit
        - can I check the same book out again after my last renewal
        - re-borrow
      follow_ups:
        - what if I run out of renewals
        - and after the last one
        - what if I still need it then
        - I've used all three
        - can I take it out again afterwards
        - maxed out, now what
  reason:
    - text: A renewal is usually refused because someone has requested the item, it has reached the limit of {renewal_limit} renewals, or your account is blocked or expiring. The service desk on {desk_phone} can tell you which applies.
      examples:
        - why can't I renew my book
        - renewal failed
        - the renew button is greyed out
        - it says not renewable
        - I've clicked renew three times and the date doesn't move. This is so annoying, what's wrong?
      follow_ups:
        - why not
        - it won't let me
        - why was it refused
        - that didn't work
        - it says not allowed
        - how come it failed
        - one of them got denied
  numeric:
    - text: Most items can be renewed up to {renewal_limit} times.
      examples:
        - how many times can I renew
        - is there a limit on renewals
        - can I renew a second time
        - max number of extensions
        - I already extended this book once in October. How many more goes do I get?
      follow_ups:
        - how many times
        - is there a limit
        - can I do it again
        - max number?
        - is a third time ok
        - I've done it twice already
  period:
    - text: Each renewal gives you another {loan_period} on a standard loan, counted from {renew_counted_from}.
      examples:
        - how long does a renewal last
        - how many extra days do I get if I renew
        - does a renewal run from today or the due date
        - length of a loan extension
      follow_ups:
        - for how long
        - how much extra time
        - how many more days
        - is it another four weeks
        - does it count from today
        - new loan length?
  money:
    - text: Renewing costs {renew_price}.
      examples:
        - is there a fee to renew
        - are renewals free
        - how much to extend a loan
        - will I be charged for renewing
      follow_ups:
        - does it cost anything
        - is it free
        - how much
        - any fee
        - do I pay to extend
        - so no charge?
  date:
    - text: You can renew {renew_window}.
      examples:
        - when should I renew
        - how early can I renew a book
        - can I renew on the day it's due
        - what's the deadline for renewing
        - I'm off on a field trip with no signal the week my books are due. How far ahead can I extend them?
      follow_ups:
        - when can I do it
        - how early
        - what's the last day to do it
        - is it too soon to do it
        - cutoff date?
        - must I wait until it's nearly due
  yesno:
    - text: '{renew_auto_policy}'
      examples:
        - do books renew automatically
        - is there auto renewal
        - will my loans roll over on their own
        - My old library just extended everything without me asking. Do you do the same?
      follow_ups:
        - is it automatic
        - do I have to do it myself
        - will it renew by itself
        - I thought it rolled over
        - auto-renewal?
        - does the system do it for me
    - text: '{renew_overdue_policy}'
      examples:
        - can I renew an overdue book
        - is it too late to renew after the due date
        - renew a late item
        - can I extend something that was due yesterday
        - Oops, I just noticed my book was due on Monday. Can I still get it extended?
        - got an overdue email, I'd like to renew not return
      follow_ups:
        - what if it's already overdue
        - even if it's late?
        - it was due yesterday
        - I'm three days late
        - will the fine still stand
        - past the due date ok?
    - text: An item that someone else has requested or recalled cannot usually be renewed. Return it by the due date, then place a hold to get it back.
      examples:
        - can I renew if someone has a hold on it
        - can a recalled book be extended
        - another person requested my book, can I keep it longer
        - does a waiting list stop me renewing
        - can I renew if someone has a hold
      follow_ups:
        - what if someone else wants it
        - and if it's been recalled
        - even with a hold on it?
        - another reader has requested it
        - I got a recall notice
        - there's a queue for it
  location:
    - text: You can renew online at {account_url}, by phone on {desk_phone} or at the service desk, {desk_location}. {renew_bring_policy}
      examples:
        - where do I go to renew
        - do I have to bring the book in to renew it
        - can I renew by phone
        - can I renew from abroad
        - I'm back at my parents' for the month and the books are in my dorm. Must I come in person to extend them?
      follow_ups:
        - where do I do that
        - do I need to come in
        - can I do it by phone
        - must I bring the books
        - at the desk?
        - I'd rather ring up
  person:
    - text: The service desk can help with renewals and special extensions, on {desk_phone} or at {desk_email}.
      examples:
        - who do I ask for a special extension on a loan
        - who can override a renewal
        - contact for renewal problems
        - I'm in hospital and can't deal with my books for a while. Who could arrange a longer extension?
      follow_ups:
        - who do I ask
        - who can help with that
        - is there someone I can email
        - I need a special extension
        - contact number?
        - who can make an exception
