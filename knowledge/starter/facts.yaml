# Answers use a fact as {name}. These values are made up: replace them with your own.
opening_hours: 9 am to 5 pm
address: 1 Example Street
email: help@example.org
room_price: $10 an hour

# Completes "I can help with ...".
scope: our opening hours, how to find us and meeting rooms
# Said when someone asks for a person, or the bot cannot help.
contact: You can write to us at {email}.
