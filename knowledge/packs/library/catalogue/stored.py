"""The catalogue that `threadline catalogue load` keeps in the database.

Loads are numbered. A row is seen from the load that added it until the load that dropped it, so a load can write in
many short transactions, which leave room for conversations, and still appear all at once.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from threadline import Database, Schema
from threadline.knowledge.packs.library.catalogue.records import Query, Record, Results
from threadline.knowledge.packs.library.catalogue.search import Condition, search, titles_among

MOST_WITH_A_PREFIX = 3000

metadata = sa.MetaData()
loads = sa.Table(
    "catalogue_loads",
    metadata,
    sa.Column("finished", sa.Integer, nullable=False),
    sa.Column("loader", sa.Text, nullable=False),  # a token of the process that may write
)
records = sa.Table(
    "catalogue_records",
    metadata,
    sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=False),
    sa.Column("id", sa.Text, nullable=False, index=True),
    sa.Column("added", sa.Integer, nullable=False),
    sa.Column("dropped", sa.Integer),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("terms", sa.Text, nullable=False),
)
words = sa.Table(
    "catalogue_words",
    metadata,
    sa.Column("word", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
    sa.Column("uses", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

TERMS_VECTOR = "array_to_tsvector(string_to_array(terms, ' '))"
FULL_TEXT = {
    "sqlite": [
        "CREATE VIRTUAL TABLE catalogue_terms USING fts5(terms, content=catalogue_records, content_rowid=number,"
        " tokenize=ascii, detail=none, columnsize=0)",
        "CREATE TRIGGER catalogue_added AFTER INSERT ON catalogue_records BEGIN"
        " INSERT INTO catalogue_terms(rowid, terms) VALUES (new.number, new.terms); END",
        "CREATE TRIGGER catalogue_deleted AFTER DELETE ON catalogue_records BEGIN"
        " INSERT INTO catalogue_terms(catalogue_terms, rowid, terms) VALUES ('delete', old.number, old.terms); END",
    ],
    "postgresql": [f"CREATE INDEX catalogue_terms ON catalogue_records USING gin ({TERMS_VECTOR})"],
}
SEEN = "added <= finished AND (dropped IS NULL OR dropped > finished)"
MATCHING = {
    "sqlite": "SELECT record FROM catalogue_terms CROSS JOIN catalogue_records ON number = catalogue_terms.rowid"
    f" CROSS JOIN catalogue_loads WHERE catalogue_terms MATCH :terms AND {SEEN}"
    " ORDER BY catalogue_terms.rowid LIMIT :most",
    "postgresql": "SELECT record FROM (SELECT number, record FROM catalogue_records, catalogue_loads"
    f" WHERE {TERMS_VECTOR} @@ CAST(:terms AS tsquery) AND {SEEN} LIMIT :most) AS found ORDER BY number",
}
SYNTAX = {"sqlite": ('"', " OR ", " AND "), "postgresql": ("'", " | ", " & ")}


def _create(connection: sa.Connection) -> None:
    metadata.create_all(connection)
    for statement in FULL_TEXT[connection.dialect.name]:
        connection.exec_driver_sql(statement)
    connection.execute(loads.insert().values(finished=0, loader=""))


def _allow_koha_numbers(connection: sa.Connection) -> None:
    """No table changes, but a record may now hold a `control_number` and a status that version 1 cannot read."""


SCHEMA = Schema("catalogue records", [_create, _allow_koha_numbers])


@dataclass(frozen=True)
class StoredCatalogue:
    database: Database

    def is_loaded(self) -> bool:
        with self.database.read(SCHEMA) as connection:
            return bool(connection.scalar(sa.select(loads.c.finished)))

    def search(self, query: Query, start: int = 0, count: int = 5) -> Results:
        with self._index() as index:
            return search(index, query, start, count)

    def titles_among(self, texts: Sequence[str]) -> list[str]:
        with self._index() as index:
            return titles_among(index, texts)

    @contextmanager
    def _index(self) -> Iterator["_StoredIndex"]:
        with self.database.read(SCHEMA) as connection:
            if connection.dialect.name == "postgresql":
                # Under a LIMIT the planner bets on meeting matches early, and reads the whole table when it loses.
                connection.exec_driver_sql("SET LOCAL enable_seqscan = off; SET LOCAL jit = off")
            yield _StoredIndex(connection)


@dataclass(frozen=True)
class _StoredIndex:
    connection: sa.Connection

    def matching(self, condition: Condition, limit: int) -> list[Record]:
        dialect = self.connection.dialect.name
        quote, either, both = SYNTAX[dialect]
        # Terms hold only letters and digits, so none can close its quotes.
        terms = both.join(f"({either.join(quote + term + quote for term in group)})" for group in condition)
        found = self.connection.scalars(sa.text(MATCHING[dialect]), {"terms": terms, "most": limit})
        return [Record.from_json(json.loads(stored)) for stored in found]

    def uses(self, wanted: Collection[str], /) -> dict[str, int]:
        return self._uses(sa.select(words).where(words.c.word.in_(list(wanted))))

    def starting(self, prefix: str) -> dict[str, int]:
        within = (words.c.word >= prefix) & (words.c.word < prefix + "\uffff")
        return self._uses(sa.select(words).where(within).limit(MOST_WITH_A_PREFIX))

    def _uses(self, select: sa.Executable) -> dict[str, int]:
        return {row.word: row.uses for row in self.connection.execute(select)}
