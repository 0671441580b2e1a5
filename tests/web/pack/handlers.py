from typing import Annotated

from threadline import Account, Ask, Call, Secret, handler, sign_in


@handler
def open_locker(call: Call, pin: Annotated[Secret, Ask("What is your PIN?")]) -> str:
    return "Your locker is open." if pin == "731942" else "That is the wrong PIN."


@handler
def pay(call: Call) -> str:
    call.confirm("Pay $3 now?")
    return "Paid."


@sign_in(number="card number", pattern=r"6\d{7}")
def verify(call: Call, number: str, pin: str) -> Account | None:
    return Account("reader") if (number, pin) == ("60012345", "731942") else None


@handler
def loans(call: Call) -> str:
    call.account()
    return "You have borrowed Persuasion."
