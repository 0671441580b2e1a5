examples: [where can I park, is there a car park, where do I leave my car, do you have parking, parking, where is the garage]
answers: The garage is under the hotel.
