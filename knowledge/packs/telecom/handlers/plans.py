"""List, compare and change plans."""

import re
from collections.abc import Sequence
from decimal import Decimal

from threadline import Call, Option, Response, claim, english
from threadline.knowledge.packs.telecom.service.counter import Counter, Result, self_service, system_for
from threadline.knowledge.packs.telecom.service.wording import data, day, money, named, sentences, terms
from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Line, Plan

CHANGE_HERE = "Would you like to change it here?"
TAKING = re.compile(
    r"\b(take|go (with|for)|switch|change|move|put me|sign me|give me|i('d| would)? (want|like) (it|that|the))\b", re.I
)
COST_OF_CHANGING = ("is there a fee for switching plans", "what does it cost to change my plan")
SHORT = 8  # words
DOWN = "cheaper|smaller|lower|downgrade|less"
UP = "bigger|larger|higher|upgrade|more"


@claim(when=lambda call: call.focus and call.focus.name == "plan" and len(call.text.split()) <= SHORT)
def plan_referred_to(call: Call) -> str | None:
    """The router cannot know that "I'll take it" and "the last one" point to a plan."""
    if (call.confidence and call.destination not in ("telecom/plans", "telecom/change-plan")) or not call.referred(
        "plan"
    ):
        return None
    if TAKING.search(call.text) and call.move == "request" and not english.is_negated(call.text):
        return "change_plan"
    return "list_plans" if not call.confidence and call.destination == "telecom/plans" else None


@claim(when=lambda call: call.destination == "telecom/change-plan" and call.answer_type in ("MONEY", "QUANTITY"))
def plan_asked_about(call: Call) -> str | None:
    """While a change is under way, a question that names a plan is about that plan."""
    system = system_for(call)
    named_plans = system and call.move == "question" and call.referred("named", [_option(p) for p in system.plans()])
    return "list_plans" if named_plans and not call.resembles(COST_OF_CHANGING) else None


@self_service()
def list_plans(counter: Counter) -> Result:
    meant = _meant(counter)
    if len(meant) == 1:
        return _describe(counter, meant[0])
    listed = _show(counter, meant or counter.system.plans())
    return "\n".join(filter(None, [listed, counter.fact("Home internet, landline and TV are at {plans_url}.")]))


@self_service()
def compare_plans(counter: Counter) -> Result:
    meant = _meant(counter)
    if len(meant) == 1:
        return _describe(counter, meant[0])
    compared = sorted(meant or counter.system.plans(), key=lambda plan: plan.price)
    gap = ""
    if len(compared) == 2:
        gap = f"{compared[1].name} costs {money(compared[1].price - compared[0].price)} a month more."
    return (
        f"{_show(counter, compared)}\n{sentences(gap, counter.fact('Every plan includes {plans_included}.'))}".strip()
    )


@self_service()
def best_plan(counter: Counter) -> Result:
    listed = counter.call.show("plan", [_option(plan) for plan in counter.system.plans()])
    return f"{counter.call.written}\n{listed}"


@self_service()
def current_plan(counter: Counter) -> Result:
    told = []
    for line in counter.account.lines:
        on = f"on {line.plan.name}: {terms(line.plan)}" if line.plan else "prepaid"
        told.append(f"Your {named(line)} is {on}.")
        told.append(f"It moves to {line.next_plan.name} with your next bill." if line.next_plan else "")
    return Response(sentences(*told), ["Compare plans", "Change my plan"]) if told else None


@self_service()
def about_changing_plan(counter: Counter) -> Result:
    return counter.offer_unless_asked(CHANGE_HERE, _change)


@self_service(CHANGE_HERE)
def change_plan(counter: Counter) -> Result:
    return _change(counter)


def _change(counter: Counter) -> str:
    monthly = [line for line in counter.account.lines if line.plan]
    if not monthly:
        remedy = counter.fact("To move to a monthly plan, call {support_phone}.")
        raise RefusedError(sentences("Your account has no monthly plan to change.", remedy))
    line = counter.line(monthly)
    assert line.plan
    plan = _wanted(counter, line, line.plan)
    if plan == line.plan and not line.next_plan:
        return f"Your {named(line)} is already on {plan.name}."
    quote = counter.system.quote(counter.customer, line.number, plan.name)
    starts = "straight away" if quote.starts <= counter.call.today else f"on {day(quote.starts)}"
    extra = f", and adds {money(quote.extra)} to your next bill for the rest of this month" if quote.extra else ""
    key = counter.confirm(
        f"Move your {named(line)} from {line.plan.name} to {plan.name}, with {terms(plan)}?",
        f"It starts {starts}{extra}.",
    )
    reference = counter.system.change_plan(counter.customer, line.number, plan.name, key=key)
    return f"Done. Your {named(line)} moves to {plan.name} {starts}. Your reference is {reference}."


def _wanted(counter: Counter, line: Line, current: Plan) -> Plan:
    """ "Cheaper" means among the plans just compared, and otherwise than the customer's own."""
    call, offered = counter.call, counter.system.plans()
    meant = _meant(counter)
    direction = -1 if counter.wants(DOWN) else 1 if counter.wants(UP) else 0
    in_focus = call.focus is not None and call.focus.name == "plan"
    if direction and not in_focus and not any(counter.says(plan.name) for plan in offered):
        meant = [plan for plan in offered if (plan.price - current.price) * direction > 0] or []
        if not meant:
            raise RefusedError(f"{current.name} is already the {'cheapest' if direction < 0 else 'biggest'} plan.")
    others = [plan for plan in meant or offered if plan != current] or [current]
    allowed = call.allowed([_option(plan) for plan in others]) if len(meant) != 1 else []
    if len(others) == 1:
        return others[0]
    question = f"Your {named(line)} is on {current.name}. Which plan would you like?"
    chosen = call.choose("new plan", question, allowed or [_option(plan) for plan in others])
    return next(plan for plan in others if plan.name == chosen.id)


def _meant(counter: Counter) -> list[Plan]:
    offered = counter.system.plans()
    names = {option.id for option in counter.call.referred("plan", [_option(plan) for plan in offered])}
    return [plan for plan in offered if plan.name in names]


def _show(counter: Counter, shown: Sequence[Plan]) -> str:
    listed = counter.call.show("plan", [_option(plan) for plan in shown])
    own = _own(counter)
    return "\n".join(filter(None, ["Mobile plans:", listed, f"You are on {own.name}." if own else ""]))


def _describe(counter: Counter, plan: Plan) -> Result:
    counter.call.focus_on("plan", _option(plan))
    text, own = f"{plan.name} gives you {terms(plan)}.", _own(counter)
    if own == plan:
        return f"{text} It is your current plan."
    gap = plan.price - own.price if own else Decimal(0)
    beside = (
        own and gap and f"That is {money(abs(gap))} {'more' if gap > 0 else 'less'} than {own.name}, your current plan."
    )
    return Response(sentences(text, beside or None), [f"Switch me to {plan.name}"])


def _own(counter: Counter) -> Plan | None:
    """The customer's plan, if they are signed in and have just one."""
    own = {line.plan for line in counter.account.lines if line.plan} if counter.call.signed_in else set()
    return own.pop() if len(own) == 1 else None


def _option(plan: Plan) -> Option:
    return Option(plan.name, f"{plan.name}: {terms(plan)}", float(plan.price), (plan.name, data(plan)))
