# What stands for a name in braces in these lessons. Model-written.
value: ["{day}", "{day}", "{amount}", "{amount}", "{option}", "{option}", "{title}", "{time}", "the {thing}", "{count}"]
day: [Monday, tuesday, Wednesday, thursday, Friday, saturday, Sunday, tomorrow, next Friday, the 12th, 4 July, March 3rd,
  monday morning, Tuesday afternoon, wednesday evening, Thursday morning, friday afternoon, Saturday morning, next week,
  the afternoon, the morning, this weekend]
time: [3pm, "10:30", noon, half past two, 9 am, six o'clock, "4", the evening]
amount: [$10, $25, $30, "$12.50", $75, $100, £40, 50 dollars, ten dollars, twenty five bucks, seventy dollars, "55", "$0.75", "$1.05", "$119.20", "18 euros"]
count: ["2", "3", four, "6", ten, two]
nth: [first, second, third, last, 2nd]
option: [Basic, premium, the Family plan, Gold, the silver package, the standard one, Max, lite, the Essentials plan, large, small,
  the blue one, the deluxe room, express delivery, the Visa, my bank account, the annual pass, Plus, the big plan, economy]
thing: [phone, tablet, mobile, laptop, landline, iPad, watch, router, work phone, other line, card]
title: [Beloved, The Hobbit, Jane Eyre, Dune, Ulysses, Brave New World, Rebecca, The Secret Garden, Hard Times, Walden, Kim,
  Silas Marner, the atlas, Catch-22, Anna Karenina, the chemistry textbook, A Room with a View, Ivanhoe]
name: [Sam, Priya Nair, jo, Alex Chen, Maria, Tom O'Neill, Dr Okafor, lee, Fatima, John Smith]
email: [sam@example.org, j.doe@example.com, kim99@example.net]
order: [booking, payment, order, room, table, reservation, change, request, delivery, renewal, transfer]
do: [pay my bill, "pay {amount}", "pay {amount} on my account", make a payment, settle the balance, top up, "top up {amount}",
  change my plan, "switch to {option}", upgrade, "suspend my {thing}", "block the {thing}", restore my line, turn on autopay,
  turn off autopay, switch off voicemail, turn off call waiting, add caller ID, remove call forwarding, go paperless,
  book a technician, "move my appointment to {day}", reschedule the visit, cancel the visit, cancel my hold, "renew {title}",
  renew my books, extend the loan, "reserve {title}", "place a hold on {title}", "book a room for {day}", book a table,
  order a new card, subscribe to the newsletter, close my account, update my address, send a ticket, talk to someone,
  buy a ticket, arrange a collection]
