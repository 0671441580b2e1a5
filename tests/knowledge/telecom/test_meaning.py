"""The bot proposes only what the customer meant, and answers from what it knows of the account."""

from datetime import timedelta

import pytest


def test_a_question_about_a_charge_leaves_the_payment_as_it_was(arrive):
    customer = arrive("single")
    customer.says("pay $70", "Pay $70")
    customer.says("hold on, why is there a $15 charge?", "Travel pass", "Pay $70")
    customer.says("yes", "Paid $70")


@pytest.mark.parametrize(
    "words", ["I'd like to pay some of my bill", "pay $40 or $50", "pay my bill, but not all of it"]
)
def test_the_whole_balance_is_no_default_for_an_amount_in_doubt(arrive, words):
    customer = arrive("single")
    customer.says(words, "How much")
    customer.says("half", "Pay $62.72")


def test_an_amount_above_the_balance_is_asked_for_again(arrive):
    arrive("single").says("pay $500", "up to your balance", "How much")


def test_a_payment_can_only_be_made_now(arrive):
    customer = arrive("single")
    customer.says("pay my bill on Friday", "only take a payment now")
    customer.says("no", "taken nothing")


def test_a_plan_that_is_ruled_out_is_not_offered(arrive):
    turn = arrive("single").says("change my plan to anything except Unlimited", "Which plan")
    assert "Unlimited" not in turn.reply


def test_a_line_that_is_spared_is_not_the_default(arrive):
    assert "Suspend your phone" not in arrive("single").says("suspend my line, but not the phone").reply


def test_a_part_of_the_day_that_is_ruled_out_or_taken(arrive, books):
    customer, booked = arrive("family"), books.visit("family").slot.starts
    free = next(day for day in (booked - timedelta(1), booked - timedelta(2)) if f"{day:%A}" != "Sunday")
    customer.says(f"move my technician to {free:%A}, just not the afternoon", "8 am to noon?")
    customer.says("no")
    turn = customer.says(f"move my technician to {booked:%A} at {booked.hour % 12}", "is taken")
    assert "Move your visit" not in turn.reply


def test_a_step_that_was_taken_is_not_yet_a_cure(arrive):
    customer = arrive()
    for words in ("my internet is down", "55501", "yes"):
        customer.says(words)
    customer.says("yes I've done it", "Unplug the router")
    customer.says("yep, did all that and I still can't get on", "Take out the cable")
    customer.says("no wait, we're back online", "glad")


def test_a_suspension_is_known_afterwards(arrive):
    customer = arrive("single")
    customer.says("suspend my phone")
    customer.says("yes", "now suspended")
    customer.says("is my line suspended right now?", "555-0101 is suspended")
    customer.says("I can't make any calls", "555-0101 is suspended")
    customer.says("oh, it just turned up", "Restore service")
