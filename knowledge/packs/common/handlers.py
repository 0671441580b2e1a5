"""Handing over to a person."""

from threadline import Call, claim, handler

# Model-written examples of what is asked about a ticket, and of what only sounds like it.
OF_A_TICKET = (
    "when will I hear back",
    "how long until they reply",
    "when will someone contact me",
    "will they email me",
    "when will they call",
    "what is my ticket number",
    "what happens to my ticket now",
    "did staff get my message",
)
OF_OTHER_THINGS = (
    "when do I have to bring it back",
    "when will the technician come",
    "when will it be fixed",
    "when do you open",
    "I want to talk to a person",
)


def _asks_after_ticket(call: Call) -> bool:
    return bool(call.ticket_status()) and call.move == "question" and call.resembles(OF_A_TICKET, OF_OTHER_THINGS)


@claim(when=_asks_after_ticket)
def ticket_asked_about(call: Call) -> str:
    return "hand_off"


@handler
def hand_off(call: Call) -> str | None:
    if call.pack.facts["take_tickets"].lower() in ("no", "false", "off"):
        return None
    if _asks_after_ticket(call):
        return call.ticket_status()
    call.say(call.written)
    return call.hand_off()
