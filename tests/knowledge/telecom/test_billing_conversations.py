from decimal import Decimal

import pytest

from threadline.knowledge.packs.telecom.service.wording import day


def test_the_customer_is_verified_once_and_only_in_their_own_session(arrive, books):
    customer = arrive()
    assert "$" not in customer.says("how much do I owe", "demonstration", "5550001001", "246810").reply
    customer.signs_in("$125.44")
    customer.says("when is it due", day(books.account("single").due))
    customer.says("how much data have I got left", "7.4 GB of its 20 GB", "12.6 GB left")
    assert arrive().says("how much do I owe", "account number").action == "ask"


def test_a_wrong_number_and_a_wrong_pin_look_alike(arrive):
    replies = set()
    for number, pin in [("5550001001", "135790"), ("5550009999", "246810")]:
        customer = arrive()
        customer.says("what's my balance")
        customer.says(number)
        replies.add(customer.says(pin).reply)
    assert len(replies) == 1
    assert "$" not in replies.pop()


def test_no_pin_is_stored(arrive, tmp_path):
    arrive("single").says("show my usage", "7.4 GB")
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("telecom.db*"))
    assert b"$argon2id$" in stored
    assert b"246810" not in stored


def test_a_higher_bill_is_explained_and_paid_once(arrive, books):
    customer = arrive()
    customer.says("why has my bill gone up", "account number")
    customer.signs_in("$28 more", "Travel pass (3 days in Canada) is new: +$15", "has ended: +$10", "+$3")
    customer.says("break it down", "Plus plan: $40", "Taxes and fees: $13.44")
    customer.says("ok I want to pay it", "$125.44", "Visa ending 4242")
    assert books.account("single").balance == Decimal("125.44")
    paid = customer.says("yes", "Paid $125.44")
    customer.says("yes")
    assert books.account("single").balance == 0
    assert [payment.reference in paid.reply for payment in books.payments("single")] == [True, False, False]
    customer.says("pay my bill", "nothing to pay")


def test_part_of_a_bill_is_paid_by_the_method_picked(arrive, books):
    customer, owed = arrive("family"), books.account("family").balance
    customer.says("I'd like to pay $30 towards my bill", "Which payment method")
    customer.says("the bank account", "$30", "6789")
    customer.says("no, $45", "Pay $45")
    customer.says("yes", "Paid $45")
    assert books.account("family").balance == owed - 45
    assert books.payments("family")[0].method == "bank account ending 6789"


@pytest.mark.parametrize("refusal", ["no", "never mind", "where is your nearest store"])
def test_nothing_is_paid_without_a_yes(arrive, books, refusal):
    customer = arrive("single")
    customer.says("pay my bill", "Pay your balance")
    customer.says(refusal)
    assert books.account("single").balance == Decimal("125.44")


def test_a_top_up_is_held_to_its_range(arrive, books):
    customer = arrive("prepaid")
    customer.says("top up my phone", "How much")
    customer.says("$5", "from $10 to $200")
    customer.says("twenty dollars", "Add $20")
    customer.says("yes", "$23.20")
    assert books.account("prepaid").lines[0].credit == Decimal("23.20")


def test_autopay_and_paperless_go_on_and_off(arrive, books):
    customer = arrive("single")
    customer.says("am I on autopay", "Autopay is off")
    customer.says("turn it on", "Turn on autopay with your Visa")
    customer.says("yes", "now on")
    customer.says("I want to go paperless", "Turn on paperless")
    customer.says("yes please", "now on")
    assert (books.account("single").autopay.label, books.account("single").paperless) == ("Visa ending 4242", True)
    customer.says("stop my automatic payments", "Turn off autopay?", "$5")
    customer.says("yes", "now off")
    assert books.account("single").autopay is None


def test_the_cheaper_of_two_plans_is_taken(arrive, books):
    customer = arrive()
    customer.says("compare Starter and Unlimited", "$25", "$60", "$35 a month more")
    customer.says("switch me to the cheaper one", "account number")
    customer.signs_in("from Plus to Starter")
    customer.says("yes", "Starter")
    line = books.account("single").lines[0]
    assert (line.plan.name, line.next_plan.name) == ("Plus", "Starter")


def test_a_bigger_plan_is_quoted_before_it_starts(arrive, books):
    customer = arrive("single")
    customer.says("I want to change my plan", "Starter", "Unlimited")
    customer.says("the second one", "to Unlimited", "adds $14")
    customer.says("yes", "straight away")
    assert books.account("single").lines[0].plan.name == "Unlimited"
    customer.says("move me to Starter", "once each billing month")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is call forwarding", "free"),
        ("what ways can I pay", "debit cards"),
        ("how do I turn off voicemail", "under your line's features"),
        ("what plans do you have", "Unlimited"),
        ("what is autopay", "automatically"),
        ("how much does a technician cost", "$75"),
        ("when does my data reset", "billing month"),
    ],
)
def test_a_general_question_needs_no_sign_in(arrive, question, answer):
    assert arrive().says(question, answer).action == "answer"
