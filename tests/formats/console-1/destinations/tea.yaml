examples: is there tea
answers: Tea is {price}, on the {floor} floor.
