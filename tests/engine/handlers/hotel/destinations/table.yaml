examples: [book a table, I want to reserve a table for dinner, can I get a table in the restaurant, book a table for two on Friday, table reservation please, I'd like a table for tomorrow]
answers:
  instruction: {text: Tables are booked at reception., handler: book_table}
