title: Moving or changing address
examples:
  - change of address
  - moving
  - new address
other_questions:
  - "how early can I schedule a move"
  - "must I be home for the service transfer"
answers:
  instruction:
    - text: To move your service to a new home, give us the address and moving date at {move_url} or on {support_phone}. To change only your mailing address, edit your profile at {account_url}.
      examples:
        - how do I transfer my internet to my new house
        - I'm moving and want to take my service along
        - move my landline and TV to another address
        - I need to change my address
        - Hello, we get the keys to our new flat on the 3rd. What do I do to get the broadband moved across?
        - i change apartment and want bring the internet
        - shift my connection to a new home
        - moving house
        - relocation
        - adress change
        - home move
        - we've bought a new place
        - I'm relocating soon
        - um so I'm moving apartments
        - Transfer of service request
        - Tavicom service transfer to new home
        - Moving house with broadband
        - Halden Broadband move request
      follow_ups:
        - how do I do that
        - can I do it online
        - let's arrange it
        - book it for the 15th
        - walk me through it
        - where do I enter the new place
    - text: To change or correct your billing address, sign in at {account_url} and edit it in your profile. This does not move any home service.
      examples:
        - update my billing address
        - change my mailing address
        - you've got my zip code wrong
        - send my post to a PO box
        - my apartment number is missing from my address
        - I only have a mobile, how do I update where I live
        - ADDRESS NEVER UPDATED
        - Bills Sent To Old Address
        - Wrong Address On Account
        - Luma Ridge wrong address on file
        - Billing Address Update
      follow_ups:
        - just the billing address
        - only for the mail
        - I just need to correct it
        - my apartment number is wrong
        - send bills to a PO box
        - I'm not moving the service, only the post
    - text: To change or cancel a move you have booked, go to {move_url} or call {support_phone} as soon as you know.
      examples:
        - my moving date has changed
        - cancel my service transfer
        - the house sale fell through so we're staying put
        - Our landlord has pushed the move-in back a week. Can the transfer wait too?
      follow_ups:
        - can I change the date
        - the move is off
        - push it back a week
        - our closing got delayed
        - cancel the transfer
        - can I bring it forward
  money:
    - text: Moving home service is {move_fee}. Changing your mailing address is free.
      examples:
        - how much does it cost to move my service
        - is there a transfer fee when I move house
        - do you charge for an address change
        - is relocating broadband free
        - home move charge
        - Relocation fee complaint
      follow_ups:
        - how much is it
        - is there a fee
        - is that free
        - transfer charge?
        - do I pay if a new line is needed
        - what's the cost
  period:
    - text: Please tell us {move_notice} before you move, so that there is time to book any installation.
      examples:
        - how much notice do you need for a house move
        - how far ahead should I tell you I'm moving
        - I'm moving tomorrow, is that too late
        - when should I book my service transfer
      follow_ups:
        - how much notice
        - how far in advance
        - when should I tell you
        - is a week's warning enough
        - lead time?
    - text: After a move, service at your new home usually starts {move_connection_time}.
      examples:
        - how long will I be without internet when I move
        - will broadband be working on moving day
        - how long does a service transfer take
        - when does service begin at my new home
        - any downtime when relocating
        - Service Transfer Delayed
      follow_ups:
        - how long does it take
        - will there be a gap
        - will it be ready on the day
        - how soon will it be live
        - I can't be offline for long
        - downtime?
  yesno:
    - text: You can check which of your services can move with you by entering the new address at {move_url}. {move_no_coverage_policy}
      examples:
        - can I keep my service where I'm moving to
        - what if you don't cover my new house
        - I'm moving to another state, can my internet come too
        - will my fibre transfer to the new address
        - can my cable move with me to a rural area
      follow_ups:
        - what if it's not available there
        - can I get it at the new place
        - do you cover that area
        - it's a rural spot, can you serve it
        - can I leave free if you can't
        - coverage at the new house?
    - text: Your mobile number stays the same when you move. A landline number can usually move with you within the same local area.
      examples:
        - can I keep my landline number when I move
        - will my phone number change at the new house
        - does my home number move with me
        - moving across town, same number?
        - do I need a new cell number after relocating
      follow_ups:
        - do I keep my number
        - will my number change
        - and the landline number
        - same home phone?
        - I don't want to lose my number
        - is my mobile affected
    - text: Whether a move needs a technician depends on the wiring at your new home. You will see when you book at {move_url} whether you can plug in yourself.
      examples:
        - do I need an engineer when I move house
        - can I self install at my new address
        - does moving need a new installation
      follow_ups:
        - does someone need to come out
        - can I set it up myself
        - engineer visit?
        - is it plug and play
        - the new place is already wired
    - text: Your plan normally moves with you if it is available at the new address. {move_contract_policy}
      examples:
        - does moving restart my contract
        - will my price change at the new address
        - can I keep my deal when I relocate
        - do I sign a new agreement if I move house
      follow_ups:
        - does my contract restart
        - will I pay the same
        - do I keep my plan
        - will the price go up
        - same deal?
        - does my end date change
  entity:
    - text: When you move, take {move_equipment}. Leave anything that is fixed to the wall.
      examples:
        - do I take my router when I move
        - what equipment should I bring to the new house
        - should I leave the cable box at the old place
        - will my modem work at my new address
        - what do I pack from your kit when moving
      follow_ups:
        - do I take the router
        - what do I bring
        - what about the TV box
        - should I pack the modem
        - leave the wall box?
        - do the cables come with me
  person:
    - text: Customer support arranges moves on {support_phone}, {support_hours}. Have your account number, new address and moving date ready.
      examples:
        - who do I tell that I'm moving
        - home move team phone number
        - who can chase my service transfer
        - who handles relocations
        - Comcast botched my move
        - Sky home move problem
        - Relocation Order Botched
      follow_ups:
        - who do I call
        - what's their number
        - who arranges it
        - I'd rather phone
        - support hours?
        - what should I have ready when I ring
