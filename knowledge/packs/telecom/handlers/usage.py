"""Data, minutes and texts used."""

from threadline.knowledge.packs.telecom.service.counter import LOOK, Counter, Result, self_service
from threadline.knowledge.packs.telecom.service.wording import day, named
from threadline.knowledge.packs.telecom.systems.records import Line, Usage


@self_service()
def about_usage(counter: Counter) -> Result:
    return counter.offer_unless_asked(LOOK, _usage)


@self_service(LOOK)
def tell_usage(counter: Counter) -> Result:
    return _usage(counter)


def _usage(counter: Counter) -> str | None:
    used = _usages(counter)
    told = [_used(line, amounts) for line, amounts in used.items()]
    return "\n".join([*told, _reset(used)]).strip() or None


@self_service()
def allowance_reset(counter: Counter) -> Result:
    return (counter.call.signed_in and _reset(_usages(counter))) or None


def _usages(counter: Counter) -> dict[Line, Usage]:
    return {line: counter.system.usage(counter.customer, line.number) for line in counter.account.lines}


def _used(line: Line, used: Usage) -> str:
    allowance = line.plan and line.plan.data_gb
    data = f"{used.data_gb:g} GB of data"
    if allowance:
        left = round(allowance - used.data_gb, 2)
        data = f"{used.data_gb:g} GB of its {allowance} GB of data ({f'{left:g} GB' if left > 0 else 'none'} left)"
    calls = f", {used.minutes:,} minutes and {used.texts:,} texts" if line.device != "tablet" else ""
    return f"Your {named(line)} has used {data}{calls} this month."


def _reset(used: dict[Line, Usage]) -> str:
    return next((f"Your allowance resets on {day(usage.resets)}." for line, usage in used.items() if line.plan), "")
