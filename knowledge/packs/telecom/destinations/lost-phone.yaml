title: Lost or stolen phone
examples:
  - lost phone
  - stolen mobile
  - missing handset
other_questions:
  - "do I still pay monthly while my line is suspended"
  - "what's the deductible for a lost iPhone"
  - "Stolen Phone Claim Denied"
  - "Lost handset insurance delay"
  - "how many days do I have to find my phone before losing the number"
answers:
  instruction:
    - text: If your phone is lost or stolen, suspend the line at once at {account_url} or on {lost_phone_line}. Then lock it with Apple's or Google's find-my-phone service, change your important passwords, and report a theft to the police.
      handler: about_lost_phone
      examples:
        - what should I do if my phone is stolen
        - steps to take after losing a mobile
        - my daughter lost her phone at school, what now
        - my phone was stolen while on holiday
        - how do I report a missing phone
        - I lost my phone
        - phone theft
        - my iphone got nicked
        - lost my fone
        - somebody take my telephone in the bus
        - Hi, I'm writing from my friend's laptop. My bag was snatched last night with my Samsung in it. I don't know where to start.
        - Stolen iPhone Report
        - LOST DEVICE
        - Verizon stolen phone case
        - Pickpocketed Handset
        - O2 lost mobile
        - I was mugged and they took my Pixel
        - my phone has vanished
        - handset stollen at the gym
      follow_ups:
        - what do I do now
        - what should I do first
        - anything else I should do
        - next steps?
        - I'm panicking, help
        - where do I begin
    - text: To suspend your line, sign in at {account_url} and report the phone lost or stolen, or call {lost_phone_line}. That stops calls, texts and data on the SIM, and you keep your number.
      handler: suspend_line
      examples:
        - suspend my line
        - block my SIM, the phone's been stolen
        - freeze my number so nobody can use it
        - I lost my phone, please shut it off
        - put a bar on my missing mobile
        - temporarily disable service on my lost cell
        - deactivate the stolen phone right now
        - stop the thief making calls on my account
        - pause my son's line until we find his phone
        - suspend my phone
        - block my stolen tablet
        - suspend the iPad on my account
        - my mobile was stolen, suspend it
      follow_ups:
        - suspend it
        - block it now
        - please freeze the line
        - shut it off
        - stop anyone using it
        - do that for me
        - bar the SIM
        - yes deactivate it
        - can you cut it off right away
    - text: To restore a suspended line, sign in at {account_url} and mark the phone as found, or call {lost_phone_line}. Restart the phone, and service should return {lost_restore_time}.
      handler: restore_line
      examples:
        - I found my phone, turn it back on
        - unsuspend my line
        - restore service on the mobile I reported lost
        - lift the bar, my handset turned up
        - reactivate my number, it was under the sofa
        - police returned my stolen phone and I want to use it
        - undo the lost phone report
        - someone handed my cell in so please unfreeze it
        - restore my line
        - I found my phone
      follow_ups:
        - I found it
        - turn it back on
        - restore it
        - it turned up
        - undo the suspension
        - what if I find it again
        - it was under the sofa
        - reactivate my line
        - someone handed it in
    - text: To locate, lock or erase a missing phone, use https://www.icloud.com/find for an iPhone or https://www.google.com/android/find for Android. If it seems to be stolen, give the location to the police rather than going yourself.
      examples:
        - can you track my lost phone
        - locate my missing Android
        - wipe my stolen iPhone remotely
        - I'm worried the thief will get into my photos and banking apps
        - where is my phone
        - I can't find my cell anywhere
        - oh no I think I left my phone in the Uber
        - misplaced my mobile
        - left my cellphone on the train
      follow_ups:
        - can you track it
        - how do I find it
        - can I erase it
        - what about my data
        - can I see its location
        - remote wipe?
        - I want to lock the screen from here
    - text: After losing a phone you can keep your number on a replacement SIM or eSIM. Order one at {account_url} or take photo ID to a store; the missing SIM stops working when the new one is activated.
      examples:
        - can I keep my number after losing my phone
        - need a new SIM because my mobile was stolen
        - how do I replace a lost handset
        - move my number off the stolen phone to a spare
      follow_ups:
        - do I keep my number
        - how do I get a replacement
        - can I get a new SIM
        - I need my number on a spare handset
        - can a store give me a SIM
        - eSIM instead?
  money:
    - text: Suspending a lost phone is {lost_suspend_price}. A replacement SIM costs {lost_sim_price}.
      examples:
        - is there a fee to suspend a lost phone
        - how much is a SIM to replace my stolen one
        - cost of barring a missing mobile
      follow_ups:
        - how much is it
        - is there a charge
        - suspension fee?
        - price of a new SIM
        - do I pay to block it
    - text: "{lost_liability_policy} Any instalments on the missing phone remain due."
      examples:
        - am I liable for calls the thief makes
        - who pays for data used on my stolen phone
        - must I keep paying off a handset I've lost
        - what if someone runs up charges on my missing cell
      follow_ups:
        - what if they make calls
        - am I responsible for that
        - do I still owe for the phone
        - the thief ran up charges
        - do the instalments continue
        - am I liable
  yesno:
    - text: "{lost_insurance_policy} Check whether you have cover at {account_url}; home or travel insurance may also pay."
      examples:
        - does insurance cover a lost phone
        - make a claim for my stolen mobile
      follow_ups:
        - am I insured
        - how do I claim
        - is it covered
        - I have device protection
        - claim deadline?
        - does the policy include theft
  period:
    - text: A line can stay suspended for {lost_suspend_period}. Once you restore it, service returns {lost_restore_time}.
      examples:
        - how long can my line stay suspended
        - how quickly does service return after I find my phone
        - does a lost phone bar expire
      follow_ups:
        - how long does it last
        - for how long
        - how soon will it work again
        - max suspension?
        - can it stay frozen a month
        - minutes until service returns?
  definition:
    - text: The IMEI is your handset's 15-digit identity number, found on its box or receipt. Blacklisting it stops a stolen phone from working on participating networks, even with another SIM; ask for this on {lost_phone_line}.
      examples:
        - what does blacklisting a phone mean
        - police want the IMEI of my stolen mobile
        - can a thief use my phone with another SIM
        - blacklist my stolen handset
      follow_ups:
        - what's an IMEI
        - can they just swap the SIM
        - what does blacklisted mean
        - is the serial on the box
        - will it work on other networks once barred
        - IMEI meaning?
  person:
    - text: Report a lost or stolen phone to us on {lost_phone_line}. Report a theft to the police too, and keep the reference for any insurance claim.
      examples:
        - who do I call about a stolen phone
        - lost and stolen hotline
        - do I need a police report for my phone
        - number to report a missing mobile at night
      follow_ups:
        - who do I call
        - should I tell the police
        - what's the number
        - do I need a crime reference
        - hotline?
        - who should I report it to
