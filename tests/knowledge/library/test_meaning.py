"""The bot proposes only what the patron meant, and remembers why it refused."""

import pytest

import threadline


@pytest.fixture
def say(tmp_path):
    session = threadline.load("library", store=f"sqlite:///{tmp_path}/store.db").session()
    session.say("21000000000001 2468")
    return lambda *texts: [session.say(text).reply for text in texts][-1]


def test_a_refusal_is_explained_by_its_own_reason(say):
    assert "limit of 3 renewals" in say("renew Moby-Dick", "yes", "why wouldn't it renew?")


def test_a_hold_moves_to_another_book_of_the_list(say):
    assert say("books by Dickens", "reserve the third one", "sorry, the first").endswith(
        'Expectations" by Charles Dickens (1861)?'
    )


def test_a_question_about_the_loans_renews_none(say):
    assert "Which would you like to renew?" in say("I want to renew a book", "when are those due?", "continue")


def test_ones_own_loans_and_trouble_signing_in(say):
    assert "You have 4 loans" in say("could I see my loans")
    assert "private browser window" in say("sign out", "I am not able to sign in")
