# A third set like 1.yaml. Model-written, after the faults that the second set showed had been mended.
any:
  "yes": ["yes", "yep, do it", "sure", "confirmed", "please do", "yeah", "that's fine", "yes go on"]
  detail: ["{new}", "erm {new}", "I'm thinking {new}", "{new}, if you would", "put {new} down", "{new} ought to do it"]
  correction:
    - "oh shoot, I meant to type {new}"
    - "that's not it, {new}"
    - "can I amend that to {new}?"
    - "actually scrap {old}, {new} it is"
    - "no sorry, make it {new} would you"
    - "I've just realised it needs to be {new}"
    - "{new} and not {old}, my fault"
    - "erm, would {new} be an option instead"
    - "change {old} to {new}"
    - "I was wrong about {old}. It's {new}"
  refusal:
    - "no, I'm going to hold fire"
    - "abandon this please"
    - "ehh I'd sooner not"
    - "I've thought better of it"
    - "nope, not today thank you"
    - "let's shelve it"
    - "I take it back, do nothing"
    - "wait no I don't want that at all"
pay:
  request: ["I wanna pay {new}", "could you take {new} off what I owe", "pay {new} on my bill", "I'd like to send {new} for my bill"]
  vague request: ["I'd like to pay a little of what I owe", "make a payment please"]
  request ruling out: ["I won't be able to do {old}, so I'd like to pay {new}", "pay {new} instead of {old}"]
  correction: ["I checked my bank and can only do {new}", "knock it to {new}", "{old} is pushing it, say {new}"]
  side question: ["remind me what the {old} was", "was my last payment {old}?", "will I be emailed a receipt?", "how come there's {old} in fees?"]
change plan:
  request: ["please switch my plan to {new}", "I want to be moved to {new}", "get me onto {new}"]
  vague request: ["change my plan", "I'm after a new plan"]
  request ruling out: ["switch my plan, just not to {old}", "I'd like to change to {new} rather than {old}"]
  correction: ["ooh, on balance {new}", "{old} isn't going to cut it, go {new}"]
  side question: ["would {old} cover a holiday in Spain?", "remind me of the price of {old}", "is there a contract with {old}?", "what's the catch with {old}"]
move visit:
  request: ["could you shift my technician visit to {new}", "move the technician to {new} please"]
  vague request: ["my technician appointment needs changing", "move my technician visit"]
  request ruling out: ["I've a hospital appointment {old}, can you move the technician to {new}", "reschedule the technician for {new}, definitely not {old}"]
  correction: ["ah, {old} I'm on jury duty, try {new}", "just seen I'm rostered {old} - {new}?", "{old} is my son's recital so {new} please"]
  side question: ["do they work {old} all year round?", "should I move my furniture first?", "is there a surcharge {old}?"]
suspend:
  request: ["I need my {new} suspended", "my {new} got lost on the train, suspend it", "suspend the {new}"]
  vague request: ["suspend a line please", "can you suspend my service, I've been robbed"]
  request ruling out: ["suspend the {new}, the {old} can stay", "I have my {old}, please suspend my {new}"]
  correction: ["oops the {old} is on the table, it's the {new} that's gone", "other one - the {new}"]
  side question: ["the {old} will be alright, won't it?", "can I text from the {old} meanwhile?", "how do I switch it back on after?"]
renew:
  request: ["renew {new} for me", "could you please renew {new}"]
  vague request: ["renew please", "I need to renew a loan"]
  request ruling out: ["renew {new} only, not {old}", "{old} I can return, but renew {new}"]
  correction: ["I only need {new}, I got through {old}"]
  side question: ["is anybody waiting for {old}?", "how overdue is {old}?", "does renewing cost anything?"]
reserve:
  request: ["reserve {new} please", "I want to put a hold on {new}"]
  vague request: ["I need to reserve a book", "place a hold for me"]
  request ruling out: ["I couldn't get into {old}, reserve {new} instead", "put a hold on {new} and not {old}"]
  correction: ["my friend has {old}, I'll take {new}"]
  side question: ["is {old} by the same person?", "how many pages is {old}?", "can my wife collect it?"]
