"""Handing over to a person."""

from engine.handlers import Call, handler


@handler
def hand_off(call: Call) -> str | None:
    if call.pack.facts["take_tickets"].lower() in ("no", "false", "off"):
        return None
    call.say(call.written)
    return call.hand_off()
