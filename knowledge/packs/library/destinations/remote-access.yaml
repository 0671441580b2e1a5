title: Off-campus access
examples:
  - off campus access
  - proxy
  - EZproxy
other_questions:
  - "is JSTOR down right now"
  - "is there a browser extension for getting past journal paywalls"
  - "e-books won't load over my work vpn"
answers:
  instruction:
    - text: To use our online resources from off campus, start from a link at {library_url} and sign in with {remote_login} when asked. Going straight to a publisher's site often leads to a paywall.
      examples:
        - how do I read journals from home
        - can I use the databases off campus
        - get into JSTOR from my apartment
        - I'm on placement all term. How do I reach the library's e-books and articles from there?
        - using e-resources remotely
        - how do I log in through my institution
        - OpenAthens
        - remote access
        - I can't get into anything online from home
        - trouble accessing an article
        - Shibboleth
        - distance learner needing the online library
        - JSTOR works on campus wifi but not at home
        - on a loaner laptop at home and can't get into Scopus
        - newspaper archive won't recognise me off campus
        - library's closed so how do I reach the articles from my flat
      follow_ups:
        - how do I do that
        - can I use it from home
        - what about off campus
        - which login do I use
        - walk me through it
        - should I start at the library site
        - I'm working from my flat
    - text: If a publisher asks you to pay, look the item up at {catalogue_url} and open it from there, as we may have it from another supplier. If we don't cover that title or year, you can ask for it through interlibrary loan.
      examples:
        - Elsevier wants 40 dollars for an article we should have
        - hit a paywall on Taylor and Francis
        - Springer tells me to purchase the PDF
        - I signed in and still only see a preview
        - Hello, I followed your link to a Sage paper. All I get is the first page and a button to buy it.
        - why is the publisher asking for my credit card
        - full text is locked even though I'm a student
        - paywall
        - it says my institution does not have access but the library site says we do
        - publisher wants $40 though we subscribe, should I ILL or is it broken
        - clicking full text from Zotero hits a paywall at home
      follow_ups:
        - it is asking me to pay
        - I only see the abstract
        - it still shows a paywall
        - it says purchase access
        - they want $40
        - there's just a buy button
        - could another supplier have it
    - text: If signing in to an online resource fails or loops, try a private window or another browser, or clear your cookies, then start again from {library_url}. If it still fails, send the link and the error message to {remote_contact}.
      examples:
        - ProQuest keeps rejecting my university password
        - EBSCO authentication error
        - stuck in a redirect loop on the proxy page
        - OpenAthens says forbidden
        - I've tried three times to sign in to Scopus. Each time it throws me back to the login screen and I have a deadline tonight.
        - session expired message whenever I open a database
        - not authorised to view this resource
        - acess from home not workin
        - this is ridiculous, every single e-resource is blocking me
        - access denied on Wiley
        - I'm abroad writing my thesis and the proxy fails
        - my account login is fine but ebooks say access denied
        - renewed my card but off-campus login still loops
      follow_ups:
        - it doesn't work
        - I get an error
        - it keeps asking me to sign in
        - still can't get in
        - the login loops
        - should I clear cookies
        - authentication failed
    - text: Please report a broken link at {remote_report_url}, with the item's title and the error you saw. Meanwhile, try any other full-text link on the record, or open the journal and browse to the issue.
      examples:
        - broken link to an e-journal
        - the full text link gives a 404
        - view online button goes to a blank page
        - link resolver sent me to the wrong article
        - Just letting you know the catalogue says available online, but clicking it gets page not found.
        - report a dead link
        - the link on my reserve reading gives a proxy error
      follow_ups:
        - the link is broken
        - how do I report it
        - the page is blank
        - it goes to the wrong place
        - 404 not found
        - dead link
        - it opens a different article
    - text: To reach our subscriptions from Google Scholar, open Settings, choose Library links and add {library_name}. For other sites, put {remote_proxy_prefix} in front of the address.
      examples:
        - connect Google Scholar to the library
        - what is the proxy prefix
        - make a link to an article that works off campus
        - I teach online and my students can't open the journal links I paste. How do I add the proxy to them?
        - proxy bookmarklet
      follow_ups:
        - does it work with Google Scholar
        - what is the prefix
        - how do I share a link that works
        - setting up library links in Scholar?
        - I need the proxy URL
        - can I add something in front of the address
  yesno:
    - text: '{remote_vpn_policy}'
      examples:
        - do I need a VPN for the journals
        - should Cisco AnyConnect be on to use databases
        - is VPN required off campus
        - can I get articles without installing the VPN
        - GlobalProtect and library resources
        - Hi, do I need VPN software to read journals off campus
      follow_ups:
        - do I need a VPN
        - must I install anything
        - what about the VPN
        - is a VPN required
        - I can't get a VPN on this laptop
        - works without extra software?
    - text: Off-campus access works from abroad in the same way, with {remote_login}. Some countries and workplace networks block certain sites, so try another connection if a page will not load.
      examples:
        - can I use the e-journals from abroad
        - will databases work while I'm in China
        - I'm studying in Spain next semester. Will I still get at the online library?
        - accessing ebooks overseas
        - hospital firewall blocks the library proxy
      follow_ups:
        - does it work abroad
        - even from another country
        - what if I am overseas
        - I'm in China this term
        - outside the US?
        - will it work while I travel
    - text: '{remote_eligibility}'
      examples:
        - do alumni get off-campus access
        - can a guest log in to e-resources from home
        - who is eligible for remote access
        - I retired last year, does my proxy login still work
        - remote access for community borrowers
      follow_ups:
        - who is eligible
        - can alumni do that
        - what about visitors
        - I'm not enrolled
        - is it for staff too
        - former students?
  reason:
    - text: An online item is usually locked because the link bypassed the library's sign-in, our subscription does not cover that year, or an e-book has reached its limit of readers. Its record at {catalogue_url} shows what we cover.
      examples:
        - why can I open some articles and not others
        - why does the ebook say all copies are in use
        - how come the journal works on campus but not at home
        - why are the newest issues locked
        - maximum number of users reached on an e-book
        - why did I lose access to a journal I read last week
        - Hi, everything opened fine when I was on campus yesterday. Now I'm at my parents' house and all the journals are locked.
        - uh yeah the ebook just won't open for me
        - sorry for my english, article is with lock and I cannot enter
      follow_ups:
        - why is that
        - why is it locked
        - why can't I open it
        - how come some years are blocked
        - it says too many readers
        - what causes that
  definition:
    - text: A proxy or single sign-on service, such as EZproxy or OpenAthens, tells a publisher that you belong to the university. That unlocks the library's subscriptions wherever you are.
      examples:
        - what is a proxy server
        - what does institutional login mean
        - what is OpenAthens
        - explain EZproxy to me
      follow_ups:
        - what is that
        - what does proxy mean
        - what does it do
        - what's EZproxy
        - explain OpenAthens
        - single sign-on meaning?
  person:
    - text: For trouble reaching online resources, write to {remote_contact} or call {desk_phone}. Include the link and a screenshot of the error.
      examples:
        - who do I tell about an e-resource access problem
        - contact for proxy issues
        - who fixes off-campus logins to journals
        - email address for electronic access support
      follow_ups:
        - who can fix it
        - who do I contact
        - who should I tell
        - where do I send a screenshot
        - support number?
        - I need a person to look at it
  money:
    - text: '{remote_cost}'
      examples:
        - is off-campus access free
        - is there a fee to use journals from home
        - what does remote access cost
        - do distance students pay extra for the proxy
      follow_ups:
        - is it free
        - does that cost anything
        - is there a charge
        - do students pay for it
        - any fee from home
        - so no extra cost?
  period:
    - text: '{remote_duration}'
      examples:
        - how long does remote access last after graduation
        - when does my off-campus access end
        - for how many months after leaving can I use the proxy
        - will I lose home access to journals once I finish
      follow_ups:
        - how long does it last
        - when does it end
        - how long after I leave
        - I graduate in June, when's the cutoff
        - is it 90 days
        - expiry after leaving?
