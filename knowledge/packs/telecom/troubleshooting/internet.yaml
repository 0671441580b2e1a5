# Home internet. Model-written. Each answer leads to another step, to "fixed" or to "technician".
format: 1
service: internet
problem: a home internet fault
starts:
  any: online
  down: power
  slow: quiet
  dropping: tighten
steps:
  online:
    ask: Can you get online at all?
    yes: cuts-out
    no: power
    means_yes: [slow, slowly, sometimes, drops, dropping]
    means_no: [dead, down]
  cuts-out:
    ask: Does the connection cut out, rather than just run slowly?
    yes: tighten
    no: quiet
    means_yes: [cuts, drops, dropping, disconnects, both]
    means_no: [slow, slowly]
  power:
    ask: Are any lights on at the front of your router?
    yes: restart
    no: plug-in
    means_yes: [green, red, orange, amber, blinking, flashing, lit, "on"]
    means_no: [dark, dead, "off"]
  plug-in:
    ask: Push the router's power cable in at both ends, and try another wall socket. Do the lights come on?
    yes: starting
    no: technician
    means_yes: ["on", lit]
    means_no: [dark, dead, "off"]
  starting:
    ask: Give it five minutes to start up. Is the internet working now?
    yes: fixed
    no: cables
  restart:
    ask: Unplug the router for 30 seconds, plug it back in and give it five minutes. Is the internet working now?
    yes: fixed
    no: cables
  cables:
    ask: Take out the cable between the router and the wall socket, and push it back in firmly at both ends. Is it working now?
    yes: fixed
    no: light
  light:
    ask: "{internet_router_lights} Is yours a steady green?"
    yes: rejoin
    no: technician
    means_yes: [green]
    means_no: [red, orange, amber, blinking, flashing]
  rejoin:
    ask: Then the line is up. On your device, forget the wifi network and join it again with the password on the router's label. Is it working now?
    yes: fixed
    no: technician
  quiet:
    ask: Pause any big downloads, then unplug the router for 30 seconds and give it five minutes to restart. Is the speed better now?
    yes: fixed
    no: wired
  wired:
    ask: Run the test at {internet_speed_test_url} by cable, or right beside the router. Do you get {internet_expected_speed}?
    yes: move
    no: technician
  tighten:
    ask: Tighten the router's cables at both ends, then unplug it for 30 seconds and let it restart. Is the connection steady now?
    yes: fixed
    no: wired-drops
  wired-drops:
    ask: Does it also drop on a device that is on a cable, or right beside the router?
    yes: technician
    no: move
    means_yes: [drops, too, also, everywhere]
  move:
    ask: That points to the wifi, not the line. Put the router high up and in the open, away from microwaves and cordless phones. Is it better now?
    yes: fixed
    no: technician
