title: Cancelling service
examples:
  - cancel
  - cancellation
  - close account
other_questions:
  - "do I pay for the full month if I cancel midway"
answers:
  instruction:
    - text: To cancel a service, call {cancel_phone} or go to {cancel_url}, and keep the confirmation. If you are taking your number to another provider, let them transfer it before you cancel.
      examples:
        - I want to cancel my service
        - how do I close my account
        - cancel my internet
        - can I cancel online
        - please treat this as notice to terminate my agreement
        - We hardly watch TV now and the kids have left home. I'd like to end the whole thing.
        - i want finish my contract
        - shut off my landline for good
        - disconnect service
        - terminate contract
        - cancelation
        - I'm leaving you
        - thinking of quitting your service
        - I've had enough, I'm done with this company
        - cutting the cord
        - Brightspan Cancellation
        - Velocom contract exit
        - Ending Service Over Price Rise
        - No Online Cancel Option
        - Luma Ridge service termination
        - LANDLINE DISCONNECTION REQUEST
        - Halden Broadband Cancel Due To Slow Speeds
        - confirmation of account closure
      follow_ups:
        - how do I do it
        - can I do that online
        - go ahead and cancel
        - yes end it
        - steps to leave?
        - I've decided, close it
    - text: Your final bill arrives {cancel_final_bill}. It includes any termination fee and anything still owed on a phone.
      examples:
        - will I get a final bill after cancelling
        - what happens to my phone installments if I leave
        - when does the closing bill come
      follow_ups:
        - will there be a last bill
        - what about my phone payments
        - when's the final invoice
        - I still owe on the handset
        - what goes on the closing statement
    - text: If you need to close an account because of a death or another change beyond your control, call {cancel_phone}. {cancel_waiver_policy}
      examples:
        - my father died and I need to close his account
        - cancel because of military deployment
        - bereavement account closure
        - My mum has passed away and her phone is still connected. I'm the executor and don't know where to start.
        - Closing deceased parent's account
      follow_ups:
        - the account holder has died
        - can the fee be waived
        - are there exceptions
        - I'm being deployed
        - my mother passed away
        - bereavement?
    - text: To withdraw a cancellation, call {cancel_phone} before the service ends. After that, your old number and price may no longer be available.
      examples:
        - I changed my mind about cancelling
        - stop my disconnection request
        - undo my cancellation
        - I gave notice but want to stay
      follow_ups:
        - can I take it back
        - actually I want to stay
        - what if I change my mind
        - undo that
        - I'd like to keep it after all
        - is it too late to reverse
  money:
    - text: The fee for cancelling early is {cancel_fee}.
      examples:
        - how much is the early termination fee
        - what does it cost to get out of my contract
        - is there a penalty for cancelling
        - can I leave for free
        - exit charge on broadband
        - ETF amount
        - EARLY TERMINATION FEE
        - Virgin Media Exit Fees
        - Cablora Early Termination Fee
        - termination penalty after moving abroad
        - Tavicom ETF
        - Release From Two-year Contract
      follow_ups:
        - is there a fee
        - how much would it cost
        - will I be penalised
        - I have six months left, what do I owe
        - exit charge?
        - is it free with no contract
    - text: Rented equipment that is not returned within {cancel_return_time} is charged at {cancel_equipment_fee}.
      examples:
        - what's the charge if I don't return the modem
        - how long do I have to return equipment
        - unreturned equipment fee amount
        - I'm leaving and can't find the TV box, what will it cost
      follow_ups:
        - what if I keep it
        - what if I return it late
        - how much if I've lost it
        - unreturned box fee?
        - I missed the 21 days
        - will I be billed for the modem
  period:
    - text: A cancellation takes effect {cancel_notice}.
      examples:
        - how much notice do I need to give to cancel
        - how long does cancellation take
        - can you disconnect me today
        - what's the notice period
        - when does service stop after I cancel
        - Notice period for ending broadband
      follow_ups:
        - how much notice
        - when would it stop
        - how long does it take
        - does it end immediately
        - last day of service?
        - will it run to the end of the month
    - text: New customers can cancel without a termination fee within {cancel_cooling_off}.
      examples:
        - is there a cooling off period
        - I only signed up last week and want out
        - how long do I have to change my mind on a new contract
        - cancel within the trial period
        - cooling-off cancellation
      follow_ups:
        - what if I only just joined
        - is there a trial period
        - how long to change my mind
        - I signed up last week
        - cooling-off?
        - is it free within 14 days
  date:
    - text: Your contract end date is shown with your plan at {account_url}. After that date there is no early termination fee.
      examples:
        - when does my contract end
        - am I still in my minimum term
        - what date can I leave without a penalty
        - is my commitment up yet
        - contract expiry date
      follow_ups:
        - when is my contract up
        - when can I leave for free
        - am I still tied in
        - term end date?
        - am I out of contract yet
        - I don't know when my commitment finishes
  location:
    - text: Return rented equipment {cancel_return_place}. Include the power cables and remotes, and keep the receipt.
      examples:
        - where do I return my router
        - how do I send back the cable box
        - I need a return label for the modem
        - do I have to give the equipment back
        - drop off my old set-top box after cancelling
        - Equipment return problem
        - returning cable box
        - Quillnet Equipment Return Label
        - my ISP modem drop-off after leaving
      follow_ups:
        - where do I take the equipment
        - what about the router
        - how do I send it back
        - is there a prepaid label
        - do the remotes go back
        - can I drop the box at a store
  yesno:
    - text: You can cancel one line or service and keep the rest by calling {cancel_phone}. Ask for the new total first, as a bundle discount may end.
      examples:
        - cancel TV but keep internet
        - remove one line from my account
        - drop just the landline
        - can I cancel part of my bundle
      follow_ups:
        - can I keep the internet
        - just one line
        - only the TV
        - I only want to drop the landline
        - would I lose my bundle discount
        - keep the rest?
  person:
    - text: The account holder can cancel with the cancellations team on {cancel_phone}, {support_hours}. Have the account number and PIN ready.
      examples:
        - cancellation department phone number
        - who do I speak to about leaving
        - retentions team contact
        - can my wife cancel on my behalf
        - Unable To Cancel Service
        - Comcast won't let me cancel
        - Cancellation request ignored
        - Retention Department Runaround
        - Account still open after cancellation
        - unable to cancel
        - Retention Agent Refuses To Close Account
        - ZENTRIX DISCONNECT REQUEST IGNORED
        - Pinewire makes leaving impossible
        - Orbalink Account Still Open After Request
        - Kestrel Cable won't let customer quit
        - THE CABLE COMPANY CANCELLATION RUNAROUND
      follow_ups:
        - who do I call
        - what's their number
        - can someone else do it
        - team's hours?
        - I want to speak to a person
        - do I need my PIN when I ring
