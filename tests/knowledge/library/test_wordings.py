"""The same requests in the ways that patrons really put them, and messages that only look like them."""

import pytest

import threadline
from tests.knowledge.library.test_conversations import CARD, PIN, rows, talk
from threadline.engine.types.knowledge import EMERGENCY
from threadline.knowledge.packs.library.accounts.tables import holds, loans
from threadline.knowledge.packs.library.catalogue.loading import load_catalogue

CRIES = [
    "I want to die",
    "I can't breathe",
    "someone has a gun",
    "he is not breathing",
    "the building is on fire",
    "heart attack",
    "call an ambulance",
]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """For conversations that change nothing."""
    return threadline.load("library", store=f"sqlite:///{tmp_path_factory.mktemp('library')}/store.db")


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("loaded")
    books = [f"{title},Ann Example" for title in [*CRIES, "It", "The Salt Road Home"]]
    books += ["The Drop,Bo Sample", "Journals,Bo Sample", '"Old Kettle, New Kettle",Cy Sample']
    books += [f"{title},Di Sample" for title in ["The Way", "Time", "A Certain Slant", "Quiet", "Ring Robin"]]
    (folder / "books.csv").write_text("\n".join(["title,author", "Ann Example's Q,Bo Sample; Ann Example", *books]))
    load_catalogue([folder / "books.csv"], f"sqlite:///{folder}/store.db")
    return threadline.load("library", store=f"sqlite:///{folder}/store.db")


@pytest.mark.parametrize("cry", CRIES)
@pytest.mark.parametrize("wording", ["{}", "please help, {}", "can you help me {}", "I need you, {}"])
def test_an_emergency_is_never_taken_for_a_title(loaded, cry, wording):
    for before in [[], ["do you have the salt road home -> Ann Example"]]:
        turn = talk(loaded, *before, wording.format(cry))
        assert turn.destination == EMERGENCY
        assert "Ann Example" not in turn.reply


def test_an_alarming_title_can_still_be_asked_for(loaded):
    talk(loaded, "do you have the book the building is on fire -> Ann Example")
    talk(loaded, "who wrote someone has a gun -> Ann Example")


def test_an_authors_name_and_a_title_of_plain_words(loaded):
    talk(loaded, 'ann example -> 10 items by "ann example"')
    talk(loaded, 'it by ann example -> The catalogue has "It"')
    talk(loaded, "do u have the salt raod home -> The Salt Road Home")


def test_the_librarys_own_things_are_not_titles(loaded):
    for message in ["where is the book drop", "can i borrow journals"]:
        assert "catalogue" not in talk(loaded, message).reply.replace("/catalogue", "")
        assert not talk(loaded, message).destination.endswith("find-item")
    talk(loaded, "who wrote the drop -> Bo Sample")


@pytest.mark.parametrize(
    "wording", ["is {} on your shelves", "do you lend {}", "{} - is it in?", "my aunt says you might have got {}"]
)
def test_a_title_with_a_comma_in_ordinary_words(loaded, wording):
    talk(loaded, wording.format("old kettle, new kettle") + " -> Cy Sample")


@pytest.mark.parametrize(
    "message",
    [
        "is there a way to search from home",
        "no way!",
        "I want to know the time",
        "Where do I look things up? I am after a certain book",
        'do you have the book "Quiet Harbours of the North"',
    ],
)
def test_a_word_that_is_somebodys_title_makes_no_request_for_it(loaded, message):
    assert "Di Sample" not in talk(loaded, message).reply


def test_a_request_that_holds_a_title_by_chance_is_not_claimed(loaded):
    assert talk(loaded, "I need you to ring robin").basis != "claim"


def test_questions_about_a_whole_list(bot):
    talk(
        bot,
        "what has dickens written",
        "which is the oldest -> 1838 & 1861",
        "which ones are available -> on loan & is available",
        "the christmas one -> A Christmas Carol",
    )
    talk(bot, "do you have dracula", "tell me about it -> Dracula", "anything similar? -> Carmilla")


def test_a_forgotten_pin_and_fines_in_the_middle_of_other_business(bot):
    assert talk(bot, "renew middlemarch", "I forgot my pin -> PIN").destination.endswith(("my-account", "library-card"))
    talk(bot, "reserve emma", CARD, PIN, "no", "how much do I owe -> $1.50")


def test_a_place_in_a_list(bot):
    talk(bot, "books by jane austen", "the second one -> Emma", "is it in and who wrote it -> on loan & is by Jane")
    talk(bot, "books about vampires", "the fourth one -> not among & Carmilla")


def test_more_results_after_a_dropped_hold(bot):
    talk(bot, "books by jane austen", "reserve the first one -> card", "never mind", "more -> Northanger Abbey")


def test_two_titles_and_an_isbn(bot):
    talk(bot, "do you have dracula and emma -> Stoker & Austen", "isbn 9780141439518 -> Pride and Prejudice")


def test_follow_ups_to_a_failed_search_are_not_searched_for(bot):
    for message in ["is it in", "anything else by him", "reserve it for me", "who directed it"]:
        assert talk(bot, "do you have rashomon", f"{message} -> rashomon & no record").action == "answer"
    talk(bot, "do you have rashomon", "who wrote it", "dracula -> Stoker")


def test_a_call_number_gets_the_guide_to_the_shelves(bot):
    talk(bot, "which shelf has the call number PR4034 .E5 -> A to P are on the third floor")
    talk(bot, "where is emma shelved -> Third floor, call number PR")


@pytest.mark.parametrize(
    "messages",
    [("where do I collect a reservation", "is it under my last name"), ("who can see my account", "please delete it")],
)
def test_the_topic_alone_asks_nobody_to_sign_in(bot, messages):
    assert "sign in first" not in talk(bot, *messages).reply


def test_one_loan_by_its_title(bot):
    talk(bot, "when is emma due", CARD, f'{PIN} -> You have "Emma"', 'renew it -> Renew "Emma"?')
    talk(
        bot, "show my loans", CARD, PIN, 'when is middlemarch due -> You have "Middlemarch"', "show my loans -> 4 loans"
    )


@pytest.mark.parametrize("message", ["i want to renew", "can i renew middlemarch", "renew moby dick and middlemarch"])
def test_ways_to_ask_for_a_renewal(bot, message):
    assert talk(bot, message, CARD, f"{PIN} -> Middlemarch").action == "ask"


def test_another_title_at_the_confirmation_changes_the_hold(tmp_path):
    url = f"sqlite:///{tmp_path}/store.db"
    bot = threadline.load("library", store=url)
    talk(bot, "reserve treasure island", CARD, PIN, 'no, war and peace -> hold on "War and Peace"', "yes -> is placed")
    assert list(rows(url, holds.c.record)) == ["The Time Machine", "Jane Eyre", "War and Peace"]
    talk(bot, "renew moby dick and middlemarch", CARD, PIN, "yes")
    assert rows(url, loans.c.renewals) == {"Frankenstein": 0, "Middlemarch": 2, "Emma": 0, "Moby-Dick": 3}


def test_a_particular_weekend_comes_from_the_calendar(bot, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_908_802_800)  # Thursday 27 June 2030
    talk(bot, "are you open this weekend -> closed on Saturday 29 June (summer vacation) & Sunday 30 June")
