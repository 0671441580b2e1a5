import re

import pytest

BILL = "Thank you, you are signed in. The bill of ann is $120."


def leaks(guest, *secrets):
    # Scores and times are figures too, but never stand as words of their own.
    return [s for s in secrets for text in guest.kept if re.search(rf"(?<![\w.+/]){s}(?![\w+/])", text)]


def test_signing_in_resumes_the_request_and_lasts(guest, caplog):
    assert guest.say("pay $20").endswith("What is your guest number? It is on your key.")
    assert not guest.turn.masked
    assert guest.say("7000 1111") == "What is your PIN?" and guest.turn.masked
    assert guest.say("4821").endswith("Pay $20?")
    assert guest.say("yes", "what is my bill") == "The bill of ann is $120."
    assert guest.deeds == ["ann paid 20", "receipt"]
    assert not leaks(guest, "4821", "70001111", "1111")
    assert "guest number" in guest.another().say("what is my bill")
    assert guest.say("log me out") == "You are signed out."
    assert "guest number" in guest.say("what is my bill")


def test_silence_signs_out(guest):
    assert guest.say("70001111 4821") == BILL
    guest.now += 21 * 60
    assert "$120" not in guest.say("say that again") + guest.say("what is my bill")


@pytest.mark.parametrize(
    "messages",
    [
        ["my guest number is 70001111 and my pin is 4821"],
        ["what is my bill? card 70001111, PIN: 4821"],
        ["what is my bill", "70001111 4821"],
        ["what is my bill", "it's 70001111", "where can I park", "my pin is 4821"],
    ],
)
def test_ways_to_give_them(guest, messages):
    assert guest.say(*messages) == BILL
    assert not leaks(guest, "4821", "70001111")


@pytest.mark.parametrize(
    "text", ["4821", "4821 is my pin", "pin4821", "I think the PIN I chose was 4821", "pay with 4111 1111 1111 4821"]
)
def test_typed_unasked(guest, text):
    guest.say(text)
    assert "4821" not in guest.turn.text and not leaks(guest, "4821")


def test_a_secret_in_words(guest):
    assert guest.say("open the safe", "quiet Heron") == "It is open."
    assert not leaks(guest, "[Hh]eron")
    guest.say("open the safe", "agent")
    assert guest.turn.destination == "common/human"


def test_attempts_are_limited_by_account_and_a_wrong_number_looks_the_same(arrive, store):
    guest = arrive(store=store)
    wrong_pin, wrong_number = ([guest.another().say(f"{n} 0000") for _ in range(6)] for n in (70001111, 70009999))
    assert wrong_pin == wrong_number
    assert "too many" not in wrong_pin[3] and "too many" in wrong_pin[4]
    assert guest.say("70001111 4821") == wrong_pin[5]
    assert "bob" in guest.another().say("70002222 9035")
    guest.now += 16 * 60
    assert guest.say("70001111 4821") == BILL


def test_a_failing_check_costs_no_attempt_and_logs_no_pin(guest, caplog):
    def fail(number, pin):
        raise OSError(f"cannot reach /{number}/{pin}")

    guest.hooks["verify"] = fail
    assert all(guest.another().say("70001111 4821").startswith("Sorry") for _ in range(6))
    assert "OSError" in caplog.text and "4821" not in caplog.text
    guest.hooks.clear()
    assert guest.say("70001111 4821") == BILL


@pytest.mark.parametrize("slots", ['"account": "ann"', '"account number": "70001111", "pin": "4821"'])
def test_no_payload_signs_in(guest, slots):
    assert "guest number" in guest.say(f"/bill{{{slots}}}")
    assert not leaks(guest, "4821")


@pytest.mark.parametrize(
    "text", ["is the pool open at 7am", "where can I park for 2 nights", "where do I leave a $1000 car"]
)
def test_figures_in_another_request_are_no_attempt(guest, text):
    assert guest.say("what is my bill", text).endswith("It is on your key.")
    assert "match" not in guest.say("70001111", text)
    assert guest.say("hmm, I reckon 4821") == BILL


def test_after_a_mismatch_the_pin_can_be_sent_alone(guest):
    assert "don't match" in guest.say("what is my bill", "70001111", "1284")
    assert guest.say("4821") == BILL
    assert not leaks(guest, "4821", "1284", "70001111")


def test_a_bank_card_signs_nobody_in_or_out(guest):
    assert "guest number" in guest.say("pay $20 with card 4111 1111 1111 1111")
    assert guest.say("70001111 4821").endswith("Pay $20?")
    assert guest.say("no", "pay $20 with card 4111 1111 1111 1111 12/29 cvv 737").endswith("Pay $20?")
    assert not leaks(guest, "4111", "737", "12/29")


@pytest.mark.parametrize(("text", "pin"), [("4 8 2 1", "4 8 2 1"), ("my pin is four eight two one", "eight two")])
def test_a_pin_digit_by_digit_is_hidden(guest, text, pin):
    guest.say(text)
    assert not leaks(guest, pin)


def test_asking_for_time_keeps_the_question(guest):
    for text in ["what is my bill", "hold on", "let me find it", "one moment", "70001111", "wait a sec"]:
        guest.say(text)
    assert guest.turn.reply == "Take your time. What is your PIN?"
    assert guest.say("4821") == BILL


def test_a_resumed_session_knows_that_a_pin_is_next(guest):
    for text, masked in [("what is my bill", False), ("70001111", True), ("4821", False)]:
        guest.bot.session("desk").say(text)
        assert guest.bot.session("desk").masked is masked


@pytest.mark.parametrize("request_", ["pay $20", "I want to order a treatment", "let me talk to a person"])
@pytest.mark.parametrize("text", ["4821", "here it is 4821", "the code is 4821"])
def test_a_pin_sent_again_at_another_question_is_hidden(guest, request_, text):
    guest.say("70001111 4821", request_, text)
    assert not leaks(guest, "4821")


def test_a_long_figure_still_corrects_an_amount(guest):
    assert guest.say("70001111 4821", "pay $20", "no, 1500") == "Changed to 1500. Pay $1500?"


@pytest.mark.parametrize("messages", [["I don't have it with me"], ["70001111", "I can't remember"]])
def test_lacking_a_number_or_pin_ends_the_request(guest, messages):
    assert "talk to a person" in guest.say("what is my bill", *messages)
    assert not guest.state.handlers.tasks


@pytest.mark.parametrize("before", [["70001111", "cancel"], ["never mind"], ["70001111", "cancel", "where can I park"]])
@pytest.mark.parametrize(
    "text",
    ["ah, it was in my wallet: 4821", "does 4821 work?", "got it now, 48 21", "it is four eight two one I think"],
)
def test_a_pin_that_comes_after_an_abandoned_sign_in_is_hidden(guest, before, text):
    guest.say("what is my bill", *before, text)
    assert "[hidden]" in guest.turn.text and not leaks(guest, "4821", "48 21", "eight two")


def test_a_pin_is_no_amount(guest):
    guest.say("70001111 4821", "I want to pay")
    assert guest.state.handlers.awaited.kind == "money"
    assert "4821" not in guest.say("4821") and not leaks(guest, "4821")
    assert guest.say("1,500") == "Pay $1500?"


@pytest.mark.parametrize("text", ["is the pool open on 4 May 2031", "is parking $1000", "is the pool open at 1830"])
def test_other_figures_stay_after_a_sign_in(guest, text):
    guest.say("what is my bill", "cancel", text)
    assert guest.turn.text == text


def test_long_after_a_sign_in_figures_are_figures_again(guest):
    guest.say("what is my bill", "cancel")
    guest.now += 11 * 60
    guest.say("is there parking for 1200 cars")
    assert "1200" in guest.turn.text
