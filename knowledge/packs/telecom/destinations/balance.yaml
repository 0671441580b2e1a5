title: Balance and due date
examples:
  - balance
  - account balance
  - amount due
other_questions:
  - "when will my first bill be issued"
answers:
  money:
    - text: Your current balance is at the top of your account page at {account_url} and in {app_name}, along with the date it is due.
      handler: tell_balance
      examples:
        - how much do I owe
        - what's my balance
        - tell me the total on my bill this month
        - how much is my phone bill
        - do I owe you anything
        - how much I must pay this month please
        - Hi, I get paid tomorrow and I'm sorting out the household budget. What do I owe you at the moment?
        - is my account paid up
        - am I behind on my cable bill
        - what's left to pay on my account
        - how mutch is my bil
        - outstanding amount
        - balance enquiry
        - balence
        - question about what I owe
        - bal check
        - money owing on my account
        - I'd like to go over my balance
        - uh yeah my balance please
        - help with balance and due date
        - billing balance info
        - current amount payable
        - I wish to enquire about the standing of my account
        - Balance Inquiry
        - acct bal
      follow_ups:
        - how much is it
        - what's the total
        - and the amount
        - how much do I have to pay
        - is anything outstanding
        - what do I owe
        - am I paid up
        - current figure please
    - text: The late fee on an overdue balance is {late_fee}.
      examples:
        - how much is the late fee
        - what do you charge if I miss the due date
        - is there a penalty for paying late
        - late payment charge amount
        - what does it cost if my bill goes overdue
      follow_ups:
        - what if I'm late
        - is there a penalty
        - how much extra if I miss it
        - late charge?
        - I'm going to miss the date, what's the fee
        - is it seven dollars if overdue
  date:
    - text: Your due date is printed on the first page of your bill and shown at {account_url}. Payment is due {balance_due_rule}.
      handler: tell_balance
      examples:
        - when is my bill due
        - due date
        - what day do I have to pay by
        - when's my next payment due
        - last day to pay my internet bill
        - have I missed my due date
        - is my bill due this week
        - until when I can pay the invoice
        - Morning, I'm off on holiday Friday and don't want to miss anything. When does the broadband bill need paying?
        - payment deadline
      follow_ups:
        - when is it due
        - by when
        - what date
        - and the deadline
        - is it overdue already
        - last day to pay?
        - is it due this week
        - I forget the payment date
    - text: A new bill is issued {balance_issue_rule}. The dates it covers are on its first page.
      examples:
        - when does my next bill come out
        - what day does the billing cycle close
        - when do you generate bills
        - which dates does my billing period run between
      follow_ups:
        - when is the next one issued
        - when does the cycle end
        - when does the new one come out
        - next statement?
        - is it issued the same day monthly
        - I'm waiting for the new bill
  instruction:
    - text: To check your balance at any time, sign in at {account_url}, open {app_name} or {balance_shortcode}.
      handler: about_balance
      examples:
        - how can I check my balance
        - is there a code to dial for my balance
        - can I get my balance by text
        - ways to see what I owe without logging in
        - how to check remaining prepaid credit
      follow_ups:
        - how do I check it myself
        - can I get it by text
        - is there a code for that
        - what do I dial
        - can I see it in the app
        - I want to look it up on my own
    - text: You can ask for a different due date at {account_url} or on {support_phone}. {balance_due_change_policy}
      examples:
        - change my due date
        - can my bill be due after payday every month
        - move my billing date to the 15th permanently
        - I want a different billing cycle
        - the first of the month is a bad day for my bill, can I pick another
      follow_ups:
        - can I change that date
        - can I pick another day
        - move it to the end of each month
        - payday is the 28th, can it be then
        - how often can the date be moved
        - different due day please
  period:
    - text: After the due date you have {balance_grace_period} before a late fee is added.
      examples:
        - is there a grace period on my bill
        - how many days after the due date before a late fee
        - how much leeway is there on the due date
        - does one day past due count as late
        - how long is the grace period
      follow_ups:
        - is there any leeway
        - how many days' grace
        - how long before the fee kicks in
        - grace period?
        - is two days late ok
        - I'll be a few days behind
  definition:
    - text: A past-due balance is the part of an earlier bill that was not paid by its due date. Your total balance is that amount plus your current charges.
      examples:
        - what does past due balance mean
        - what is balance brought forward
        - difference between total balance and current balance
        - what does in arrears mean
        - meaning of previous balance
      follow_ups:
        - what does past due mean
        - what's brought forward
        - what counts as overdue
        - it shows arrears, what's that
        - past due versus total?
        - does the total include last month
    - text: A balance with a minus sign or the letters CR means your account is in credit. There is nothing to pay, and the amount goes towards your next bill.
      examples:
        - why is my balance negative
        - what does CR after my balance mean
        - there's a minus sign in front of the amount due
        - what is a credit balance
        - my balance says -12.40, do I pay that
      follow_ups:
        - what does the minus mean
        - what is CR
        - why is it negative
        - there's a dash before the amount
        - am I in credit
        - it says CR 20
  reason:
    - text: The balance online can differ from your bill because the bill shows what you owed on the day it was issued. Payments, credits and charges since then appear only online.
      examples:
        - why is the balance in the app different from my paper bill
        - the website shows two different amounts due
        - balance in your text doesn't match the one online
        - which balance is right, app or letter
        - my balance looks out of date
      follow_ups:
        - why are they different
        - which figure is right
        - the app says something else
        - the paper shows more than the website
        - the amounts don't match
        - is online more up to date
  person:
    - text: The billing team can go through your balance with you on {support_phone}, {support_hours}.
      examples:
        - who can tell me my balance over the phone
        - number to ring for balance enquiries
        - who do I ask about the amount outstanding
        - which department deals with account balances
        - Account Balance Not Displayed
      follow_ups:
        - who can I ask
        - is there a number to call
        - who would know
        - I'd like someone to go through it
        - billing hours?
        - can I phone about it
