title: Printing and copying
examples:
  - printing
  - printer
  - photocopier
other_questions:
  - "print from a USB stick"
  - "get my unused print credit back"
  - "may I use my own cardstock in the printer"
  - "can I get my printout laminated or spiral bound"
  - "is printing available on Sundays"
answers:
  instruction:
    - text: To print, send your file from a library computer or upload it at {print_url}. Then {print_release}.
      examples:
        - how do I print
        - can I print from my own laptop
        - print a PDF from my iPhone
        - wireless printing set-up
        - I've never used the printers here. My file is in Google Docs, what are the steps?
        - how do I release a print job
        - print help
        - I need to print something
        - priting
        - PaperCut
        - Hi, my essay is due in hard copy in twenty minutes and my own printer just died. Can I do it at the library?
        - question about printouts
        - is possible make print here
        - uh I've got a boarding pass I need on paper
        - print station
        - hard copies of my slides
        - I should like to have a document printed
      follow_ups:
        - how do I do that
        - can I do it from my phone
        - what about from my laptop
        - what are the steps
        - where do I upload the file
        - how do I release the job
        - walk me through it
    - text: To photocopy, {print_copy_steps}. Copyright limits how much of a published work you may copy.
      examples:
        - how do I make photocopies
        - I need to copy a few pages of a book
        - can I photocopy my passport
        - make 20 copies of a handout
        - how does the copier work
        - xerox
        - copy machine question
      follow_ups:
        - and photocopying
        - how do I make copies
        - can it copy too
        - I need duplicates of a handout
        - do I use the glass or the feeder
        - xeroxing?
    - text: You can add printing credit and see your balance at {print_url}. {print_payment}
      examples:
        - add money to my print account
        - check my printing balance
        - do the printers take cash
        - top up print credit
        - The printer says insufficient funds. Can I use a debit card or Apple Pay?
        - how do I pay for printouts
      follow_ups:
        - how do I pay
        - can I use cash
        - how do I add credit
        - do you take cards
        - my balance is empty
        - topping up?
        - where do I see my credit
    - text: If a printer jams or your job does not appear, check your queue and credit at {print_url} and try another machine. Please tell staff at the desk or call {desk_phone} rather than opening the printer yourself.
      examples:
        - the printer is jammed
        - my print job never came out
        - printer out of toner
        - the copier has eaten my paper
        - I've sent my document four times and the stupid machine says no jobs. What is going on?
        - printer won't read my card
        - pages are coming out streaky
      follow_ups:
        - it isn't working
        - nothing came out
        - it is out of paper
        - my job is not showing
        - paper jam
        - it's stuck on an error
        - I tapped and there's no job
    - text: You can cancel a print job that has not been released from your queue at {print_url}. {print_refund_policy}
      examples:
        - cancel a print job
        - I was charged for pages that didn't print
        - refund for bad printouts
        - sent the wrong file to the printer
      follow_ups:
        - can I cancel it
        - can I get my money back
        - I sent the wrong file
        - delete that job
        - I was charged for blank pages
        - refund?
  money:
    - text: Printing or copying costs {print_price_mono} a page in black and white and {print_price_colour} in colour.
      examples:
        - how much is printing
        - price of a colour page
        - is printing free for students
        - cost per photocopy
        - I have a sixty page report in black and white. What will that set me back?
        - color printing fee
      follow_ups:
        - what does it cost
        - is it free
        - and in colour
        - how much per page
        - price for 20 pages
        - is black and white cheaper
        - what's the rate for copies
  location:
    - text: The printers and copiers are {print_location}.
      examples:
        - where are the printers
        - nearest photocopier
        - which floor has a color printer
        - where can I go to print
        - where do I pick up my printouts
        - do you have printers
      follow_ups:
        - where are they
        - which floor
        - where do I collect it
        - nearest machine?
        - is there one upstairs
        - are they by the lifts
  yesno:
    - text: '{print_options} Choose your settings in the print dialog before you send the job.'
      examples:
        - can I print in colour
        - do the printers do double sided
        - is A3 printing possible
        - can I print 11x17
        - how do I print single-sided only
      follow_ups:
        - can it do both sides
        - is colour available
        - what paper sizes are there
        - duplex?
        - I need tabloid size
        - do they all do color
    - text: '{print_poster_policy}'
      examples:
        - do you print posters
        - large format printing
        - I'm presenting at a conference and need a 36 by 48 poster. Can the library print it?
        - is there a plotter
      follow_ups:
        - what about posters
        - can you do bigger sizes
        - I need one for a conference, 36 inches wide
        - large format?
        - how early do I order a poster
    - text: '{print_guest_policy}'
      examples:
        - can visitors print
        - printing without a student ID
        - I'm not a student, may I use the copier
        - guest print card
        - can alumni use the printers
      follow_ups:
        - what if I am not a student
        - can guests do it
        - I don't have a card
        - I'm just visiting
        - guest card?
        - can the public use them
  period:
    - text: A print job waits in your queue for {print_queue_period}, and is then deleted without charge.
      examples:
        - how long do print jobs stay in the queue
        - if I send it tonight can I print it tomorrow
        - when does an unreleased print job expire
        - how long have I got to release my printing
      follow_ups:
        - how long does it stay there
        - will it be there tomorrow
        - when does it expire
        - I sent it last night, is it still queued
        - do jobs get deleted
        - how long have I got to release it
  date:
    - text: '{print_hours}'
      examples:
        - what time can I use the printers
        - can I print late at night
        - how early can I come to photocopy
      follow_ups:
        - when can I use them
        - even at night
        - hours?
        - can I come at 8 am
        - how late are they on
  person:
    - text: For help with printing, ask at the desk {desk_location}, or call {desk_phone}.
      examples:
        - who looks after the printers
        - who do I call about printing
        - is there someone who can help me print
        - contact for copier problems
      follow_ups:
        - who can help
        - who do I tell
        - is there someone to ask
        - I need a staff member
        - number to call?
        - is anyone at the desk to assist
