# What the simulated customer says. Model-written, apart from the move classifier's lessons: a test holds that no
# sentence stands in both. {new} is what the customer wants, and {old} is something else of the same kind.
any:
  "yes": ["yes", "Yes please", "yep", "sure", "yes, go ahead", "that's right", "confirm", "yeah"]
  detail: ["{new}", "{new} please", "um, {new} I think", "let's go with {new}", "{new}, thanks", "I was thinking {new}"]
  correction:
    - "whoops, I should have said {new}"
    - "hmm no, {new} would be better"
    - "sorry, not {old}, {new}"
    - "{new} rather than {old}"
    - "can that be {new} instead?"
    - "hang on, I've changed my mind, {new} please"
    - "no no no, {new}"
    - "my mistake - it's {new} I'm after"
    - "yes but {new}, not {old}"
    - "scratch that, go with {new}"
  refusal:
    - "no, leave things as they are"
    - "on reflection I'll skip it"
    - "nah forget I asked"
    - "I don't think I want to after all"
    - "stop, don't go through with it"
    - "no thank you, not at the moment"
    - "I'd better check with my partner first, so no"
    - "cancle that"
pay:
  request: ["I'd like to pay {new}", "pay {new} off my bill", "can I put {new} towards my bill", "take a payment of {new} please"]
  vague request: ["I want to pay some of my bill", "I need to make a payment", "can I pay a bit of my balance"]
  request ruling out: ["I can't manage {old} but I can pay {new}", "pay {new}, not {old}", "{old} is too much for me, let me pay {new} on my bill"]
  correction: ["I haven't got {old}, could you take {new}?", "make the payment {new}", "{old} is more than I can afford, do {new}"]
  side question: ["what's the {old} on my bill for?", "would {old} be enough to avoid a late fee?", "when does it have to be paid by?", "is there a charge for paying by card?", "why was last month {old} cheaper?"]
change plan:
  request: ["switch me to {new}", "I want to move onto {new}", "change my plan to {new} please", "can you put me on {new}"]
  vague request: ["I'd like a different plan", "I need to change my plan"]
  request ruling out: ["change my plan to anything except {old}", "I don't want {old}, switch me to {new}", "move me to {new} and not {old}"]
  correction: ["thinking about it I'd prefer {new}", "{old} won't suit me, give me {new}"]
  side question: ["how much does {old} cost?", "how much data comes with {old}?", "could I go to {old} later on?", "when would the change start?", "is {old} any good for streaming?"]
move visit:
  request: ["move my technician visit to {new}", "can the engineer come {new} instead", "please reschedule my appointment for {new}"]
  vague request: ["I need to reschedule the technician", "can I move my technician appointment"]
  request ruling out: ["I'm out on {old}, so move my technician to {new}", "reschedule my technician visit, not {old} but {new}"]
  correction: ["I've got the dentist {old}, is {new} possible?", "{old} is no good after all, how about {new}", "I won't be in {old}. {new} works"]
  side question: ["does someone have to be home?", "would it cost more on {old}?", "how long does a visit take?", "is your shop open {old}?"]
suspend:
  request: ["suspend my {new}", "my {new} was stolen, please block it", "I can't find my {new}, suspend the line"]
  vague request: ["suspend my line", "I need to freeze a line, something's gone missing"]
  request ruling out: ["suspend my {new} but not my {old}", "don't touch the {old}, just suspend the {new}"]
  correction: ["wrong one, it's the {new} that's missing", "I've still got the {old}, it's the {new} that went"]
  side question: ["will my {old} keep working?", "does this affect the {old} as well?", "can I undo it later?", "and the {old}, does that stay on?"]
renew:
  request: ["renew {new}", "please extend my loan of {new}", "I'd like to renew {new}"]
  vague request: ["I want to renew a book", "renew one of my loans"]
  request ruling out: ["renew {new} but not {old}", "I've finished {old}, just renew {new}"]
  correction: ["I'm done with {old}, it's {new} I need longer"]
  side question: ["when is {old} due?", "how many times can I renew?", "what are the fines if {old} is late?", "and when do they all have to be back?"]
reserve:
  request: ["reserve {new}", "put a hold on {new} for me", "I'd like to reserve {new}"]
  vague request: ["I want to place a hold", "reserve a book for me"]
  request ruling out: ["reserve {new}, not {old}", "I've already read {old}, so reserve {new}"]
  correction: ["I've read {old}, make it {new}"]
  side question: ["who wrote {old}?", "is {old} available?", "how long do you keep a hold for?", "where do I pick it up?"]
