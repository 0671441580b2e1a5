"""Version 1 of the inbox's tables. Their groups could be sorted again, but not which wordings left with a decision."""

from tests.formats.test_records import sqlite_from
from threadline.training.console.inbox.listing import piles
from threadline.training.console.inbox.sifting import coverage
from threadline.training.console.inbox.stored import Where, exchange_at
from threadline.training.console.inbox.tables import connected, entries
from threadline.training.review.settled import Settled, fingerprint


def test_groups_and_decisions_are_as_they_were_left(tmp_path):
    dismissed = Settled(ignored=frozenset([fingerprint("can I bring my dog")]))
    with sqlite_from("inbox-1/store.sql", tmp_path) as database, connected(database) as connection:
        assert not coverage(connection).waiting
        assert [pile.count for pile in piles(connection, Settled())] == [2, 1]
        [waiting] = piles(connection, dismissed)
        row = connection.execute(entries.select().filter_by(mark=waiting.wordings[0].mark)).one()
        found = exchange_at(connection, Where(row.key, row.started, row.seq))
        assert found.exchange.text == "who won the football match"
