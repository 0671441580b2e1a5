title: Copies of bills
examples:
  - bill copy
  - duplicate bill
  - old statements
answers:
  instruction:
    - text: To get a copy of a bill, sign in at {account_url} or open {app_name}, choose the month and download the PDF. You can print it or forward it by email.
      examples:
        - how do I get a copy of my bill
        - download my latest bill
        - send me last month's invoice
        - can you email me my January statement
        - I want to print my bill
        - My accountant wants all of last year's phone bills. How do I get hold of them?
        - please i need the invoice of june
        - invoice pdf
        - billing history
        - copy of invioce
        - I've lost my bill
        - the dog chewed up my statement
        - need my bills for my records
        - uh I'm after a copy of a bill
        - Request For Duplicate Invoice
      follow_ups:
        - how do I get it
        - can I download it
        - can I have it as a PDF
        - email it to me
        - I need last month's
        - can I print it myself
        - steps to save it?
    - text: To have a printed copy of a bill posted to you, call {support_phone} and say which months you need.
      examples:
        - mail me a copy of my last bill
        - I need a hard copy of one statement
        - can you post me a duplicate invoice
        - I have no printer, could you send February's bill on paper
        - order a bill reprint
        - resend my April bill by post
      follow_ups:
        - can you post it
        - I need it on paper
        - I don't have a printer
        - mail me one
        - hard copy please
        - could you send it to my house
    - text: An itemised bill lists each chargeable call and text. {copy_itemised}
      examples:
        - I need an itemised bill
        - copy of my bill with call details
        - can I get a statement showing numbers dialled
        - itemized statement for my expenses
        - send a full detailed invoice for August
        - download call records with my bill
      follow_ups:
        - can I get it itemised
        - does it list the calls
        - I need the detailed version
        - I want every number I dialled
        - does it show texts
        - call breakdown?
    - text: If a bill has not arrived or will not open, try downloading it from {account_url} in another browser, and check your spam folder and contact details. Call {support_phone} if you still cannot get it.
      examples:
        - I didn't get my bill this month
        - the bill PDF won't open
        - my statement never came in the mail
        - invoice download is blank
        - error when I click view bill
        - no bill has arrived since September
        - Bill Never Received
        - CANNOT DOWNLOAD STATEMENTS
        - Missing March statement
      follow_ups:
        - it won't open
        - it never arrived
        - the download fails
        - the PDF is blank
        - nothing in my inbox
        - should I try another browser
  money:
    - text: A copy of a bill is {copy_fee}.
      examples:
        - how much is a duplicate bill
        - is there a charge for bill reprints
        - are copies of old statements free
        - fee for a mailed copy of an invoice
        - what would twelve printed bills cost
        - do I pay to download a bill
      follow_ups:
        - how much is that
        - is it free
        - what about a printed one, how much
        - any charge for a duplicate
        - postage fee?
        - do I pay to download
  period:
    - text: Your bills stay online for {copy_online_history}. Older ones, going back {copy_archive_history}, can be ordered on {support_phone}.
      examples:
        - how far back can I see my bills
        - how long do you keep statements
        - can I get a bill from three years ago
        - how many months of invoices are online
        - I need a statement older than the ones listed
        - are bills archived
        - past bills
        - No Access To Old Bills
      follow_ups:
        - how far back do they go
        - what about older ones
        - how long are they kept
        - I need one from five years ago
        - is it only 24 months
        - oldest available?
    - text: A posted copy of a bill usually arrives within {copy_delivery_time}.
      examples:
        - how long does a duplicate bill take to arrive
        - when will the statement copy I ordered get here
        - how fast can you mail a reprint
        - delivery time for a copy invoice
        - still waiting for the bill copy I asked for
      follow_ups:
        - how long will it take
        - when will it get here
        - will it come this week
        - delivery time?
        - I ordered it three days ago
  location:
    - text: Current and past bills are in {copy_location} at {account_url} and in {app_name}.
      examples:
        - where can I view my bill
        - where are my old invoices in the app
        - can't find statements on the website
        - which menu has previous bills
        - where do I see my bill online
        - let me look at my last statement
      follow_ups:
        - where is it
        - where do I look
        - where in the app
        - which tab
        - is it under Billing
        - I can't find the section
  yesno:
    - text: A downloaded bill shows your name, address and any tax charged, so it is often accepted as proof of address or for expenses. Check whether the person asking needs a posted original.
      examples:
        - can I use my bill as proof of address
        - I need a utility bill for the DMV
        - is the PDF a valid tax invoice
        - my bank wants a recent phone bill with my name on it
        - I'm applying for a visa and they want a bill showing where I live. Will a printout do?
        - need a VAT invoice for work
        - EE VAT invoice request
      follow_ups:
        - is it official
        - will it show my address
        - does it count as proof
        - it's for expenses
        - is the tax shown
        - will my bank accept a printout
  person:
    - text: The account holder, or someone they have authorised, can ask the billing team for bill copies on {support_phone}. That includes closed accounts.
      examples:
        - who do I ask for old invoices
        - can I get bills from a closed account
        - can my wife request a copy of my statement
        - I left last year and need my final bill again
        - who can send me duplicate statements
        - Verizon refusing bill copies
      follow_ups:
        - who do I ask
        - can someone else request it
        - what if my account is closed
        - I'm no longer a customer
        - can my accountant ask
        - number to ring?
