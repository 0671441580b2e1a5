title: Scanning
examples:
  - scanning
  - scanner
  - scan a document
other_questions:
  - "send scans to Google Drive"
  - "the scans are blurry and cut off"
  - "scanner doesn't see my thumb drive"
  - "can I scan something oversized like a map"
  - "A3 scanner"
  - "highest dpi for scans"
  - "how long does a scan request take"
  - "can I scan on Saturday"
answers:
  instruction:
    - text: To scan, {scan_steps}. You can then {scan_output}.
      examples:
        - how do I use the scanner
        - scan to email
        - can I save a scan to a flash drive
        - steps to scan a page
        - I've never scanned anything in my life. Could you walk me through it?
        - do I need to bring a USB stick to scan
        - scaner
        - I need something scanned
        - digitize my papers
        - Hello, HR wants a signed form sent back as a PDF and I only have it on paper. Is there a machine for that at the library?
        - I want make scan of my diploma
        - um, can I like turn my notes into a file there
        - scanner question
        - paper to PDF
        - KIC scanner
        - I would like to make a digital copy of a certificate
        - need my ID scanned today
        - document scanning at the library
        - self-service scanning
      follow_ups:
        - how do I do it
        - can I email it to myself
        - how do I get the file
        - what do I need to bring
        - can I save to USB
        - walk me through it
        - which button do I press
    - text: If a scan does not arrive, check your spam folder; large files often fail by email, so lower the resolution or scan fewer pages at once. For a scanner that is frozen or jammed, ask at the desk or call {desk_phone}.
      examples:
        - my scan never reached my inbox
        - scanner is frozen
        - scanned file too large to send
        - I scanned forty pages and the thing lost them all. Really annoyed.
      follow_ups:
        - it didn't arrive
        - it is not working
        - the file is too big
        - nothing in my inbox
        - the screen froze
        - my pages got stuck
  money:
    - text: '{scan_cost}'
      examples:
        - how much does scanning cost
        - is the scanner free
        - price per scanned page
        - do I need print credit to scan
        - any charge for scan to email
      follow_ups:
        - how much is it
        - is it free
        - do I pay per page
        - any charge
        - price for 30 pages?
        - do I need credit
  location:
    - text: The scanners are {scan_location}.
      examples:
        - where are the scanners
        - which floor can I scan on
        - nearest scanner
        - where do I go to scan a form
        - I'm in the library with a pile of papers. Whereabouts is the scanning station?
        - do you have scanners
      follow_ups:
        - where are they
        - which floor
        - where do I go
        - are they by the printers
        - nearest one?
        - I can't find the machines
  entity:
    - text: The library has {scan_equipment}.
      examples:
        - what kinds of scanner do you have
        - is there an overhead book scanner
        - scanner with a document feeder
        - I have a big stack of loose double-sided sheets. Can I scan them in one go?
        - flatbed
      follow_ups:
        - what kinds are there
        - is there a feeder
        - is there an overhead one
        - flatbed?
        - I need one suited to bound books
    - text: '{scan_formats}'
      examples:
        - what file formats can the scanner save
        - can I scan to a searchable PDF
        - does the scanner do OCR
        - scan in colour as a JPEG
      follow_ups:
        - what formats
        - is the text searchable
        - can I get a TIFF
        - does it do OCR
        - I need a JPEG
  yesno:
    - text: '{scan_film}'
      examples:
        - can I scan old photographs
        - slide or negative scanner
        - scan from microfilm
        - I found a box of 35mm slides in my grandad's loft. Could I digitise them there?
        - microfiche reader that saves PDFs
      follow_ups:
        - what about photos
        - and negatives
        - can it do microfilm
        - I have old slides
        - is there a film reader
        - family pictures?
    - text: '{scan_request_policy}'
      examples:
        - can staff scan a chapter for me
        - scan and deliver service
        - request a scan from a book on your shelves
        - I can't get to campus this month. Would somebody scan a few pages of one of your print journals?
      follow_ups:
        - can you do it for me
        - what if I can't come in
        - can I request one
        - could staff send me a chapter
        - I'm off campus and need an article
        - scan on demand?
    - text: '{scan_eligibility}'
      examples:
        - can the public use the scanners
        - do I need a login to scan
        - must I book the scanner
        - scanning for non-students
      follow_ups:
        - can visitors use it
        - do I need to book
        - do I need a card
        - I'm not a student
        - is a login required
        - open to the public?
    - text: '{scan_fax_policy}'
      examples:
        - is there a fax machine
        - can I send a fax from the library
        - I need to fax a form to my insurer
        - faxing
      follow_ups:
        - can I fax it
        - what about faxing
        - does it send faxes
        - they want it faxed
        - fax machine?
        - I've only got a fax number for them
  numeric:
    - text: You can scan as much of your own material as you like. For published works, the copyright guideline is {scan_copyright_limit}.
      examples:
        - how many pages can I scan
        - am I allowed to scan a whole textbook
        - is there a scanning limit
        - how much of a book may I scan
      follow_ups:
        - how many pages
        - is there a limit
        - can I do the whole book
        - is one chapter ok
        - copyright cap?
        - I have 200 pages of my own notes
  person:
    - text: For help with the scanners, ask at the desk {desk_location}, or call {desk_phone}.
      examples:
        - who can show me the scanner
        - is anyone around to help with scanning
        - contact about the book scanner
        - who do I report a scanner fault to
      follow_ups:
        - who can help
        - can someone show me
        - who do I ask
        - I need a hand with it
        - number to call?
        - is there staff nearby
  date:
    - text: '{scan_hours}'
      examples:
        - when can I use the scanners
        - is scanning available in the evening
        - scanner hours
      follow_ups:
        - when can I come
        - until what time
        - hours?
        - can I do it this evening
        - I'd come at 8 am
