title: Passwords and PINs
examples:
  - password
  - login
  - sign in help
other_questions:
  - "can I use an authenticator app to sign in"
  - "does the password need a symbol"
  - "can I reuse an old password"
answers:
  instruction:
    - text: To reset your account password, go to {password_reset_url} and enter your user name or email address, then follow the link or code you are sent. Never share your password in this chat.
      examples:
        - I forgot my password
        - reset my password
        - how do I recover my online account
        - can't remember the password for your website
        - send me a reset link
        - Hi, I haven't signed in for about a year. I've tried every password I can think of and none works.
        - i lose my password of the account
        - pasword
        - can't log in
        - account access
        - credentials
        - trouble getting into my online account
        - the app won't let me in
        - Xfinity login failure
        - My Vodafone Sign-In Problem
      follow_ups:
        - how do I reset it
        - I've forgotten it
        - send me a link
        - can't remember it
        - reset page?
        - I need to get back in
    - text: To change a password you know, sign in at {account_url} and open the security settings.
      examples:
        - change my account password
        - I'd like a stronger password
        - how do I update my login details
        - set a new password for the app
        - where are the password settings
      follow_ups:
        - how do I change it
        - I know it but want a new one
        - where do I update it
        - I'm signed in and want to update it
        - is it under security settings
        - time for a fresh one
    - text: Your user name is {password_username}. If you have forgotten it, you can recover it at {password_reset_url}.
      examples:
        - forgot my username
        - what's my user ID
        - which email do I log in with
        - I don't know my login name
        - recover my sign-in name
        - user name
      follow_ups:
        - and my username
        - I forgot that too
        - what do I sign in with
        - is my ID my email
        - I don't know my login name
        - recovering the user ID?
    - text: You can set or reset your account PIN in the security settings at {account_url}. If you cannot sign in, call {support_phone}.
      examples:
        - I forgot my account PIN
        - change my security PIN
        - reset the passcode I give when I call you
        - set up an account passcode
        - the agent asked for a PIN and I don't know it
        - Forgotten Account PIN
      follow_ups:
        - what about my PIN
        - how do I reset the PIN
        - I never set a passcode
        - I forgot the six digits
        - new PIN please
        - can I change the passcode online
    - text: If a reset email or code does not come, check your spam folder, wait a few minutes and ask for a new one. Only the newest works, and it lasts {password_link_time}.
      examples:
        - password reset email never came
        - not receiving the login verification code
        - my reset link has expired
        - the one-time sign-in code doesn't work
        - how long is the password link valid
        - PASSWORD RESET NOT WORKING
        - Reset email never arrives
        - Verification code issue
      follow_ups:
        - I didn't get the email
        - the link expired
        - no code came
        - nothing in my inbox
        - it says the code is invalid
        - should I request another
    - text: If you think someone else has your password, change it and your PIN at {account_url} straight away. Then call {support_phone} to check for changes you did not make.
      examples:
        - someone got into my online account
        - I got a password change alert that wasn't me
        - I typed my login into a phishing site
        - my password was in a data breach
        - Account hacked
      follow_ups:
        - I think I've been hacked
        - that wasn't me
        - someone else knows it
        - there's a login I don't recognise
        - I gave it to a scammer
        - my ex has access
    - text: Two-step verification asks for a code as well as your password. {password_two_step}
      examples:
        - turn on two factor authentication
        - do you support 2FA
        - why does it want a code each time I log in
      follow_ups:
        - can I make it more secure
        - what about two-step
        - 2FA?
        - I want a code at every sign-in
        - is there extra verification
    - text: To create an online account, choose to register at {account_url}. You will need your account number and an email address.
      examples:
        - how do I create a login
        - register for online access
        - I've never had a username or password
        - first time signing in to the app
      follow_ups:
        - I never had one
        - how do I register
        - what if I'm not signed up online
        - first time here
        - creating a profile?
        - do I need my account number to register
  definition:
    - text: Your account PIN is {password_pin_format} that proves who you are when you call or visit a store. It is separate from your website password, SIM PIN and voicemail PIN.
      examples:
        - what is an account PIN
        - is my PIN the same as my password
        - what's the security passcode for
        - how many digits is the account PIN
      follow_ups:
        - what's the PIN for
        - is that the same thing
        - how many digits is it
        - why does the store ask for a code
        - is it different from my voicemail one
        - account PIN meaning?
  entity:
    - text: An account password needs {password_rules}.
      examples:
        - what are the password requirements
        - how many characters must my password be
        - my new password keeps being rejected
      follow_ups:
        - what are the rules
        - how long must it be
        - it won't accept my new one
        - minimum characters?
        - it says too short
        - is eight letters enough
  period:
    - text: After too many wrong passwords, your account locks for {password_lock_time}. You can wait, or reset the password at {password_reset_url}.
      examples:
        - my online account is locked
        - too many login attempts
        - how long does the sign-in lockout last
        - unlock my web account
        - when can I try my password again
        - Locked Out Of Online Account
      follow_ups:
        - how long am I locked out
        - when can I try again
        - now it's locked
        - too many attempts
        - does it unlock by itself
        - is it a 30 minute wait
  person:
    - text: If you no longer have the email address or phone on your account, call {support_phone} or take photo ID to a store. Staff can restore access after a security check.
      examples:
        - I can't reset my password because that email is gone
        - the login code goes to my old number
        - who can help me get back into my account
        - who do I call for a password reset
        - My late wife set up the online account. I don't have her email, so who can get me signed in?
      follow_ups:
        - I don't have that email any more
        - who can help
        - can I do it by phone
        - my recovery phone is gone
        - can a store verify me
        - I lost access to that inbox
