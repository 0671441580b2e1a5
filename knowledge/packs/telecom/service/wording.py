"""Put amounts, days and lines into words."""

from datetime import date, datetime
from decimal import Decimal

from threadline.knowledge.packs.telecom.systems.records import Line, Plan, Slot


def money(amount: Decimal) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,.2f}".removesuffix(".00")


def day(when: date) -> str:
    return f"{when:%A} {when.day} {when:%B}"


def short_day(when: date) -> str:
    return f"{when.day} {when:%B}"


def hour(when: datetime) -> str:
    minutes = f":{when.minute:02}" if when.minute else ""
    return "noon" if (when.hour, minutes) == (12, "") else f"{when.hour % 12 or 12}{minutes} {'ap'[when.hour >= 12]}m"


def hours(slot: Slot) -> str:
    return f"{hour(slot.starts)} to {hour(slot.ends)}"


def appointment(slot: Slot) -> str:
    return f"{day(slot.starts)}, {hours(slot)}"


def data(plan: Plan) -> str:
    return "unlimited data" if plan.data_gb is None else f"{plan.data_gb} GB of data"


def terms(plan: Plan) -> str:
    return f"{data(plan)} for {money(plan.price)} a month"


def named(line: Line) -> str:
    return f"{line.device} {line.number}"


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def bullets(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"- {item}" for item in items)])
