"""Finding conversations and tickets, and erasing a visitor, on each kind of database."""

import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.console.recording import converse, open_ticket, say_live, turn
from threadline.engine.channels import visitor_data
from threadline.engine.channels.console.conversations.finding import Wanted, search
from threadline.engine.errors import ThreadlineError
from threadline.engine.storage import ledger
from threadline.engine.storage.conversations import prune
from threadline.engine.storage.database import Database
from threadline.engine.storage.searching import terms
from threadline.engine.storage.sessions import SessionStore, name_key
from threadline.engine.tickets import finding, tickets
from threadline.engine.types.tasks import Detail, HandlerState, Remembered


@pytest.fixture
def database(store):
    with closing(Database(store)) as database:
        yield database


def everything_in(database):
    tables = sa.MetaData()
    tables.reflect(database.engine)
    with database.engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in tables.sorted_tables])


def test_conversations_are_found_by_words_and_filters(database):
    now = time.time()
    converse(database, "ann", turn("Can I PRINT at 100%"), turn("is the Café open", "decline", "oos"), at=now - 30)
    converse(database, "ben", turn("hi", destination="common/greeting"), turn("I can\u2019t print"), at=now - 20)
    person = turn("a person", "handoff", "common/human")
    cat = converse(database, "cat", turn("a_b", "clarify", "library/hours"), person, at=now - 10)
    say_live(database, cat, 1, "staff", "Try the scanner", "Dana")
    SessionStore(database).rate(name_key("ben"), 2, False)

    def found(words="", start=0, **filters):
        summaries, total = search(database, Wanted(start, now, terms(words), **filters), 10, 0)
        assert total == len(summaries)
        return [summary.text[:3] for summary in summaries]

    assert found() == ["a_b", "I c", "Can"]
    assert found("print?") == ["I c", "Can"]
    assert found("print open") == ["Can"]
    assert (found('"open café"'), found('"CAFÉ open"')) == ([], ["is "])
    assert (found("%"), found("_"), found("/"), found("can't")) == (["Can"], ["a_b"], [], ["I c"])
    assert found("scanner") == found(handed_over=True) == found(start=now - 15) == ["a_b"]
    assert found(handed_over=False) == ["I c", "Can"]
    assert (found(outcome="declined"), found(outcome="declined", subject="library/printing")) == (["is "], [])
    assert (found(rated="unhelpful"), found(rated="either"), found(rated="helpful")) == (["I c"], ["I c"], [])
    page, total = search(database, Wanted(0, now), 2, 2)
    assert ([summary.key for summary in page], total) == ([name_key("ann")], 3)


def test_tickets_are_found_by_words_contact_number_and_standing(database):
    open_ticket(database, "Ann@example.org", "the café took my card")
    open_ticket(database, "020 7946 0123", "a text book is missing")
    open_ticket(database, "cat@example.org", "the lift")
    tickets.close(database, 3, time.time())
    assert tickets.assign(database, 2, "dana", None)
    assert not tickets.assign(database, 2, "eli", None)

    def found(words="", standing="all"):
        return [ticket.number for ticket in finding.search(database, words, standing, "dana", 10, 0)]

    assert [found("", which) for which in ("open", "mine", "unassigned", "closed")] == [[1, 2], [2], [1], [3]]
    assert [found(words) for words in ("CAFÉ", "ann@", "text", "#3", "02079460123")] == [[1], [1], [2], [3], [2]]
    assert finding.tally(database, "the", "dana") == {"open": 1, "mine": 0, "unassigned": 1, "closed": 1, "all": 2}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Ann@Example.org", "ann@example.org", True),
        ("joann@example.org", "ann@example.org", False),
        ("+44 20 7946 0123", "(020) 7946-0123", True),
        ("020 7946 0123", "0161 946 0123", False),
        ("020 7946 0123", "0123", False),
    ],
)
def test_the_same_contact(one, other, same):
    assert finding.same_contact(one, other) == same


def test_erasing_leaves_nothing_of_a_visitor_and_all_of_another(database):
    for name in ("ann", "ben"):
        number = open_ticket(database, f"{name}@example.org", f"{name}word ticket", ["e-mail"])
        key = converse(database, name, turn(f"{name}word asks", reply=f"Booked for {name}word."), ticket=number)
        ledger.record_action(database, name, f"Booked for {name}word.", time.time())
        say_live(database, key, 1, "visitor", f"{name}word live")
    open_ticket(database, "ANN@example.org", "annword with no conversation")
    given = HandlerState(remembered={"own/to": Remembered(Detail("to", "email", "?", value="ann@example.org"), "h")})
    SessionStore(database).take(name_key("phone"), lambda state: (turn("annword"), state.with_handlers(given)))

    exported = visitor_data.export_session(database, "ann")
    assert (exported["tickets"][0]["number"], exported["live_messages"][0]["text"]) == (1, "annword live")
    erased = visitor_data.erase(database, visitor_data.held_under(database, "ann@example.org"))
    assert erased == visitor_data.Erased(turns=2, live_messages=1, tickets=2)
    left = everything_in(database).lower()
    assert not [trace for trace in ("annword", "ann@", name_key("ann")) if trace in left]
    assert all(f"benword {what}" in left for what in ("ticket", "asks", "live"))
    assert (ledger.reply_to(database, "ann"), ledger.reply_to(database, "ben")) == ("", "Booked for benword.")
    if database.engine.dialect.name == "sqlite":
        file = Path(database.engine.url.database)
        assert not any(b"annword" in path.read_bytes() for path in file.parent.glob(f"{file.name}*"))


def test_a_ticket_is_erased_by_its_session_after_the_turns_have_gone(database):
    converse(database, "ann", turn("hi"), at=time.time() - 40 * 86400, ticket=open_ticket(database, "a@example.org"))
    prune(database)
    assert visitor_data.erase_session(database, "ann") == visitor_data.Erased(0, 0, 1)
    assert name_key("ann") not in everything_in(database)
    with pytest.raises(ThreadlineError, match="no session 'ann'"):
        visitor_data.erase_session(database, "ann")
