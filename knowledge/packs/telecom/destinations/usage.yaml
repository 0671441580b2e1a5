title: Data, minutes and texts used
examples:
  - usage
  - data usage
  - data cap
  - allowance
  - overage
  - data useage
  - minutes and texts
  - question about my data limit
  - worried about going over my gigs
  - erm my data allowance
  - Comcast Data Cap
  - UNFAIR USAGE CAPS
  - Inaccurate data meter
  - 300GB Monthly Limit
  - Throttled on unlimited plan
  - Data Overage Charges
  - Cox bandwidth cap complaint
  - EE data disappearing
answers:
  instruction:
    - text: You can follow your data, minutes and texts at {account_url} or in {app_name}, or {usage_shortcode}. The figures can lag by {usage_delay}.
      handler: about_usage
      examples:
        - how do I check my usage
        - is there a code to see remaining data
        - where is the data meter
        - can I track usage for each line
        - is the usage counter real time
      follow_ups:
        - how do I check it myself
        - where can I see that
        - is it up to date
    - text: If you are running out of data, you can add {usage_addon} at {account_url} or in {app_name}.
      examples:
        - I've run out of data
        - buy extra data for this month
        - can I add a few more gigs
        - data booster
        - used up my whole allowance, now what
      follow_ups:
        - can I get more
        - add some extra
        - what if I run out
    - text: We send usage alerts {usage_alerts}. You can manage alerts and set a limit for each line at {account_url}.
      examples:
        - warn me before I run out of data
        - set a data limit on my son's line
        - usage alerts
        - can I block data once the allowance is gone
      follow_ups:
        - can I get a warning
        - can I set a limit
        - will you tell me when I'm close
  numeric:
    - text: Your data, minutes and texts used and left this month are shown at {account_url} and in {app_name}.
      handler: tell_usage
      examples:
        - how much data do I have left
        - how many minutes have I used
        - show my usage this month
        - am I close to my data limit
        - how many texts remaining
        - have I gone over my allowance
        - how many gigs have I burned through
        - how much internet is remain on my phone
        - I've been streaming on the train all week and I'm getting nervous. How much data have I used?
        - check my data balance
        - show my usage
        - check my data usage
        - what's my usage so far
        - how much data have I used
      follow_ups:
        - how much is left
        - how much have I used
        - and minutes
        - what about texts
        - am I over
    - text: 'Home internet includes {usage_home_cap}. Mobile allowances depend on your plan: {plans_summary}.'
      examples:
        - is there a data cap on home internet
        - what's the monthly broadband download limit
        - how many GB before I hit the cap
        - do you limit how much I can download
        - why is there a cap on my cable internet
      follow_ups:
        - what's the limit
        - is there a cap
        - and for home internet
  money:
    - text: Going over your allowance costs {usage_overage_price}.
      examples:
        - how much is data overage
        - what do you charge per extra GB
        - cost of going over my minutes
        - overage rates
        - what will I pay if I exceed the cap
      follow_ups:
        - what does it cost if I go over
        - how much per gig
        - is there a charge for that
  date:
    - text: Your allowance resets {usage_reset}.
      handler: allowance_reset
      examples:
        - when does my data reset
        - what day do my minutes renew
        - when do I get fresh data
        - when does the usage meter go back to zero
        - how many days until my allowance refreshes
      follow_ups:
        - when does it reset
        - when do I get more
        - what day does it renew
  yesno:
    - text: Heavy use can affect your mobile data speed. {usage_slowdown_policy}
      examples:
        - do you throttle after a certain amount of data
        - is unlimited really unlimited
        - what is the fair use policy
        - will my speed drop once I pass my limit
        - does hotspot use count towards the throttle limit
      follow_ups:
        - will it slow down
        - do you throttle
        - is there a fair use limit
    - text: '{usage_rollover_policy} You can see what is left at {account_url}.'
      examples:
        - does unused data roll over
        - do I lose leftover minutes
        - data carryover
        - can I save my spare gigs for next month
      follow_ups:
        - does it roll over
        - do I lose the rest
        - can I keep what's left
  reason:
    - text: Data usually goes fastest on video, hotspot use, cloud backups and app updates. Your phone's settings show which apps use most, and using wifi saves your mobile allowance.
      examples:
        - why is my data going so fast
        - what's eating my data
        - your meter says I used more than my phone does
        - how can I use less data
        - We were away for half the month with everything off. How can we possibly have used 900 GB?
      follow_ups:
        - why so much
        - what's using it
        - how do I cut it down
  definition:
    - text: A gigabyte (GB) is about 1,000 megabytes. That is roughly an hour or two of standard video, or ten hours or more of music.
      examples:
        - what is a GB
        - how much Netflix is one gigabyte
        - MB versus GB
        - how much data does Spotify use
      follow_ups:
        - what does GB mean
        - how much is that in video
        - is a gig a lot
  person:
    - text: If your usage figures look wrong, customer support can review them on {support_phone}, {support_hours}.
      examples:
        - who can check my data meter
        - who do I call about wrong usage figures
        - who can audit my data consumption
        - contact about my data cap
      follow_ups:
        - who can look into it
        - who do I call
        - who can check that
