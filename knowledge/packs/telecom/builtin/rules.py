"""The demonstration company's prices and rules. Tests hold them to the pack's facts."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal

from threadline.knowledge.packs.telecom.systems.interface import RefusedError
from threadline.knowledge.packs.telecom.systems.records import Plan, Quote, Slot

PLANS = {
    plan.name: plan
    for plan in (Plan("Starter", Decimal(25), 5), Plan("Plus", Decimal(40), 20), Plan("Unlimited", Decimal(60), None))
}
FEATURES = ("call-forwarding", "call-blocking", "caller-id", "call-waiting", "voicemail")
LEAST_TOP_UP, MOST_TOP_UP = Decimal(10), Decimal(200)
DAYS_TO_PAY = 21
BILLING_MONTH = timedelta(30)
TAX = Decimal("0.12")
CENT = Decimal("0.01")
SLOT_STARTS = (time(8), time(14))
SLOT_LENGTH = timedelta(hours=4)
BOOKING_DAYS = 14
SUNDAY = 6


def slot_at(starts: datetime) -> Slot:
    return Slot(starts, starts + SLOT_LENGTH)


def working_slots(today: date) -> list[Slot]:
    days = (today + timedelta(ahead) for ahead in range(1, BOOKING_DAYS + 1))
    return [slot_at(datetime.combine(day, start)) for day in days if day.weekday() != SUNDAY for start in SLOT_STARTS]


def quote(old: str | None, new: str, today: date, next_bill: date) -> Quote:
    """A bigger plan starts at once, and a smaller one with the next bill."""
    if old is None:
        raise RefusedError("A prepaid line has no plan to change.")
    if new not in PLANS or new == old:
        raise RefusedError(f"That line can't move to {new}.")
    rise = PLANS[new].price - PLANS[old].price
    if rise < 0:
        return Quote(next_bill, Decimal(0))
    return Quote(today, (rise * (next_bill - today).days / BILLING_MONTH.days).quantize(CENT))
