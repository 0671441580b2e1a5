"""What a billing system tells the bot. Times are the company's local ones, without a zone."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal


@dataclass(frozen=True)
class Plan:
    name: str
    price: Decimal  # a month
    data_gb: int | None  # None is unlimited.


@dataclass(frozen=True)
class Line:
    number: str
    device: str = "phone"  # or "tablet" or "landline"
    plan: Plan | None = None  # A prepaid line has none,
    credit: Decimal | None = None  # and only a prepaid line has this.
    next_plan: Plan | None = None  # which starts with the next bill
    features: frozenset[str] = frozenset()  # those that are on, by the names of their destinations
    suspended: bool = False


@dataclass(frozen=True)
class PaymentMethod:
    id: str
    label: str  # safe to show, as in "Visa ending 4242"


@dataclass(frozen=True)
class Account:
    area: str  # the postal code of the service address
    balance: Decimal  # owed; negative when in credit
    due: date | None
    lines: tuple[Line, ...]
    methods: tuple[PaymentMethod, ...] = ()  # the usual one first
    autopay: PaymentMethod | None = None
    paperless: bool = False


@dataclass(frozen=True)
class Charge:
    label: str  # the same from month to month, so that bills can be compared
    amount: Decimal
    note: str = ""


@dataclass(frozen=True)
class Bill:
    issued: date
    charges: tuple[Charge, ...]

    @property
    def total(self) -> Decimal:
        return sum((charge.amount for charge in self.charges), Decimal(0))


@dataclass(frozen=True)
class Payment:
    day: date
    amount: Decimal
    method: str
    reference: str


@dataclass(frozen=True)
class Usage:
    data_gb: float
    minutes: int
    texts: int
    resets: date


@dataclass(frozen=True)
class Quote:
    """What a change of plan would mean."""

    starts: date
    extra: Decimal  # for the rest of this billing month, on the next bill


@dataclass(frozen=True)
class Outage:
    place: str
    service: str  # "internet" or "phone"
    cause: str = ""
    expected: datetime | None = None  # when service should be back


@dataclass(frozen=True)
class Slot:
    starts: datetime
    ends: datetime


@dataclass(frozen=True)
class Visit:
    reference: str
    slot: Slot
    problem: str
