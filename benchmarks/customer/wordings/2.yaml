# A second set like 1.yaml. Model-written, after the classifier and the rules had been built on the first.
any:
  "yes": ["yes", "yes thank you", "yup", "correct", "go ahead", "absolutely", "sure thing", "y"]
  detail: ["{new}", "oh, {new}", "{new} if that's possible", "I'd go for {new}", "it would be {new}", "well, {new} I suppose"]
  correction:
    - "argh, I put the wrong thing. {new}"
    - "could you switch that over to {new}"
    - "no - {new}"
    - "I've had a think and {new} is what I want"
    - "please replace {old} with {new}"
    - "nope, should've been {new}"
    - "sorry to be a pain but can we go with {new}"
    - "{old} was a slip, I need {new}"
    - "wait!! {new}"
    - "ok but with {new} in place of {old}"
  refusal:
    - "hmm, best not"
    - "do you know what, I'll leave it till next week"
    - "please don't"
    - "I've got cold feet"
    - "no no, undo all that"
    - "not going to bother, ta"
    - "that's a no from me"
    - "let me discuss it at home and come back"
pay:
  request: ["please charge {new} to my card for the bill", "I want to make a payment of {new}", "pay {new}", "let me pay {new} toward my balance"]
  vague request: ["I'd like to make a partial payment", "let me pay something towards the bill", "time to pay my bill"]
  request ruling out: ["I said I'd pay {old} but that's not happening, I'll pay {new}", "I'd like to pay {new} rather than {old}", "there's no way I can find {old}. Pay {new} please"]
  correction: ["rent is due so only {new}", "up it to {new}", "{old} would empty my account, {new} is safer"]
  side question: ["did I get charged {old} for roaming?", "if I paid {old} what would be left?", "how soon does a payment show up?", "is the late fee {old}?", "any idea what that {old} line is?"]
change plan:
  request: ["I'd like to go onto {new}", "please change me over to {new}", "swap my plan for {new}", "move me to {new}"]
  vague request: ["can I switch plans", "I want to change plan"]
  request ruling out: ["change my plan, any but {old}", "{old} is not what I need, change my plan to {new}", "instead of {old} switch me to {new}"]
  correction: ["my daughter says I should get {new}", "{old} looks wrong for me, {new} then"]
  side question: ["what's the monthly price on {old}?", "does {old} let me tether?", "do most people pick {old}?", "is there a penalty for switching?", "and {old}, how many gigs is that"]
move visit:
  request: ["change my technician appointment to {new}", "I need the technician visit moved to {new}", "rebook my engineer for {new}"]
  vague request: ["I have to change my technician's visit", "reschedule my repair appointment"]
  request ruling out: ["move the technician visit to {new} because {old} I'm at my sister's", "{old} is impossible, please move my technician to {new}"]
  correction: ["my shift got moved to {old}, so {new}", "the kids have swimming {old}. Could it be {new}?", "oh dear, nobody's home {old}, put {new}"]
  side question: ["will they ring before coming?", "is the call centre open {old}?", "do I pay for the visit?", "would the same engineer be on {old}?"]
suspend:
  request: ["please suspend the {new}", "someone pinched my {new}, suspend it", "block my lost {new}"]
  vague request: ["I need a line suspended", "please suspend service, it's been stolen"]
  request ruling out: ["my {old} is ok, suspend only the {new}", "suspend the {new} and leave the {old} running"]
  correction: ["the {old} is in my pocket, I lost the {new}", "not the {old}! the {new}"]
  side question: ["I can carry on using the {old}, can't I?", "is my {old} going to lose data too?", "do I still get billed?", "what becomes of the {old}?"]
renew:
  request: ["can you renew {new}", "I need to renew {new} please", "extend {new}"]
  vague request: ["I'd like to renew something", "can I renew my books"]
  request ruling out: ["renew {new}, {old} is going back tomorrow", "I don't need {old} any longer but please renew {new}"]
  correction: ["{old} is ready to return, {new} is the one"]
  side question: ["has {old} been renewed before?", "how long does a renewal last?", "what date is {old} due back?", "am I late on any of them?"]
reserve:
  request: ["can you reserve {new} for me", "place a hold on {new}", "please reserve {new}"]
  vague request: ["I'd like to reserve a book", "can I put something on hold"]
  request ruling out: ["reserve {new} rather than {old}", "my book club dropped {old}, so please reserve {new}"]
  correction: ["turns out I own {old}. {new} please"]
  side question: ["when did {old} come out?", "have you got {old} as well?", "is it free to reserve?", "how will I know it's ready?"]
