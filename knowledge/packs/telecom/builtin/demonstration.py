"""Demonstration accounts and an outage, all made up, with dates that are counted from today."""

from dataclasses import asdict, dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from threadline import hash_pin
from threadline.knowledge.packs.telecom.builtin import rules, tables
from threadline.knowledge.packs.telecom.systems.records import Bill, Charge, Outage

FRESH_FOR = timedelta(hours=24)
BILL_AGE = timedelta(9)
CLEAR_AREA, OUTAGE_AREA = "55501", "55502"


@dataclass(frozen=True)
class Sample:
    number: str
    pin: str
    area: str
    lines: tuple[dict[str, Any], ...]
    methods: tuple[str, ...]
    bills: tuple[tuple[Charge, ...], ...] = ()  # the latest first, before tax
    autopay: bool = False
    paperless: bool = True
    visit: str = ""  # what a booked technician is to look at


def _plan(name: str) -> Charge:
    return Charge(f"{name} plan", rules.PLANS[name].price)


HOME = (Charge("Home internet", Decimal(45)), Charge("Router rental", Decimal(10)))
PAPER = Charge("Paper bill", Decimal(2))
OFFER = Charge("Welcome discount", Decimal(-10), "a 12-month offer")
TRAVEL = Charge("Travel pass", Decimal(15), "3 days in Canada")
FAMILY = (_plan("Unlimited"), _plan("Starter"), *HOME, Charge("Autopay discount", Decimal(-5)))
USUAL = ["caller-id", "voicemail"]

SAMPLES = {
    "single": Sample(
        number="5550001001",
        pin="246810",
        area=CLEAR_AREA,
        lines=(
            {"number": "555-0101", "plan": "Plus", "features": USUAL, "data_gb": 7.4, "minutes": 212, "texts": 96},
            {"number": "555-0102", "device": "tablet", "credit": Decimal("6.50"), "data_gb": 0.8},
        ),
        methods=("Visa ending 4242",),
        bills=((_plan("Plus"), *HOME, PAPER, TRAVEL), *[(_plan("Plus"), *HOME, PAPER, OFFER)] * 2),
        paperless=False,
    ),
    "family": Sample(
        number="5550001002",
        pin="135790",
        area=OUTAGE_AREA,
        lines=(
            {"number": "555-0111", "plan": "Unlimited", "features": USUAL, "data_gb": 31.2, "minutes": 540, "texts": 8},
            {
                "number": "555-0112",
                "plan": "Starter",
                "features": ["call-waiting"],
                "data_gb": 5.0,
                "minutes": 35,
                "texts": 410,
            },
        ),
        methods=("Mastercard ending 4444", "bank account ending 6789"),
        bills=(FAMILY, FAMILY),
        autopay=True,
        visit="a crackling line",
    ),
    "prepaid": Sample(
        number="5550001003",
        pin="112358",
        area=CLEAR_AREA,
        lines=({"number": "555-0121", "credit": Decimal("3.20"), "data_gb": 0.4, "minutes": 18, "texts": 25},),
        methods=("Visa ending 1881",),
    ),
}


def outages(area: str, now: datetime) -> list[Outage]:
    if area != OUTAGE_AREA:
        return []
    expected = now.replace(minute=0, second=0, microsecond=0) + timedelta(hours=3)
    return [Outage("Sampleford", "internet", "a cable cut during roadworks", expected)]


def is_fresh(connection: sa.Connection, account: str, now: datetime) -> bool:
    since = connection.scalar(sa.select(tables.accounts.c.demonstration_since).filter_by(id=account))
    return since is not None and abs(now - since) < FRESH_FOR


def start_afresh(connection: sa.Connection, account: str, now: datetime) -> None:
    sample, issued = SAMPLES[account], now.date() - BILL_AGE
    bills = [_bill(issued - age * rules.BILLING_MONTH, charges) for age, charges in enumerate(sample.bills)]

    def add(table: sa.Table, **row: Any) -> None:
        connection.execute(table.insert().values(account=account, **row))

    connection.execute(tables.accounts.delete().filter_by(id=account))
    connection.execute(
        tables.accounts.insert().values(
            id=account,
            number=sample.number,
            pin_hash=hash_pin(sample.pin),
            area=sample.area,
            balance=bills[0].total if bills else Decimal(0),
            due=issued + timedelta(rules.DAYS_TO_PAY) if bills else None,
            next_bill=issued + rules.BILLING_MONTH,
            autopay=f"{account}-0" if sample.autopay else None,
            paperless=sample.paperless,
            demonstration_since=now,
        )
    )
    for line in sample.lines:
        add(tables.lines, **line)
    for i, label in enumerate(sample.methods):
        add(tables.methods, id=f"{account}-{i}", label=label)
    for bill in bills:
        for charge in bill.charges:
            add(tables.charges, issued=bill.issued, **asdict(charge))
    for bill in reversed(bills[1:]):
        day = bill.issued + timedelta(rules.DAYS_TO_PAY)
        add(tables.payments, day=day, amount=bill.total, method=sample.methods[0], reference=f"DEMO-{day:%m%d}")
    if sample.visit:
        taken = set(connection.scalars(sa.select(tables.visits.c.starts)))
        starts = next(slot.starts for slot in rules.working_slots(now.date())[5:] if slot.starts not in taken)
        add(tables.visits, reference=f"DEMO-{starts:%m%d%H}", starts=starts, problem=sample.visit)


def _bill(issued: date, charges: tuple[Charge, ...]) -> Bill:
    tax = (Bill(issued, charges).total * rules.TAX).quantize(rules.CENT)
    return Bill(issued, (*charges, Charge("Taxes and fees", tax)))
