title: Changing your plan
examples:
  - change plan
  - switch tariff
  - plan change
other_questions:
  - "can I switch plan while paying off my phone"
  - "do add-ons carry over to the new plan"
answers:
  instruction:
    - text: You can change your plan at {account_url}, in {app_name} or on {support_phone}. You will see the new price and start date before you confirm.
      handler: about_changing_plan
      examples:
        - how do I change my plan
        - can I switch tariffs online
        - what are the steps to move to another package
        - is it possible to change plan in the app
        - how to upgrade my internet speed tier
        - upgrade plan
        - downgrade
        - chnage my plan
        - package swap
        - my plan doesn't suit me any more
        - thinking about switching packages
        - so yeah I've kind of outgrown my plan
        - Sky Package Downgrade
        - Drop TV, Keep Internet
        - Move To Faster Tier
        - Removing premium channels
        - Zentrix Upgrade To Gigabit
        - SWITCH TO CHEAPER BUNDLE
        - Pinewire adding sports package
        - Quillnet take landline out of bundle
      follow_ups:
        - how does that work
        - can I do it in the app
        - what are the steps
        - walk me through it
        - do I see the price before confirming
        - online or by phone?
    - text: To switch now, sign in at {account_url}, open your plan and pick the new one. The mobile plans are {plans_summary}.
      handler: change_plan
      examples:
        - switch me to Unlimited
        - I want to change my plan
        - move me to the Plus plan
        - put me on Starter
        - upgrade me to 20 GB
        - downgrade me to the cheapest plan
        - I'd like a bigger data plan
        - please change my tariff to unlimited
        - I run out of data every single month and I'm sick of it. Put me on the next plan up.
        - i want pass to other plan more cheap
        - swap my plan for the $40 one
        - change my plan
        - switch me to Starter
        - switch me to Plus
        - I want a cheaper plan
        - change my plan to Unlimited
        - upgrade my plan to the next one up
        - downgrade my plan
        - upgrade my plan
        - I need a plan with more data, please switch me
        - I want the Plus plan
        - I'd like the Unlimited plan please
        - Orbalink Switch To Unlimited Tier
      follow_ups:
        - switch me to that
        - I'll take Plus
        - go with Unlimited
        - put me on the cheaper one
        - let's change it
        - I'll take the cheaper one
        - switch me to the second one
        - I'll have that one
        - switch to it
        - give me the cheapest
        - I want the first one
        - I'll take it
        - give me Starter
        - yes move me over
        - I want the 20 GB one
    - text: If your plan changes part-way through a month, you pay for the days on each plan. Your next bill may show both, then it settles at the new price.
      examples:
        - how will I be billed if I switch plans mid month
        - will changing plan be prorated
        - do I pay for both plans when I swap
        - what will a plan change do to my next bill
      follow_ups:
        - how will it be billed
        - do I pay for both
        - what happens to my next bill
        - is it prorated
        - I'm halfway through the month
        - will two plans show on the statement
    - text: To undo a plan change, or one you did not ask for, call {support_phone}. {change_plan_undo_policy}
      examples:
        - I want my old plan back
        - cancel my pending plan change
        - I picked the wrong plan by mistake
        - someone switched my package without asking
        - I moved to Starter last week and it's nowhere near enough. Can it be reversed?
        - Plan Changed Without Consent
        - Moved to wrong tariff
        - Forced plan migration
        - Revert To Previous Package
      follow_ups:
        - can I undo it
        - what if I change my mind
        - go back to the old one
        - I never asked for this
        - revert it
        - I preferred what I had
    - text: To move between prepaid and a monthly plan, call {support_phone} or visit a store with photo ID. A monthly plan may need a credit check.
      examples:
        - switch from prepaid to a contract
        - move me to pay as you go
        - convert my line to postpaid
        - go from PAYG to pay monthly
        - Change to monthly rolling plan
      follow_ups:
        - what about going prepaid
        - can I move to pay monthly
        - is there a credit check
        - I want pay as you go instead
        - PAYG to contract?
        - do I need ID to go postpaid
  money:
    - text: Changing plan is {change_plan_fee}.
      examples:
        - is there a fee to change plans
        - do you charge for downgrading
        - how much does switching tariff cost
        - is it free to move up a plan
        - penalty for changing package
      follow_ups:
        - is there a fee
        - does it cost to switch
        - is that free
        - any charge
        - do I pay to move
        - so no switching cost?
  date:
    - text: The change takes effect {change_plan_start}.
      examples:
        - when does my new plan start
        - is a plan upgrade immediate
        - when will the downgrade take effect
        - how long does a tariff change take
        - can the new plan begin next month
      follow_ups:
        - when does it start
        - is it immediate
        - how long does it take
        - do I get the extra data today
        - effective date?
        - does a smaller one wait for the next bill
  numeric:
    - text: You can change plan {change_plan_limit}.
      examples:
        - how often can I change my plan
        - is there a limit on plan switches
        - can I change tariff twice in a month
        - how many times a year may I swap packages
        - can I go up a plan for just one month
      follow_ups:
        - how often can I do that
        - is there a limit
        - can I change again later
        - I already switched this month
        - twice in one cycle?
        - max changes
  yesno:
    - text: You can normally move to a bigger plan at any time. {change_plan_contract_policy}
      examples:
        - can I change plan mid contract
        - does switching plans extend my contract
        - am I allowed to downgrade during the minimum term
        - do I sign a new agreement to change package
        - DOWNGRADE REFUSED
        - Norvatel downgrade request
        - Velocom won't allow downgrade
      follow_ups:
        - does it restart my contract
        - can I while under contract
        - am I allowed to go lower
        - I'm still in my minimum term
        - will it extend my commitment
        - can I go bigger any time
    - text: Your number and SIM stay the same when you change plan. Discounts tied to the old plan may end, so check the summary before you confirm.
      examples:
        - do I keep my number if I change plan
        - will I lose my discount by switching tariff
        - do I need a new SIM for a different plan
        - what happens to my grandfathered perks if I change
      follow_ups:
        - do I keep my number
        - will I lose anything
        - do I need a new SIM
        - will my discount carry over
        - same SIM?
        - I don't want my number affected
  reason:
    - text: A plan change can be held up by an overdue balance, another open order or contract terms, and a downgrade may be waiting for your next bill. Call {support_phone} if it still looks wrong.
      examples:
        - why can't I change my plan
        - the app errors when I switch tariff
        - I changed plan but it still shows the old one
        - downgrade option is greyed out
        - Comcast won't change my package
        - Plan change not processed
        - Unable To Switch Plans Online
        - Brightspan Refuses Package Change
        - Cablora Plan Switch Not Processed
        - Tier change pending for weeks
      follow_ups:
        - it won't let me
        - why hasn't it changed
        - I get an error
        - it's still pending
        - the option is greyed out
        - is my overdue balance blocking it
  person:
    - text: The account holder or an authorised user can change the plan, online or on {support_phone}.
      examples:
        - who is allowed to change the plan
        - can I change my daughter's plan
        - who do I call to switch package
        - can I change tariff if I'm not the account holder
      follow_ups:
        - who can do that
        - who do I call
        - can my partner do it
        - I'm not the account holder
        - authorised users too?
        - number to ring
