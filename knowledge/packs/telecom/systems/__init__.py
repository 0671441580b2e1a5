"""What the handlers need from a telephone company's own systems. Public as `threadline.telecom`."""

from threadline.knowledge.packs.telecom.systems.interface import BillingSystem, RefusedError
from threadline.knowledge.packs.telecom.systems.records import (
    Account,
    Bill,
    Charge,
    Line,
    Outage,
    Payment,
    PaymentMethod,
    Plan,
    Quote,
    Slot,
    Usage,
    Visit,
)

__all__ = [
    "Account",
    "Bill",
    "BillingSystem",
    "Charge",
    "Line",
    "Outage",
    "Payment",
    "PaymentMethod",
    "Plan",
    "Quote",
    "RefusedError",
    "Slot",
    "Usage",
    "Visit",
]
