"""Customers who do not keep to the script."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo


def test_card_details_are_declined_and_the_customer_stays_signed_in(arrive):
    arrive("single").says("pay my bill with my new card 4111 1111 1111 1111 cvv 737", "can't take card", "Visa ending")


def test_the_other_payment_method(arrive):
    customer = arrive("family")
    customer.says("pay my bill", "Which payment method?")
    customer.says("the second one", "bank account")
    customer.says("no the other card", "Pay your balance", "Mastercard")


def test_having_paid_is_no_request_to_pay(arrive):
    arrive("single").says("I've already paid my bill", "latest payments")


def test_another_accounts_number_does_not_pass_for_ones_own(arrive):
    arrive("single").says("what is the balance on account 5550001002", "only see the account that you are signed in to")


def test_two_settings_in_one_message(arrive):
    customer = arrive("single")
    customer.says("turn on autopay and go paperless", "Turn on autopay")
    customer.says("yes", "Autopay is now on", "Turn on paperless")


def test_the_part_of_the_day_can_come_before_the_day(arrive):
    customer = arrive("single")
    customer.says("book a technician", "Which day")
    assert "Hello" not in customer.says("afternoon", "Which day").reply
    customer.says("the second one", "2 pm to 6 pm?")


def test_todays_weekday_means_next_week(arrive):
    day = datetime.now(ZoneInfo("America/New_York")) + timedelta(weeks=1)
    arrive("single").says(f"book a technician for {day:%A}", f"{day:%A} {day.day} {day:%B}")


def test_a_guide_ends_as_soon_as_it_works(arrive):
    customer = arrive()
    customer.says("my internet is down", "ZIP code")
    customer.says("55501", "lights")
    assert "glad" not in customer.says("it's not back").reply
    customer.says("oh it works now", "glad")


def test_how_long_an_outage_lasts(arrive):
    customer = arrive()
    customer.says("my internet is down", "ZIP code")
    customer.says("55502", "outage")
    customer.says("when will it be fixed?", "It should be fixed by")


def test_forbidding_is_no_request(arrive):
    assert arrive("single").says("please don't pay my bill").action != "ask"


def test_a_phone_number_shaped_like_an_account_number_is_a_contact(arrive):
    customer = arrive()
    customer.says("I want to talk to a person", "phone number")
    customer.says("2025550143", "ticket 1", "2025550143")


def test_a_stray_yes_or_no_starts_nothing(arrive):
    customer = arrive("single")
    customer.says("pay my bill", "Pay your balance")
    customer.says("no", "I won't")
    assert [customer.says(text).action for text in ("no", "yes")] == ["answer", "answer"]


def test_a_wordy_confirmation_sent_twice(arrive):
    customer = arrive("single")
    customer.says("pay $20", "Pay $20")
    customer.says("Yes, pay it.", "Paid $20")
    customer.says("Yes, pay it.", "already dealt with")
    customer.says("what's my balance", "$105.44")


def test_no_longer_wanting_a_feature_removes_it(arrive):
    arrive("single").says("I don't need voicemail anymore", "Remove voicemail")
