examples: [when is the pool open, is the swimming pool open on Sunday, what time does the pool close, can I swim today, pool hours, is there a swimming pool]
answers: The pool is open from 7 am to 9 pm.
