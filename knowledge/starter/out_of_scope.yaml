# Messages that the bot should decline, though they sound close to its work.
- when does the supermarket close
- book me a hotel room in Paris
- where is the nearest petrol station
