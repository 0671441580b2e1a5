"""The kinds of detail, and the Python type of each."""

from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from typing import Any, NewType

Email = NewType("Email", str)
Phone = NewType("Phone", str)
Secret = NewType("Secret", str)

CHOICE, CHOICES, CONFIRMATION, CONTACT = "choice", "choices", "confirmation", "contact"
REVISION = "revision"  # asked in place of a confirmation that the user has found fault with
ACCOUNT_NUMBER, PIN = "account number", "pin"
HIDDEN = ("secret", ACCOUNT_NUMBER, PIN)  # never kept or shown

KINDS: dict[Any, str] = {
    str: "text",
    int: "count",
    float: "number",
    Decimal: "money",
    date: "date",
    time: "time",
    bool: "yesno",
    Email: "email",
    Phone: "phone",
    Secret: "secret",
}
_TYPED: dict[str, Callable[[str], Any]] = {
    "count": int,
    "number": float,
    "money": Decimal,
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "yesno": "yes".__eq__,
}


def typed(kind: str, value: str) -> Any:
    return _TYPED.get(kind, str)(value)
