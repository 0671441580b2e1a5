# Mobile and home phones. Model-written. Each answer leads to another step, to "fixed" or to "technician".
format: 1
service: phone
problem: a phone fault
starts:
  any: airplane
  calls: wifi-calling
  texts: texts
  data: data
  landline: corded
steps:
  airplane:
    ask: Turn airplane mode on, wait ten seconds and turn it off again. Is the phone working now?
    yes: fixed
    no: restart
  restart:
    ask: Switch the phone right off, then on again. Is it working now?
    yes: fixed
    no: sim
  sim:
    ask: If the phone has a SIM card, take it out, wipe it and put it back. Is it working now?
    yes: fixed
    no: reset
  reset:
    ask: In the phone's settings, reset the network settings. This forgets saved wifi passwords but keeps your photos and apps. Is it working now?
    yes: fixed
    no: technician
  wifi-calling:
    ask: In the phone's call settings, turn on 4G calling (VoLTE) and Wi-Fi Calling, then try a call. Is it better now?
    yes: fixed
    no: restart
  texts:
    ask: Check that the number is right and not blocked, and turn off iMessage if you have left an iPhone. Do texts work now?
    yes: fixed
    no: restart
  data:
    ask: Check that mobile data is switched on, then turn airplane mode on and off. Is data working now?
    yes: fixed
    no: apn
  apn:
    ask: In the mobile network settings, set the access point name (APN) to {phone_apn} and restart the phone. Is data working now?
    yes: fixed
    no: reset
  corded:
    ask: Unplug everything else from your phone sockets, and try one phone in the main socket. Is the line working now?
    yes: fixed
    no: router
  router:
    ask: Does your home phone plug into the router?
    yes: restart-router
    no: technician
    means_yes: [router]
    means_no: [wall]
  restart-router:
    ask: Unplug the router for 30 seconds, plug it back in and give it five minutes. Is the line working now?
    yes: fixed
    no: technician
