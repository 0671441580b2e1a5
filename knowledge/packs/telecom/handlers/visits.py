"""Book, move and cancel a technician's visit."""

from threadline import Response
from threadline.knowledge.packs.telecom.service.counter import DO_IT, Counter, Result, self_service
from threadline.knowledge.packs.telecom.service.slots import names_time, pick_slot
from threadline.knowledge.packs.telecom.service.wording import appointment, day, sentences
from threadline.knowledge.packs.telecom.systems.records import Visit

BOOK, MOVE, CANCEL = "Book a technician", "Move my technician visit", "Cancel my technician visit"


@self_service("Would you like to book one now?")
def book_visit(counter: Counter) -> Result:
    return book(counter, counter.call.text, counter.call.wanted)


def book(counter: Counter, problem: str, request: str) -> Result:
    if visit := counter.system.visit(counter.customer):
        if names_time(request, counter.call.today):
            return _move(counter, visit)
        return Response(f"You already have a technician coming on {appointment(visit.slot)}.", [MOVE, CANCEL])
    slot = pick_slot(counter, request)
    key = counter.confirm(f"Book a technician for {appointment(slot)}?", counter.fact("A visit is {technician_price}."))
    reference = counter.system.book_visit(counter.customer, slot, problem, key=key)
    adult = counter.fact("Someone aged {technician_adult_age} or over must be at home.")
    return sentences(f"Your technician is booked for {appointment(slot)}.", f"Your reference is {reference}.", adult)


@self_service(DO_IT)
def move_visit(counter: Counter) -> Result:
    if not (visit := counter.system.visit(counter.customer)):
        return Response("You have no visit booked, so there is none to move.", [BOOK])
    return _move(counter, visit)


def _move(counter: Counter, visit: Visit) -> str:
    slot = pick_slot(counter, counter.call.wanted, visit.slot)
    key = counter.confirm(f"Move your visit to {appointment(slot)}?")
    counter.system.move_visit(counter.customer, visit.reference, slot, key=key)
    return f"Your technician now comes on {appointment(slot)}."


@self_service(DO_IT)
def cancel_visit(counter: Counter) -> Result:
    if not (visit := counter.system.visit(counter.customer)):
        return "You have no visit booked, so there is none to cancel."
    key = counter.confirm(f"Cancel your technician's visit on {appointment(visit.slot)}?")
    counter.system.cancel_visit(counter.customer, visit.reference, key=key)
    return f"Your visit on {day(visit.slot.starts)} is cancelled."


@self_service()
def next_visit(counter: Counter) -> Result:
    if not (visit := counter.system.visit(counter.customer)):
        return Response("You have no technician's visit booked.", [BOOK])
    text = f"Your technician is due on {appointment(visit.slot)}. Your reference is {visit.reference}."
    return Response(text, [MOVE, CANCEL])
