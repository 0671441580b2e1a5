"""Suspend a line, and restore it."""

from engine.handlers.call import Result
from knowledge.packs.telecom.service.counter import DO_IT, Counter, self_service
from knowledge.packs.telecom.service.wording import named, sentences

SUSPEND = "Shall I suspend the line for you now?"


@self_service()
def about_lost_phone(counter: Counter) -> Result:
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
