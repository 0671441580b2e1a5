title: Data, minutes and texts used
examples:
  - usage
  - data usage
  - data cap
other_questions:
  - "cost of going over my minutes"
  - "does hotspot use count towards the throttle limit"
  - "your meter says I used more than my phone does"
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
        - allowance
        - data useage
        - minutes and texts
        - erm my data allowance
        - Luma Ridge data usage
        - No way to monitor consumption
      follow_ups:
        - how do I check it myself
        - where can I see that
        - is it up to date
        - is there a code to dial
        - does the app track it
        - do the figures lag
    - text: If you are running out of data, you can add {usage_addon} at {account_url} or in {app_name}.
      examples:
        - I've run out of data
        - buy extra data for this month
        - can I add a few more gigs
        - data booster
        - used up my whole allowance, now what
        - MONTHLY DATA ALLOWANCE TOO LOW
        - Family exceeds cap mid-month
      follow_ups:
        - can I get more
        - add some extra
        - what if I run out
        - I need a couple more gigs
        - data booster?
        - I'm almost out
    - text: We send usage alerts {usage_alerts}. You can manage alerts and set a limit for each line at {account_url}.
      examples:
        - warn me before I run out of data
        - set a data limit on my son's line
        - usage alerts
        - can I block data once the allowance is gone
        - worried about going over my gigs
        - overage warnings every month
      follow_ups:
        - can I get a warning
        - can I set a limit
        - will you tell me when I'm close
        - alert me at 80%
        - I want to cap my kid's line
        - notifications?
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
        - Landline Minutes Used Up
      follow_ups:
        - how much is left
        - how much have I used
        - and minutes
        - what about texts
        - am I over
        - remaining gigs?
        - where am I this month
        - have I got much to go
    - text: 'Home internet includes {usage_home_cap}. Mobile allowances depend on your plan: {plans_summary}.'
      examples:
        - what's the monthly broadband download limit
        - how many GB before I hit the cap
        - do you limit how much I can download
        - why is there a cap on my cable internet
        - question about my data limit
        - Comcast Data Cap
        - UNFAIR USAGE CAPS
        - 300GB Monthly Limit
        - Cox bandwidth cap complaint
        - Velocom data cap
        - Data caps
        - 300 GB limit
        - Orbalink capping home internet
        - terabyte threshold reached
        - KESTREL CABLE DATA CAP TRIAL
        - Tavicom Bandwidth Cap Unfair
        - my ISP caps punish cord cutters
        - Internet usage limits
        - Remove The Norvatel Cap
        - BRIGHTSPAN METERED BROADBAND
        - Cablora new data limits
        - Velocom Download Quota
        - Cap imposed in some cities only
      follow_ups:
        - what's the limit
        - is there a cap
        - and for home internet
        - is broadband unlimited
        - how many GB on Plus
        - allowance per plan?
  money:
    - text: Going over your allowance costs {usage_overage_price}.
      examples:
        - how much is data overage
        - what do you charge per extra GB
        - overage rates
        - what will I pay if I exceed the cap
        - overage
        - Data Overage Charges
        - Pinewire Overage Charges
        - usage-based billing
        - THE CABLE COMPANY TEN DOLLARS PER EXTRA 50GB
        - Zentrix overage policy
      follow_ups:
        - what does it cost if I go over
        - how much per gig
        - is there a charge for that
        - overage fee?
        - will I be billed extra
        - I've exceeded it, what do I owe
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
        - refresh date?
        - is it the first of the month
        - how long until it starts over
  yesno:
    - text: Heavy use can affect your mobile data speed. {usage_slowdown_policy}
      examples:
        - do you throttle after a certain amount of data
        - is unlimited really unlimited
        - what is the fair use policy
        - will my speed drop once I pass my limit
        - Throttled on unlimited plan
        - Halden Broadband limit on unlimited data
        - fair use policy
      follow_ups:
        - will it slow down
        - do you throttle
        - is there a fair use limit
        - what happens after 50 GB
        - my speed dropped
        - is Unlimited really full speed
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
        - carryover?
        - I've got 3 GB spare this month
        - does unused data expire
  reason:
    - text: Data usually goes fastest on video, hotspot use, cloud backups and app updates. Your phone's settings show which apps use most, and using wifi saves your mobile allowance.
      examples:
        - why is my data going so fast
        - what's eating my data
        - how can I use less data
        - We were away for half the month with everything off. How can we possibly have used 900 GB?
        - EE data disappearing
        - Streaming Eats Whole Allowance
        - Unexplained spike in gigabytes
      follow_ups:
        - why so much
        - what's using it
        - how do I cut it down
        - it vanishes so fast
        - which apps are to blame
        - tips to save it?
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
        - MB versus GB?
        - how many hours of music is that
        - I don't understand the units
  person:
    - text: If your usage figures look wrong, customer support can review them on {support_phone}, {support_hours}.
      examples:
        - who can check my data meter
        - who do I call about wrong usage figures
        - who can audit my data consumption
        - contact about my data cap
        - Inaccurate data meter
        - QUILLNET USAGE METER INACCURATE
        - Meter counts data with modem unplugged
      follow_ups:
        - who can look into it
        - who do I call
        - who can check that
        - those figures can't be right
        - I want it reviewed
        - support number?
