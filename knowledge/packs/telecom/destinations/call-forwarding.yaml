title: Call forwarding
examples:
  - call forwarding
  - call divert
  - redirecting calls
answers:
  instruction:
    - text: Call forwarding sends your incoming calls to another number of your choice. Once it is on your line, dial {forwarding_on_code} followed by that number to start, and {forwarding_off_code} to stop.
      handler: about_feature
      examples:
        - tell me about call forwarding
        - how does call divert work
        - do you offer call forwarding
        - is it possible to have my home phone ring on my cell
        - I'd like some information on redirecting calls
        - is forwarding available on landlines
        - what are my options for diverting calls
        - forwarding
        - question about diverts
        - call fowarding
        - I want my calls go in other telephone
        - so um can my calls like ring somewhere else
        - Good morning. I run a small shop and I'm often out on deliveries. I keep missing customers who ring the landline and wondered what could be done.
        - Business Line Redirect
        - incoming call transfer feature
      follow_ups:
        - tell me more
        - how does it work
        - is it available on my line
        - how do I use it
        - explain it to me
        - what does it do
        - give me the basics
    - text: To add call forwarding, turn it on under your line's features at {account_url}, or call {support_phone}. Then dial {forwarding_on_code} followed by the number that should receive your calls.
      handler: add_feature
      examples:
        - add call forwarding
        - turn on call divert
        - please forward my calls to my work phone
        - I want to set up forwarding on my landline
        - activate call redirection
        - send all my calls to my husband's mobile
        - sign me up for call forwarding
        - divert my calls to 555-0172
        - kindly enable the divert facility on my number
      follow_ups:
        - add it
        - turn it on
        - I'd like that please
        - put it on my line
        - okay set it up
        - sign me up
        - enable that
        - yes activate it
        - can you start it for me
    - text: To stop forwarding calls, dial {forwarding_off_code} from your own phone. To remove call forwarding from your line altogether, turn it off under features at {account_url}.
      handler: remove_feature
      examples:
        - remove call forwarding
        - cancel the divert on my phone
        - stop sending my calls to the other number
        - deactivate forwarding
        - I'm back home so calls should ring here again
        - take call forwarding off my account
        - turn off call redirect
        - I don't need my calls diverted any more
        - disable call forwading
      follow_ups:
        - remove it
        - turn it off
        - cancel that
        - I don't want it any more
        - take it off my line
        - how do I stop it
        - disable it
        - I'm back and want calls here again
        - deactivate please
    - text: To forward calls to a different number, dial {forwarding_off_code}, then {forwarding_on_code} followed by the new number. If you are away from the phone, change it at {account_url}.
      examples:
        - change the number my calls forward to
        - update my divert destination
        - can I change forwarding remotely
        - my calls are diverted to my old office and should go to the new one
      follow_ups:
        - how do I change the number
        - can I send them somewhere else
        - what if I'm not at home
        - I put in the wrong destination
        - switch it to my office
        - can I update it remotely
    - text: If call forwarding misbehaves, dial {forwarding_off_code} to clear it and set it up again with the full number, area code included. Check that the receiving phone is not blocking calls, and ring {support_phone} if it still fails.
      examples:
        - call forwarding isn't working
        - Diverted Calls Not Arriving
        - FORWARDING STUCK ON
        - people who ring me get put through to a stranger
        - Virgin Media divert fault
        - Calls forwarded to wrong number
        - dialled the forwarding code and got an error tone
        - Call Divert Issue
        - AT&T call forwarding complaint
      follow_ups:
        - it isn't working
        - I did that and calls still ring here
        - the code gives an error
        - nothing reaches the other phone
        - I get a fast busy tone
        - should I clear it and redo it
  money:
    - text: Call forwarding is {forwarding_price}. {forwarding_call_charges}
      examples:
        - how much is call forwarding
        - do I pay for diverted calls
        - is call divert free
        - monthly fee for forwarding
        - do forwarded calls use my minutes
      follow_ups:
        - how much is it
        - is it free
        - does it cost extra
        - who pays for the call
        - any setup fee
        - does it use my minutes
        - price?
  numeric:
    - text: The code to start call forwarding is {forwarding_on_code}, followed by the receiving number. The code to stop is {forwarding_off_code}.
      examples:
        - what's the call forwarding code
        - which digits do I dial to divert
        - star code for forwarding
        - keypad shortcut for call divert
        - star 72
      follow_ups:
        - what's the code
        - what do I dial
        - which numbers do I press
        - star what?
        - is it *72
        - remind me of the digits
  location:
    - text: You can forward calls to {forwarding_destinations}.
      examples:
        - where can I forward my calls to
        - can I divert to an international number
        - can calls be forwarded to a phone on another network
        - which numbers are allowed as a divert target
      follow_ups:
        - where can I send them
        - can it be a foreign number
        - does it work to a mobile
        - I want them sent overseas
        - premium numbers?
        - is any landline ok
  period:
    - text: Call forwarding starts {forwarding_start_time} and stays on until you switch it off.
      examples:
        - how long does call forwarding take to start
        - does a divert expire
        - how long can I leave my calls forwarded
        - will forwarding begin straight away
      follow_ups:
        - how long does it take
        - how long does it stay on
        - when will it start
        - is it instant
        - does it expire
        - will it run until I stop it
  definition:
    - text: Conditional forwarding passes a call on only when you are busy, unreachable or do not answer, while unconditional forwarding passes on every call. Choose between them under features at {account_url}.
      examples:
        - what is conditional call forwarding
        - what does unconditional divert mean
        - forward only when I don't pick up
        - can calls divert just when the line is busy
      follow_ups:
        - what does conditional mean
        - can it do it only when I'm busy
        - what if I want it to ring here first
        - only if I don't answer
        - unconditional?
        - just when I have no signal
  yesno:
    - text: Call forwarding applies to voice calls only. Texts still go to your own phone.
      examples:
        - does call forwarding include texts
        - can I divert SMS to another number
        - will my messages be forwarded along with calls
        - are texts redirected too
      follow_ups:
        - what about texts
        - does it do messages too
        - is it only calls
        - will SMS follow
        - voice only?
        - I need my texts sent on as well
    - text: To see whether you have call forwarding, look under your line's features at {account_url}.
      handler: feature_status
      examples:
        - do I have call forwarding on my line
        - is call forwarding switched on for me
        - check whether call divert is active on my account
        - is my call forwarding on or off
        - have I got call divert at the moment
      follow_ups:
        - do I have it
        - do I already have it
        - is it on now
        - is mine turned on
        - is it active
        - check my status
        - did I leave it enabled
        - I'm not sure it's on my line
  person:
    - text: Our support team can help with call forwarding on {support_phone}, {support_hours}.
      examples:
        - who can help me with call forwarding
        - who do I ring about a divert
        - which team handles call redirection
        - support contact for forwarding
      follow_ups:
        - who do I contact
        - who can help with it
        - is there someone I can ring about it
        - support hours?
        - I'd like to talk to a person
        - helpline number
