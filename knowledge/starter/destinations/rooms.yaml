title: Meeting rooms
examples:
  - can I book a meeting room
  - I need a space for a group of six
  - room hire
  - how much is a meeting room
  - where are the meeting rooms
  - how do I reserve a room for a workshop
# One answer for each kind of question, so that "how much?" and "where?" work as follow-ups. The first is the default.
answers:
  instruction: To book a meeting room, write to {email} with the day and the number of people.
  money: A meeting room costs {room_price}.
  location: The meeting rooms are on the first floor.
  period: You can keep a room for up to three hours.
