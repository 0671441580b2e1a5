title: Renewing loans
examples:
  - renew
  - renewals
  - loan extension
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
  - re-borrow
  - help with a renewal
answers:
  instruction:
    - text: To renew, sign in at {account_url}, open your loans and choose the items. Most can be renewed up to {renewal_limit} times, unless someone else is waiting for them.
      examples:
        - how do I renew a book
        - can I renew online
        - what's the procedure for extending a loan
        - is it possible to extend my checkout
        - Hello, I've never had to renew anything before. Could you walk me through how it's done?
      follow_ups:
        - how do I do that
        - can I do it online
        - what are the steps
        - how does it work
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
      follow_ups:
        - renew it
        - renew them all
        - extend that one
        - just the first one
        - go ahead and renew
        - the other one too please
    - text: '{renew_limit_policy}'
      examples:
        - I've used up all my renewals
        - maximum renewals reached, what now
        - need a book longer than the renewal limit
        - can I check the same book out again after my last renewal
      follow_ups:
        - what if I run out of renewals
        - and after the last one
        - what if I still need it then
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
    - text: '{renew_overdue_policy}'
      examples:
        - can I renew an overdue book
        - is it too late to renew after the due date
        - renew a late item
        - can I extend something that was due yesterday
        - Oops, I just noticed my book was due on Monday. Can I still get it extended?
      follow_ups:
        - what if it's already overdue
        - even if it's late?
        - it was due yesterday
    - text: An item that someone else has requested or recalled cannot usually be renewed. Return it by the due date, then place a hold to get it back.
      examples:
        - can I renew if someone has a hold on it
        - can a recalled book be extended
        - another person requested my book, can I keep it longer
        - does a waiting list stop me renewing
      follow_ups:
        - what if someone else wants it
        - and if it's been recalled
        - even with a hold on it?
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
