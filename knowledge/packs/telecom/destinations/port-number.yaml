title: Transferring your number
examples:
  - port number
  - number transfer
  - porting
other_questions:
  - "protect my number from being ported"
  - "does porting close my old account"
  - "can my home number become a cell number"
answers:
  instruction:
    - text: To bring your number to us, enter it at {port_url} with your old provider's account number and transfer code. Keep the old service running until the move is complete.
      examples:
        - how do I bring my number over to you
        - port in my number from AT&T
        - I'm joining from O2 and want to keep my mobile number
        - transfer my existing number onto my new SIM
        - I have a PAC to give you
        - replace my temporary number with the one from my old carrier
        - keep my number
        - number portability
        - port my numbr
        - I change company but want same number
        - so uh if I switch, what happens to my number
        - Hello, I've had the same mobile number for twenty years. All my clients know it. I'm thinking of changing provider but can't afford to lose it.
        - Verizon Port Request
        - Number transfer from Three
        - switching networks with my existing number
        - MNP request
        - carry my number across
        - retain existing number with new provider
        - mobile number migration
        - bring your own number
      follow_ups:
        - how do I do that
        - how do I bring it over
        - I'm coming from another network
        - where do I start
        - I want to move it to you
        - where do I enter my code
        - steps for joining with it?
    - text: "To take your number to another provider, get your transfer code {port_out_method} and give it to them with your account number. Do not cancel first: the line closes when the number moves."
      examples:
        - I need a port out PIN
        - give me my PAC code
        - take my number to another carrier
        - how do I get a number transfer PIN
        - I'm moving to T-Mobile and want my number released
        - port my number out to Google Voice
        - PAC CODE PROBLEM
        - my isp won't release number
        - KEEPING NUMBER WITH NEW CARRIER
        - Norvatel transfer PIN for port out
      follow_ups:
        - what if I'm leaving
        - how do I get the code
        - and to take it elsewhere
        - I need the transfer PIN
        - I'm going to Verizon
        - give me my PAC
        - porting out?
    - text: A number transfer usually stalls because the name, address, account number or code does not match the old provider's records. Check them at {port_url}, restart your phone, and call {port_phone} if it is still stuck.
      examples:
        - my number port is stuck
        - Port Request Rejected
        - NUMBER HELD HOSTAGE
        - since porting I can call out but calls go to my old SIM
        - Failed Landline Port
        - a week and my number still hasn't come across, this is a joke
        - Number Porting Issue
        - LNP complaint
        - Boost Mobile porting complaint
        - LANDLINE PORT DELAYED
        - The Cable Company Porting Rejected
        - number stuck between providers
      follow_ups:
        - it hasn't gone through
        - why was it rejected
        - it's still pending
        - calls go to the old phone
        - it's been stuck for days
        - they say the details don't match
        - transfer failed
    - text: To stop a number transfer, call {port_phone} straight away. If you did not ask for it, also change your account password and warn your bank, since a thief could receive your security codes.
      examples:
        - cancel my port request
        - someone ported my number without permission
        - Unauthorized Port Out
        - got a text about a number transfer I never asked for
      follow_ups:
        - can I cancel it
        - I didn't request that
        - I've changed my mind
        - stop the move
        - someone's stealing my number
        - I got a text about a transfer I never made
  period:
    - text: A mobile number usually transfers {port_mobile_time}, and a landline number in {port_landline_time}. You can follow progress at {port_url}.
      examples:
        - how long does porting take
        - when will my number move over
        - can a number transfer happen the same day
        - check my port status
        - how many days to port a home phone number
      follow_ups:
        - how long does it take
        - when will it be done
        - and for a landline
        - same day?
        - can I follow the progress
        - timescale for a home line
  money:
    - text: Transferring a number in or out is {port_price}. Any contract or phone balance with the provider you are leaving is still due.
      examples:
        - is there a fee to port my number
        - how much to keep my number when I switch
        - is a PAC free
        - do you charge for porting out
        - number transfer cost
      follow_ups:
        - how much is it
        - is it free
        - any charge for that
        - porting fee?
        - do I still owe my old carrier
        - will I be billed for it
  entity:
    - text: To transfer a number you need the old provider's account number and transfer code, and the name and address on that account. The number must still be active.
      examples:
        - what do I need to port my number
        - which details are required for a number transfer
        - what should I get from my old carrier before porting
        - porting checklist
      follow_ups:
        - what do I need
        - what details
        - anything else I should have
        - is the old account number required
        - checklist?
        - must the name match
  definition:
    - text: Porting means moving your phone number to another provider. A transfer PIN, called a PAC in the UK, is the code from your old provider that authorises it; ours last {port_code_validity}.
      examples:
        - what is porting
        - what's a PAC
        - what does transfer PIN mean
        - does a porting code expire
      follow_ups:
        - what is that code
        - what does porting mean
        - how long is the code valid
        - PAC meaning?
        - does the PIN expire
        - I don't know that term
  yesno:
    - text: Keep your old service until your number has moved, because a cancelled number may be lost. Expect at most a short break in service, and save any voicemails first, as they do not transfer.
      examples:
        - should I cancel my old provider before porting
        - will I lose service during the number transfer
        - will my voicemails come with my ported number
        - can I port a disconnected number
      follow_ups:
        - do I cancel the old one first
        - will I be without a phone
        - will I lose anything
        - any downtime
        - do my voicemails come across
        - should I keep the old service running
    - text: Most active mobile, prepaid and landline numbers can be transferred, even during a contract. Check yours at {port_url}.
      examples:
        - can I port a landline number
        - is my number eligible for transfer
        - can a prepaid number be ported
        - can I port while still under contract
      follow_ups:
        - can I do it with a landline
        - is mine eligible
        - even if I'm in contract
        - it's prepaid, does that work
        - can any number move
        - I've got six months left with them
  person:
    - text: Our number transfer team is on {port_phone}. The provider you are moving to runs the transfer, so ask them first.
      examples:
        - porting department phone number
        - who handles number transfers
        - do I contact the old or new carrier to port
        - who can chase my port
      follow_ups:
        - who do I call
        - who arranges it
        - do I need to tell my old provider
        - transfer team's line?
        - which company handles it
        - I need to speak to someone
