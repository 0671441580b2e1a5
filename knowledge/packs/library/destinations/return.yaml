title: Returning items
examples:
  - return
  - returns
  - book drop
other_questions:
  - "drive-up book return"
  - "when does the book bin get emptied"
  - "does it cost anything to return by mail"
  - "who pays the postage on a returned book"
  - "do you have free return labels"
answers:
  instruction:
    - text: Return items at the service desk, {desk_location}, or put them in a book drop {return_drop_locations}.
      examples:
        - how do I return a book
        - what do I do with a book when I've finished it
        - do I need to scan books when I bring them back
        - should I put my borrowed book back on the shelf
        - Hello, this is my first time bringing something back. Do I hand it to someone or just leave it?
        - giving books back
        - retrun a book
        - I'm done with these books
        - question about returning
        - hand in library books
        - I finished read, how give back?
        - so yeah I've got some books to bring back
        - I should like to return several volumes.
        - Hi, I was clearing out my room and found a pile of your books. I'd like to get them back to you.
        - check in books
      follow_ups:
        - how do I do that
        - what do I do with it
        - do I just drop it off
        - walk me through it
        - do I hand them to someone
        - I've finished, now what
    - text: If something you returned is still on your account after {return_checkin_time}, contact {desk_email} or {desk_phone}. Give the title and when and where you returned it, and ask for a shelf check.
      examples:
        - I returned a book but it still shows as checked out
        - my return wasn't registered
        - got an overdue notice for something I gave back
        - book not checked in after I dropped it off
        - I put that book in the slot two weeks ago and you keep emailing me about it. I DO NOT have it!
      follow_ups:
        - it's still on my account
        - but I already returned it
        - it hasn't been checked in
        - I gave it back last week and it shows as out
        - I'm getting overdue emails for it
        - why is it still listed
    - text: '{return_mail_policy}'
      examples:
        - can I return books by post
        - how do I ship a book back
        - can I FedEx my library books
        - what address do I mail returns to
        - I've moved to another state and one of your books came with me in a box. How can I get it back without driving there?
      follow_ups:
        - can I mail it
        - what if I'm out of town
        - can I post them instead
        - I've moved away
        - shipping address?
        - should I use tracked delivery
    - text: If a book drop is full or jammed, keep the items with you and use the service desk or call {desk_phone}. Call too if you dropped in something by mistake.
      examples:
        - the book drop is jammed
        - return bin is overflowing
        - I put my own book in the return slot by accident
        - the drop box won't open
        - I think I dropped a public library book in your returns box. How do I get it out?
      follow_ups:
        - it's full
        - the slot is stuck
        - I put the wrong thing in
        - the box is jammed
        - I dropped my own book in by mistake
        - it won't open
  location:
    - text: Book drops are {return_drop_locations}. You can also return items at the service desk, {desk_location}.
      examples:
        - where do I return books
        - where is the book drop
        - is there an outside return box
        - I'll be in the car with a sleeping toddler. Where's the nearest place to drop books off?
        - drop box
        - returns chute
      follow_ups:
        - where
        - where is the box
        - is there one outside
        - where do I take them
        - nearest drop?
        - is there one in the lobby
        - I can't see the slot
  date:
    - text: The outside book drop is open {return_drop_hours}. The service desk takes returns whenever it is staffed.
      examples:
        - can I return books when you're closed
        - after hours returns
        - is the drop box open at night
        - can I drop books off on Sunday
        - I don't get off work till eleven and my book has to go back. Will I be able to leave it somewhere?
      follow_ups:
        - what if you're closed
        - can I do it at night
        - when is it open
        - is the box 24 hours
        - I'll be there at midnight
        - after hours?
    - text: To be on time, an item must be back by {return_deadline}. Your due dates are at {account_url}.
      examples:
        - what time on the due date must a book be back
        - does it count as on time if I return it at 11pm
        - cut-off time for returns
        - do I have until midnight to bring it back
      follow_ups:
        - by what time
        - what's the cut-off
        - will that count as on time
        - it's due today, how late can I be
        - deadline on the day?
        - does it have to be in before closing
  period:
    - text: Returned items normally leave your account within {return_checkin_time}.
      examples:
        - how long until a return shows on my account
        - how quickly are drop box books checked in
        - how long do returns take to process
      follow_ups:
        - how long until it shows
        - when will it be checked in
        - when will it clear my account
        - processing time?
        - does it update straight away
  yesno:
    - text: '{return_branch_policy}'
      examples:
        - can I return a book to a different branch
        - do books have to go back where I got them
        - can I drop your books at the public library
        - I borrowed this at the main library but all my classes are on the other campus. Can I hand it in there?
      follow_ups:
        - can I use another branch
        - does it have to be the same library
        - any campus?
        - I'm nearer the science library
        - any drop box ok?
        - I borrowed it from a different site
    - text: Anyone can return items for you, and no card is needed. They stay your responsibility until they are checked in.
      examples:
        - can a friend return my books
        - do I need my card to return something
        - can my mum drop off my library books
        - I'm stuck in bed with the flu. Is it okay if my roommate takes my books back?
      follow_ups:
        - can someone else do it
        - do I need my card
        - do I have to be there
        - my roommate will bring them
        - is ID required
        - am I responsible if a friend drops them
    - text: You can return an item at any time before it is due. For proof, {return_receipt_policy}.
      examples:
        - can I return a book early
        - can I get a receipt for my return
        - do you give proof that I brought it back
        - is it ok to give a book back the same day
      follow_ups:
        - can I bring it back early
        - do I get a receipt
        - will I have proof
        - I finished ahead of time
        - I want written confirmation
        - before the due date ok?
  entity:
    - text: Books and most discs can go in a book drop. Please bring {return_desk_only} to the service desk instead.
      examples:
        - what can't go in the book drop
        - can DVDs go in the return slot
        - which items must be returned at the desk
        - can I put an oversized art book in the drop box
      follow_ups:
        - can everything go in there
        - what about DVDs
        - anything I have to hand in at the desk
        - can a laptop go in the slot
        - are CDs ok in the box
        - one's an interlibrary loan
  money:
    - text: Returning items costs {return_price}.
      examples:
        - is there a fee for returning at another branch
      follow_ups:
        - does it cost anything
        - is that free
        - any fee
        - do I pay to drop them off
        - so no charge?
  person:
    - text: The service desk deals with returns, on {desk_phone} or at {desk_email}.
      examples:
        - who do I contact about a return
        - who can confirm my book got back
        - who should I tell that I've posted a book back
        - contact for returns problems
      follow_ups:
        - who do I contact
        - who can check
        - who should I tell
        - phone number?
        - I'd like to email the desk
        - is there a person for this
