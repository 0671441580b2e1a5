"""Plain commands. Their verb tells the task, where sentence vectors hear mostly the subject."""

import re

from threadline import Call, claim, english

LONGEST = 12  # words
OPENING = (
    r"(?:(?:ok|okay|so|now|and|hi|hello|yes|then|actually|please|just|also) )*"
    r"(?:(?:can|could|will|would) (?:you|u|i|we) "
    r"|(?:i want|i'd like|i would like|i need|i wanna)(?: to)? |let me |let's )?"
    r"(?:please |just )?"
)
ITS = r"(?:(?:my|the|this|that|an?|our) )?"
END = r"(?: (?:please|now|today|thanks|for me|in full))*$"
AMOUNT = r"\d[\d ]*(?: dollars| bucks)?"
SEE = r"(?:check|show(?: me)?|tell me|see|view|get|give me|look up)"
VISIT = (
    rf"{ITS}(?:(?:technician|tech|engineer)(?:'s)?(?: visit| appointment)?|(?:repair |service )(?:visit|appointment))"
)
COMMANDS = {
    "tell_balance": rf"{SEE} {ITS}(?:current |account )*balance{END}",
    "tell_usage": rf"{SEE} {ITS}(?:current |data )*usage{END}",
    "bill_charges": rf"(?:explain|itemi[sz]e|break down|go through|show(?: me)?) my (?:latest |current )?bill{END}",
    "pay": rf"(?:pay|settle)(?: off)? (?:{ITS}(?:whole |full )?(?:bill|balance)|it(?: off)?"
    rf"|(?:{AMOUNT}(?: or {AMOUNT})?|part|some|half|a bit)"
    rf"(?: (?:of|off|on|towards?) (?:it|that|{ITS}(?:bill|balance)))?)(?: on)?{END}",
    "payments": rf"(?:but )?i(?:'ve| have)? (?:already |just )?paid(?: {ITS}bill| it| that)?(?: already)?{END}",
    "top_up": rf"(?:top ?up|recharge|refill) (?:by |with )?{AMOUNT}{END}",
    "list_plans": rf"(?:{SEE}|list) (?:all )?(?:the |your )?(?:mobile )?plans{END}",
    "change_plan": rf"(?:change|switch|upgrade|downgrade) {ITS}plans?{END}",
    "suspend_line": rf"(?:suspend|freeze) {ITS}(?:line|phone|sim|number){END}",
    "check_outage": rf"(?:is there|are there|check for) (?:an? |any )?(?:service |network )?outages?{END}",
    "next_visit": rf"when(?: is|'s) {VISIT}(?: coming| due)?{END}",
    "book_visit": rf"(?:book|schedule|arrange|send)(?: me)? {VISIT}\b",
    "move_visit": rf"(?:move|change|reschedule|rebook|postpone) {VISIT}\b",
    "cancel_visit": rf"(?:cancel|call off) {VISIT}{END}",
}
PATTERNS = {name: re.compile(OPENING + command) for name, command in COMMANDS.items()}
MOVE_TO = re.compile(
    rf"{OPENING}(?:change|switch|move|put|upgrade|downgrade)(?: me| my plan)? (?:to|on|onto) {ITS}(\w+)"
)


def commanded(call: Call) -> str | None:
    """By the message's last clause, since one before it mostly gives the reason."""
    spans = english.clauses(call.text)
    if (
        not spans
        or not call.destination.startswith(f"{call.pack.name}/")
        or len(english.words(call.text)) > 2 * LONGEST
    ):
        return None
    last = call.text[slice(*spans[-1])]
    wordings = [" ".join(english.words(text)) for text in (call.text, last, english.without_moments(last))]
    plan_names = re.findall(r"\b[A-Z][a-z]+\b", call.pack.facts.get("plans_summary", ""))
    for said in dict.fromkeys(said for said in wordings if said.count(" ") < LONGEST):
        if (moved := MOVE_TO.match(said)) and moved[1].title() in plan_names:
            return "change_plan"
        if name := next((name for name, pattern in PATTERNS.items() if pattern.match(said)), None):
            return name
    return None


@claim(when=commanded)
def command(call: Call) -> str | None:
    return commanded(call)
