"""Whole tasks with the library pack, each checked in the database afterwards."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import sqlalchemy as sa

import threadline
from tests.support import ROOT
from threadline.engine.storage.database import Database
from threadline.knowledge.packs.library.accounts.tables import PATRONS, SCHEMA, holds, loans
from threadline.knowledge.packs.library.catalogue.loading import load_catalogue

CARD, PIN = PATRONS["reader"]
MANUAL = (ROOT / "docs/library.md").read_text() + (ROOT / "docs/own-systems.md").read_text()


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/store.db"


@pytest.fixture
def bot(url):
    return threadline.load("library", store=url)


def talk(bot, *exchanges):
    """Each exchange is a message, and after "->" what the reply must hold."""
    session = bot.session()
    for exchange in exchanges:
        message, _, expected = exchange.partition(" -> ")
        turn = session.say(message)
        assert all(part in turn.reply for part in expected.split(" & ")), (message, turn.destination, turn.reply)
    return turn


def rows(url, column, patron="reader"):
    database = Database(url)
    with database.read(SCHEMA) as connection:
        table = column.table
        found = connection.execute(sa.select(table.c.title, column).where(table.c.patron == patron))
        values = {title.partition(";")[0]: value for title, value in found}
    database.close()
    return values


def own_pack(tmp_path, settings="", facts="", handlers=""):
    folder = tmp_path / "ours"
    folder.mkdir()
    (folder / "pack.yaml").write_text(f"extends: library\n{settings}")
    (folder / "facts.yaml").write_text(f"account_url: https://ours.example/me\ndesk_phone: 555-0199\n{facts}")
    (folder / "handlers.py").write_text(handlers)
    return folder


def example(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_manuals_conversation(bot):
    session = bot.session()
    for exchange in example("text").split("> ")[1:]:
        message, _, reply = exchange.strip().partition("\n")
        assert session.say(message).reply == reply


def test_follow_ups_about_a_book(bot):
    talk(
        bot,
        "have you got wuthering hieghts -> closest & Wuthering Heights",
        "who wrote it? -> Emily Brontë",
        "when? -> 1847",
        "where is it -> Third floor & PR4172",
        "is it in? -> is available",
        "what is it about -> Revenge",
        "who published it -> does not give a publisher",
        "do you have the silmarillion -> found nothing",
    )


def test_a_list_is_paged_and_pointed_into(bot):
    talk(
        bot,
        'books by jane austen -> 6 items & 2. "Emma"',
        "is the second one available -> Emma & on loan",
        "more results -> Northanger Abbey",
        "any more? -> no more results",
    )


def test_a_book_that_was_not_found_is_not_mistaken_for_the_one_before(bot):
    talk(bot, "do you have dracula", "do you have the silmarillion", "who wrote it? -> found nothing & silmarillion")


def test_find_a_book_and_reserve_it(bot, url):
    talk(
        bot,
        "do you have dracula",
        f"reserve it -> card number & {CARD}",
        f"{CARD} -> PIN",
        f'{PIN} -> Place a hold on "Dracula"',
        "yes -> is placed & number 1",
        "yes",
        "put dracula on hold for me",
        "yes -> already have a hold",
    )
    assert list(rows(url, holds.c.record)) == ["The Time Machine", "Jane Eyre", "Dracula"]


def test_renew_everything_and_hear_why_some_are_refused(bot, url):
    talk(
        bot,
        "what do I have checked out",
        CARD,
        f"{PIN} -> 4 loans",
        "renew them all -> Renew",
        'yes -> "Frankenstein" is renewed & another reader has placed a hold & limit of 3 renewals',
    )
    assert rows(url, loans.c.renewals) == {"Frankenstein": 1, "Middlemarch": 2, "Emma": 0, "Moby-Dick": 3}
    assert rows(url, loans.c.due)["Middlemarch"] == datetime.now(ZoneInfo("America/New_York")).date() + timedelta(28)


def test_a_renewal_that_is_not_confirmed_changes_nothing(bot, url):
    talk(bot, "please renew middlemarch", CARD, f'{PIN} -> Renew "Middlemarch"?', "no")
    assert rows(url, loans.c.renewals)["Middlemarch"] == 1


def test_cancel_a_hold(bot, url):
    talk(bot, "list my holds", CARD, f"{PIN} -> ready to collect", "cancel the first one", "yes -> is cancelled")
    assert list(rows(url, holds.c.record)) == ["Jane Eyre"]


def test_fines_block_an_account(bot, url):
    card, pin = PATRONS["debtor"]
    talk(bot, "how much do I owe", card, f"{pin} -> $32.00", "renew the time machine", "yes -> blocked")
    assert set(rows(url, loans.c.renewals, "debtor").values()) == {0}


def test_a_wrong_card_and_a_wrong_pin_look_alike_and_tell_nothing(bot):
    replies = {talk(bot, "show my loans", *pair).reply for pair in [(CARD, "0000"), ("21000000000099", PIN)]}
    assert len(replies) == 1
    assert "Middlemarch" not in replies.pop()


@pytest.mark.parametrize(
    "question", ["how long can I keep a book", "how do I renew", "how do I cancel a hold", "how much are late fees"]
)
def test_a_general_question_needs_no_sign_in(bot, question):
    assert talk(bot, question).action == "answer"


def test_hours(bot):
    talk(bot, "are you open now? -> now", "and Sunday? -> Sunday", "on 4 July? -> closed for Independence Day")


def test_loaded_records_replace_the_demonstration_and_titles_do_not_swallow_other_subjects(bot, url, tmp_path):
    titles = ["Printing", "The Lost Room", "Looking for Trouble", "Hello", "Where the River Ends", "Wifi"]
    (tmp_path / "books.csv").write_text("title,author\n" + "\n".join(f"{title},Ann Example" for title in titles))
    load_catalogue([tmp_path / "books.csv"], url)
    talk(bot, "do you have dracula -> found nothing")
    for message in [
        "the lost room",
        "i'm looking for trouble",
        "where the river ends",
        "do you have the book printing",
    ]:
        talk(bot, f"{message} -> Ann Example", "who wrote it -> Ann Example", "is it available -> not known")
    for message, destination in [("printing", "printing"), ("hello", "greeting"), ("do you have wifi", "wifi")]:
        assert talk(bot, message).destination.endswith(destination)


def test_a_users_pack_shows_nothing_of_the_demonstration(url, tmp_path):
    bot = threadline.load(own_pack(tmp_path), store=url)
    talk(bot, "renew my books -> https://ours.example/me", "what do I have checked out -> https://ours.example/me")
    for message in ["do you have dracula", "are you open on 4 July", "sign me in", "reserve dracula"]:
        assert not re.search("Stoker|Independence|emonstration|10 pm", talk(bot, message).reply)


def test_the_manuals_calendar_and_circulation_system(url, tmp_path):
    facts = "hours_weekdays: 9 am to 7 pm\nhours_saturday: 10-4\nhours_sunday: closed\n"
    bot = threadline.load(own_pack(tmp_path, example("yaml"), facts, example("python")), store=url)
    talk(
        bot, "are you open on 4 February 2031 -> 1 pm to 5 pm (stocktaking)", "and on 7 February 2031? -> 9 am to 5 pm"
    )
    talk(bot, "renew my books", "A1234567", "9753 -> Kidnapped", "yes -> because it belongs to another library")


def test_a_calendar_that_cannot_be_read_is_refused_when_the_pack_loads(url, tmp_path):
    settings = "settings: {time_zone: UTC, hours: {monday: mornings}}"
    with pytest.raises(threadline.ThreadlineError, match="'mornings' are not opening times"):
        threadline.load(own_pack(tmp_path, settings), store=url)


def test_with_no_catalogue_a_title_gets_a_link_to_the_search(url, tmp_path):
    settings = "settings:\n  catalogue:\n    search_link: https://ours.example/find?q={words}"
    bot = threadline.load(own_pack(tmp_path, settings), store=url)
    talk(bot, "do you have The Warden by Anthony Trollope -> https://ours.example/find?q=The+Warden+Anthony+Trollope")
    talk(bot, "could i borrow north & south by elizabeth gaskell -> ?q=north+%26+south+elizabeth+gaskell")
    for message in ["do you have parking by the entrance", "how do I search by author"]:
        assert "?q=" not in talk(bot, message).reply


def test_a_live_catalogue(zebra, url, tmp_path):
    bot = threadline.load(own_pack(tmp_path, f"settings:\n  catalogue:\n    sru: {zebra}"), store=url)
    talk(bot, "do you have dracula -> Bram Stoker & not known", "when was it published -> 1897")
    talk(
        bot,
        "I'm looking for books about vampires -> Dracula",
        "any gardening books? -> 40 items",
        "more -> More results",
    )


def test_a_live_catalogue_that_fails_gets_an_apology_and_the_session_goes_on(zebra, url, tmp_path):
    bot = threadline.load(own_pack(tmp_path, f"settings:\n  catalogue:\n    sru: {zebra}-missing"), store=url)
    talk(bot, "do you have dracula -> orry", "renew my books -> https://ours.example/me")


def test_an_unfilled_answer_is_a_decline_also_where_its_handler_has_nothing(url, tmp_path):
    turn = threadline.load(own_pack(tmp_path, ""), store=url).session().say("how do I search the catalogue")
    assert (turn.action, turn.destination) == ("decline", "oos")
    assert "don't have that information" in turn.reply
