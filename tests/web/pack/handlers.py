from typing import Annotated

from threadline import Ask, Call, Secret, handler


@handler
def open_locker(call: Call, pin: Annotated[Secret, Ask("What is your PIN?")]) -> str:
    return "Your locker is open." if pin == "731942" else "That is the wrong PIN."
