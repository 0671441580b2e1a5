from datetime import date
from decimal import Decimal
from typing import Annotated

import sqlalchemy as sa

from threadline import Account, Ask, Call, Option, Secret, check_pin, claim, handler, hash_pin, setup, sign_in
from threadline.engine.storage.database import Schema

tables = sa.MetaData()
deeds = sa.Table("deeds", tables, sa.Column("what", sa.Text), sa.Column("key", sa.Text))
SCHEMA = Schema("deeds", [tables.create_all])
GUESTS = {"70001111": ("ann", hash_pin("4821")), "70002222": ("bob", hash_pin("9035"))}
TREATMENTS = [Option("m", "Hot stone massage", 80), Option("f", "Facial", 45), Option("z", "Zorvex wrap", 60)]


@setup
def hooks(pack):
    """Tests put functions here to make a step fail or hang."""
    return {}


def do(call, what, key):
    with call.pack.database.write(SCHEMA) as connection:
        connection.execute(deeds.insert().values(what=what, key=key))
        hooks(call).get("write", lambda key: None)(key)
        connection.execute(deeds.insert().values(what="receipt", key=key))


@sign_in(number="guest number", pattern=r"7\d{7}", hint=lambda call: "It is on your key.", handler="bill")
def verify(call, number, pin):
    hooks(call).get("verify", lambda number, pin: None)(number, pin)
    name, stored = GUESTS.get(number, ("", None))
    return Account(name) if check_pin(stored, pin) else None


@handler
def book_table(call: Call, day: Annotated[date, Ask("Which day?")], people: Annotated[int, Ask("For how many?")]):
    if people > 8:
        call.reject("people", "The largest table seats 8.")
    do(call, f"table {people} {day:%A}", call.confirm(f"Book a table for {people} on {day:%A}?"))
    return "Booked."


@handler
def bill(call: Call):
    hooks(call).get("bill", lambda: None)()
    return f"The bill of {call.account().id} is $120."


@handler
def pay(call: Call):
    guest, amount = call.account().id, call.ask("amount", Decimal, "How much?")
    do(call, f"{guest} paid {amount}", call.confirm(f"Pay ${amount}?"))
    return f"Paid ${amount}."


@handler
def treatments(call: Call):
    if "closed" in call.text:
        return None
    if len(meant := call.referred("treatment", TREATMENTS)) == 1:
        call.focus_on("treatment", meant[0])
        return f"{meant[0].label} costs ${meant[0].price:.0f}."
    return call.show("treatment", TREATMENTS)


@handler
def order(call: Call):
    labels = ", ".join(option.label for option in call.choose_several("treatment", "Which?", TREATMENTS))
    do(call, labels, call.confirm(f"Order {labels}?"))
    return "Ordered."


@handler
def open_safe(call: Call, word: Annotated[Secret, Ask("What is the safe's word?")]):
    return "It is open." if word == "quiet Heron" else "That is not it."


@handler
def television(call: Call):
    call.say("Let's look at it.")
    for step in ("Is the plug in?", "Is the light green?"):
        if not call.whether(step, step, yes=("green", "plugged in"), no=("red",)):
            return "That is the fault."
    return call.hand_off("Television") if call.offer("porter", "Shall I tell a porter?") else "As you wish."


@claim(when=lambda call: "zorvex" in call.text.lower() and call.confidence < 0.85)
def brands(call):
    return "treatments"
