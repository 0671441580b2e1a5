title: Paperless billing
examples:
  - paperless
  - e-billing
  - ebill
other_questions:
  - "does the electronic bill come earlier than paper"
answers:
  instruction:
    - text: With paperless billing you get an email when each bill is ready and read it online. You can switch between paper and paperless at {account_url} or in {app_name}.
      handler: about_paperless
      examples:
        - how does paperless billing work
        - do you offer electronic bills
        - what is an e-bill
        - what are my options for receiving bills
        - tell me about going paper free
        - electronic statements
        - paper bills
        - paperles billing
        - bill delivery preference
        - online-only bills
        - question about how my bills are sent
        - um the no paper thing
      follow_ups:
        - how does it work
        - what does that mean
        - tell me more
        - explain it to me
        - so I'd read them online?
        - where do I manage it
    - text: To turn paperless billing on, sign in at {account_url}, open the billing settings and confirm your email address.
      handler: start_paperless
      examples:
        - go paperless
        - turn on paperless billing
        - stop sending me paper bills
        - I want my bills by email from now on
        - sign me up for e-statements
        - switch me to online billing
        - no more bills in the post please
        - I've got a drawer full of your envelopes that I never open. Can we do it all electronically?
        - i prefer receive always the invoice in email
        - I'd like to switch to paperless
        - no more paper, email my bills
        - stop posting me paper
        - I want electronic bills
      follow_ups:
        - turn it on
        - sign me up
        - switch me over
        - let's do that
        - enable it
        - stop the letters
        - yes go digital
        - email only from now on
    - text: To turn paperless billing off, sign in at {account_url}, open the billing settings and choose paper. Check your postal address while you are there.
      handler: stop_paperless
      examples:
        - turn off paperless
        - I want paper bills again
        - send my bill by mail every month
        - cancel e-billing
        - opt out of electronic statements
        - go back to posted bills
        - stop emailing bills and post them instead
        - I'm 82 and don't get on with computers. I would like a proper bill through the door each month.
        - disable paperless billing
        - turn off paperless billing
        - switch me back to paper bills
        - SWITCHED TO PAPERLESS WITHOUT CONSENT
        - Forced electronic billing
      follow_ups:
        - turn it off
        - go back to paper
        - undo that
        - I'd rather have them posted
        - opt me out
        - I want them in the mail again
        - disable it
        - can I return to printed ones
    - text: To change where your paperless bills go, update your email address in your profile at {account_url}.
      examples:
        - change the email my bills go to
        - my e-bills go to an old address at Hotmail
        - update billing email
        - send electronic statements to my work email
        - wrong email for paperless
      follow_ups:
        - can I use another email
        - change the email
        - send them to my Gmail instead
        - they go to my old inbox
        - I have a new address for email
        - use my work one
  money:
    - text: Paperless billing is free, and paper bills cost {paperless_paper_fee}.
      examples:
        - do you charge for paper bills
        - how much is the paper statement fee
        - is there a discount for going paperless
        - is e-billing free
        - what do I save with electronic bills
        - monthly cost of a posted bill
        - Paper Bill Fee
        - O2 paper billing charge
      follow_ups:
        - what does it cost
        - do I save anything
        - how much for paper
        - is there a fee for printed ones
        - any charge
        - why the $2
  period:
    - text: A switch to or from paperless billing takes effect {paperless_start}.
      examples:
        - how long until paperless starts
        - when will the paper bills stop
        - I went paperless but still got a letter
        - how soon do mailed statements resume
        - will my next bill be electronic
        - Still Receiving Paper Statements
      follow_ups:
        - when does it start
        - how long does it take
        - from the next bill
        - is it immediate
        - will I get one more in the post
        - effective when?
  reason:
    - text: Paperless bill emails usually go missing because of a spam filter or an old email address. Add {paperless_sender} to your contacts and check your profile at {account_url}.
      examples:
        - why am I not getting my e-bill emails
        - paperless notifications have stopped
        - bill emails land in junk
        - signed up for paperless and get nothing
        - no bill ready alert any more
        - Xfinity ebill emails missing
        - E-bill notification problem
      follow_ups:
        - I'm not getting the emails
        - nothing came through
        - why no notification
        - my inbox is empty
        - could it be in spam
        - which sender should I whitelist
  yesno:
    - text: You can download and print any paperless bill yourself. {paperless_both_policy}
      examples:
        - can I get both paper and email bills
        - can I still print if I go paperless
        - is the e-bill the same as the paper one
        - can I have it emailed and posted every month
      follow_ups:
        - can I have both
        - can I still print them
        - is it the same bill
        - PDF download?
        - I need a hard copy now and then
        - are they online if I stay on paper
    - text: Paperless billing changes only how your bill reaches you, and you can pay in the same ways. {paperless_requirement}
      examples:
        - is paperless mandatory
        - do I need autopay to go paperless
        - what do I need for e-billing
        - can I still pay by check if I'm paperless
        - do I have to take electronic bills
      follow_ups:
        - do I have to
        - what do I need
        - does it change how I pay
        - is autopay required
        - is it optional
        - I still want to pay by cheque
    - text: To see whether you are on paperless billing, open the billing settings at {account_url}.
      handler: paperless_status
      examples:
        - am I on paperless billing
        - is paperless turned on for my account
        - check whether I get paper bills or e-bills
        - is e-billing on or off
        - check my paperless billing
      follow_ups:
        - is it on now
        - do I have it
        - am I signed up
        - which do I get now
        - check my setting
        - did I already switch
        - I can't remember what I chose
  date:
    - text: The paperless bill email goes out {paperless_notice_time}.
      examples:
        - when is the e-bill emailed
        - what day do paperless notices go out
        - when will I be told my online bill is ready
      follow_ups:
        - when does the email come
        - what day is it sent
        - when will I be notified
        - is it sent on the bill date
        - which day should I look for it
        - notification timing?
  person:
    - text: For help with how your bills are delivered, call the billing team on {support_phone}. {paperless_formats}
      examples:
        - who do I call about paperless billing
        - can I get my bills in large print
        - braille statements
        - who can change my bill format over the phone
        - Paperless Setting Not Saving
      follow_ups:
        - who can help
        - what about large print
        - can I do it by phone
        - I need braille
        - billing team's number?
        - I'd like to speak to someone
