title: Signal, call and text problems
examples:
  - phone problems
  - signal issue
  - bad reception
answers:
  instruction:
    - text: For most phone faults, turn airplane mode on and off, restart the phone and check that the SIM is seated properly. If it still fails and no outage is shown at {outage_url}, call {support_phone} from another phone.
      handler: phone_trouble
      examples:
        - my phone isn't working
        - I can't make or receive calls
        - help me troubleshoot my mobile
        - no signal on my phone
        - iPhone stuck on SOS only
        - it says emergency calls only
        - every call says call failed
        - Galaxy not registered on network
        - No Service On Handset
        - incoming calls never ring through
        - help me fix my phone
        - I have no signal at all
        - mobile fault
        - my cell is acting up
        - trouble with calls
        - sginal problem
        - my mobile is not make the call since yesterday
        - yeah so my phone's kinda just not doing anything it should
        - Hi, I drive for a living and rely on my mobile. Since Tuesday it's been hopeless and dispatch can't reach me. Please help.
        - Poor Cell Service
        - AT&T Reception Complaint
        - VODAFONE SIGNAL PROBLEMS
        - zero bars all morning
        - Tesco Mobile Call Failures
      follow_ups:
        - how do I fix it
        - what should I try
        - walk me through it
        - I have no bars at all
        - it won't make calls
        - first steps?
        - should I toggle airplane mode
        - it says no service
    - text: For dropped or choppy calls, update the phone's software and turn on 4G calling (VoLTE) and, indoors, Wi-Fi Calling. If it always happens in one place, tell us where on {support_phone}.
      handler: calls_trouble
      examples:
        - my calls keep dropping
        - Dropped Calls
        - people say I sound like a robot
        - I can hear them but they can't hear me
        - only one bar inside my flat
        - calls cut off after two minutes, I'm sick of it
        - Sprint call quality
        - Velocom dropped calls
        - No Mobile Signal Indoors
      follow_ups:
        - they keep cutting out
        - it's only bad indoors
        - the sound breaks up
        - people say I sound robotic
        - it hangs up mid-conversation
        - would VoLTE help
    - text: If texts will not send or arrive, restart the phone and check that the number is right and not blocked. Picture messages need mobile data on, and if you have left an iPhone, turn off iMessage for your number.
      handler: texts_trouble
      examples:
        - texts won't send
        - not receiving SMS
        - verification codes never reach my phone
        - picture messages fail to download
        - moved to Android and I miss texts from iPhones
        - Delayed Text Messages
      follow_ups:
        - texts don't work either
        - what about messages
        - it says not delivered
        - my SMS won't send
        - pictures don't come through
        - I just left iPhone and miss messages
    - text: If mobile data is not working, check that it is switched on and that you have allowance left, then restart the phone. If it still fails, reset the network settings or enter the access point name (APN) {phone_apn}.
      handler: data_trouble
      examples:
        - mobile data not working
        - no 4G on my phone
        - apps only load when I'm on wifi
        - what are the APN settings
        - "5G is painfully slow on my Pixel"
        - my personal hotspot has no connection
      follow_ups:
        - data doesn't work
        - calls are fine but nothing loads
        - what settings do I need
        - no internet off wifi
        - APN?
        - 4G shows but pages won't open
    - text: For a dead or noisy landline, unplug the other devices and try a corded phone in the main socket. If your phone plugs into the router, restart that; if nothing changes, report it on {support_phone}.
      handler: landline_trouble
      examples:
        - no dial tone
        - home phone is dead
        - crackling on the landline
        - BT Landline Fault
        - house phone doesn't ring
        - there's a loud hum whenever I lift the receiver
        - Zentrix no dial tone
        - static on landline
        - Home Phone Not Ringing
      follow_ups:
        - it's my landline
        - there's no dial tone
        - the line is crackly
        - the house phone is dead
        - loud humming on the line
        - should I try the main socket
    - text: If the handset itself is faulty, try another charger and force a restart. For repairs and warranty claims, see {phone_repair_url}, and back up the phone first if you can.
      examples:
        - my phone won't turn on
        - cracked screen repair
        - mobile not charging
        - is my faulty handset under warranty
        - dropped my cell in the sink
      follow_ups:
        - I think the phone itself is broken
        - can it be repaired
        - is it under warranty
        - it won't turn on
        - the screen is cracked
        - warranty claim?
  reason:
    - text: Weak signal usually comes from distance to the mast, thick walls, hills or a crowded network. A worn SIM or old software can do it too; trying your SIM in another phone shows whether the handset is to blame.
      examples:
        - why is my reception so bad
        - why do I lose signal in the office
        - how come my wife has full bars and I have none
        - is it my SIM or my phone that's at fault
      follow_ups:
        - why is that happening
        - what causes it
        - is it the phone or the network
        - could it be thick walls
        - is my SIM too old
        - reason for the weak signal?
  definition:
    - text: Wi-Fi Calling carries ordinary calls and texts over wifi where mobile signal is weak. Turn it on in your phone's call settings. {phone_wifi_calling_policy}
      examples:
        - what is wifi calling
        - how do I enable Wi-Fi Calling
        - can I make calls over wifi when there's no reception
        - does my line support wifi calls
      follow_ups:
        - what is wifi calling exactly
        - how do I turn that on
        - can calls go over my broadband
        - never heard of that feature
        - is wifi calling free
  money:
    - text: Checking your line for a fault is {phone_check_price}. Handset repairs cost {phone_repair_price}.
      examples:
        - how much is a phone repair
        - do you charge to test my phone line
        - cost to fix a broken screen
        - is a handset fault fixed for free
      follow_ups:
        - how much will it cost
        - is that free
        - do I pay for the repair
        - repair price?
        - any charge for a line check
        - it's out of warranty, how much
  period:
    - text: A fault on a phone line is usually fixed {phone_fault_time}. Handset repairs take {phone_repair_time}.
      examples:
        - how long to fix my phone line
        - how many days does a handset repair take
        - when will my landline work again
        - turnaround on a signal fault ticket
      follow_ups:
        - how long will it take
        - when will it be fixed
        - how many days
        - turnaround?
        - will it be sorted this week
        - I can't be without it for long
  person:
    - text: If your phone still does not work, call technical support on {support_phone}, {support_hours}, from another phone. Have the times and places of a few failures ready.
      examples:
        - who do I call about signal problems
        - mobile tech support number
        - restarted and reseated the SIM and still can't call
        - where do I report a landline fault
        - Rural call completion failure
        - Pinewire Rural Calls Fail To Connect
      follow_ups:
        - I already tried that
        - still not working
        - who do I contact
        - that didn't help
        - I've done all that
        - tech support number?
        - no change after restarting
