"""Suspend a line, and restore it."""

from threadline import Call, Option, Response, claim, english
from threadline.knowledge.packs.telecom.service.counter import DO_IT, Counter, Result, self_service
from threadline.knowledge.packs.telecom.service.wording import named, sentences

SUSPEND = "Shall I suspend the line for you now?"
RESTORE = "Restore my line"
# Model-written examples of what only the account's state explains.
FOUND = (
    "I found it",
    "found my phone",
    "it turned up",
    "I got it back",
    "it was in the car all along",
    "never mind, I have it",
)
OF_STATUS = (
    "is my line suspended",
    "is the phone still blocked",
    "has my tablet been suspended",
    "is my line active again",
)
OF_RULES = (
    "how long can a line stay suspended",
    "do I pay while it is suspended",
    "how do I suspend my line",
    "is my phone locked to your network",
)


@claim(when=lambda call: call.focus and call.focus.name == "suspension" and call.move != "question")
def found_again(call: Call) -> str | None:
    return "restore_line" if call.resembles(FOUND, rather_than=("thanks", "I can't find it", "I lost it")) else None


@claim(when=lambda call: call.answer_type == "YESNO" and (call.signed_in or call.destination == "telecom/lost-phone"))
def status_asked(call: Call) -> str | None:
    return "about_lost_phone" if _asks_status(call) else None


def _asks_status(call: Call) -> bool:
    named_state = {"suspend", "block", "bar", "frozen", "activ", "restor"}.intersection(english.keywords(call.text))
    return bool(named_state) and call.move == "question" and call.resembles(OF_STATUS, rather_than=OF_RULES)


def suspensions(counter: Counter) -> str:
    """A sentence for each line that is suspended."""
    return sentences(*(f"Your {named(line)} is suspended." for line in counter.account.lines if line.suspended))


@self_service()
def about_lost_phone(counter: Counter) -> Result:
    if counter.call.answer_type == "YESNO" and _asks_status(counter.call):
        stopped = suspensions(counter)
        return Response(stopped, [RESTORE]) if stopped else "None of your lines is suspended."
    return counter.offer(SUSPEND, _suspend)


@self_service(SUSPEND)
def suspend_line(counter: Counter) -> Result:
    if not counter.call.signed_in:
        counter.call.say(counter.fact("I can suspend the line here, or you can call {lost_phone_line}."))
    return _suspend(counter)


def _suspend(counter: Counter) -> str:
    if not counter.account.lines:
        return "There is no line on your account."
    line = counter.line(counter.account.lines, "Which one is missing?")
    if line.suspended:
        return f"Your {named(line)} is already suspended."
    key = counter.confirm(
        f"Suspend your {named(line)}?", "That stops its calls, texts and data, and you keep the number."
    )
    reference = counter.system.set_suspended(counter.customer, line.number, True, key=key)
    counter.call.focus_on("suspension", Option(line.number, named(line)))
    advice = "If it turns up, tell me and I will restore it. If it was stolen, tell the police."
    return f"Your {named(line)} is now suspended. Your reference is {reference}. {advice}"


@self_service(DO_IT)
def restore_line(counter: Counter) -> Result:
    suspended = [line for line in counter.account.lines if line.suspended]
    if not suspended:
        return "None of your lines is suspended."
    line = counter.line(suspended)
    key = counter.confirm(f"Restore service on your {named(line)}?")
    counter.system.set_suspended(counter.customer, line.number, False, key=key)
    wait = counter.fact("Restart it, and service should return {lost_restore_time}.")
    return sentences(f"Your {named(line)} is restored.", wait)
