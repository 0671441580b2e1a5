"""Verify the customer."""

from threadline import Account, Call, files, sign_in
from threadline.knowledge.packs.telecom.service.counter import is_demonstration, system_for


def hint(call: Call) -> str:
    if not is_demonstration(call):
        return files.fill("It is {account_number_place}.", call.pack.facts)
    from threadline.knowledge.packs.telecom.builtin.demonstration import SAMPLES

    sample = SAMPLES["single"]
    return f"To try a demonstration account, use {sample.number} with PIN {sample.pin}."


@sign_in(number="account number", pattern=r"\d{10}", hint=hint, handler="tell_balance")
def verify(call: Call, number: str, pin: str) -> Account | None:
    system = system_for(call)
    account = system and system.verify(number, pin)
    return Account(account) if account else None
