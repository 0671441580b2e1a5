"""Load files into the stored catalogue: wholly or, if anything stops the load, not at all."""

import json
import logging
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from threadline import Database, StoreError, files
from threadline.knowledge.packs.library.catalogue.ranking import NEAR_TITLE, closeness
from threadline.knowledge.packs.library.catalogue.readers.files import read_catalogue
from threadline.knowledge.packs.library.catalogue.readers.findings import Finding, Note, Skipped, Withdrawn, fingerprint
from threadline.knowledge.packs.library.catalogue.readers.table import ROW_ID
from threadline.knowledge.packs.library.catalogue.records import Record
from threadline.knowledge.packs.library.catalogue.stored import SCHEMA, loads, records, words
from threadline.knowledge.packs.library.catalogue.terms import fold, indexed, title_key

BATCH = 1000
SKIPS_LISTED = 50
PROGRESS_SECONDS = 2
PAUSE_SECONDS = 0.02

progress = logging.getLogger("threadline.progress")


@dataclass
class LoadReport:
    added: int = 0
    updated: int = 0
    dropped: int = 0
    skipped: int = 0
    hidden: int = 0
    total: int = 0
    messages: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        counts = f"{self.added:,} added, {self.updated:,} updated, {self.dropped:,} dropped, {self.skipped:,} skipped"
        if self.hidden:
            counts += f", {self.hidden:,} left out as hidden from the public"
        unlisted = [f"... and {self.skipped - SKIPS_LISTED:,} more skipped."] if self.skipped > SKIPS_LISTED else []
        return "\n".join([*self.messages, *unlisted, f"{counts}. The catalogue holds {self.total:,} records."])


def load_catalogue(paths: Sequence[Path], store: str | None = None, *, replace: bool = False) -> LoadReport:
    """With `replace`, records that are in none of the files are dropped."""
    sources = [(path, read_catalogue(path)) for path in paths]  # A mistyped name is refused before any work.
    database = Database(store)
    try:
        load = Load(database)
        for path, findings in sources:
            load.take(path, findings, date.fromtimestamp(min(path.stat().st_mtime, time.time())))
        return load.finish(replace)
    finally:
        database.close()


class Load:
    """One load. Starting it clears what an interrupted load left, and stops any that is still running."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._token = secrets.token_hex(8)
        self._report = LoadReport()
        self._uses: Counter[str] = Counter()
        self._complete = True
        with database.write(SCHEMA) as connection:
            connection.execute(loads.update().values(loader=self._token))
            self._load: int = connection.execute(sa.select(loads.c.finished)).scalar_one() + 1
            self._first: int = (connection.scalar(sa.select(sa.func.max(records.c.number))) or 0) + 1
        self._next = self._first_of_file = self._first
        self._sweep(records.delete(), (records.c.added >= self._load) | (records.c.dropped < self._load))
        self._sweep(records.update().values(dropped=None), records.c.dropped >= self._load)

    def take(self, path: Path, findings: Iterable[Finding], as_of: date) -> None:
        progress.info("Reading %s", path)
        self._first_of_file = self._next
        usable, count, told = self._usable(path, findings), 0, time.monotonic()
        while batch := list(islice(usable, BATCH)):
            self._write(batch, as_of)
            count += len(batch)
            if time.monotonic() - told > PROGRESS_SECONDS:
                progress.info("%s: %s records so far", path.name, f"{count:,}")
                told = time.monotonic()
        progress.info("%s: %s records", path.name, f"{count:,}")

    def finish(self, drop_others: bool) -> LoadReport:
        if drop_others and self._complete:
            others = (records.c.added < self._load) & records.c.dropped.is_(None)
            self._report.dropped += self._sweep(records.update().values(dropped=self._load), others)
        elif drop_others:
            self._report.messages.append("A file is cut short, so --replace dropped nothing. Export it again.")
        self._write_words()
        with self._writing() as connection:
            connection.execute(loads.update().values(finished=self._load))
        self._sweep(records.delete(), records.c.dropped <= self._load)
        with self._database.read(SCHEMA) as connection:
            self._report.total = connection.execute(sa.select(sa.func.count()).select_from(records)).scalar_one()
        return self._report

    def _usable(self, path: Path, findings: Iterable[Finding]) -> Iterator[Record | Withdrawn]:
        cause, empty = "", True
        for finding in findings:
            if isinstance(finding, Note):
                self._report.messages.append(f"{path}: {finding.text}")
            elif isinstance(finding, Skipped):
                self._report.skipped += 1
                self._complete &= not finding.cut_short
                cause = cause or f" The first, {finding.place}, {finding.problem}"
                if self._report.skipped <= SKIPS_LISTED:
                    self._report.messages.append(f"{path}: skipped {finding.place}, which {finding.problem}")
            else:
                empty = False
                yield finding
        if empty:
            raise files.FileError(path, f"has no record that can be read.{cause} The catalogue is unchanged.")

    def _write(self, batch: list[Record | Withdrawn], as_of: date) -> None:
        ids = [found.id for found in batch]
        ids += [found.control_number for found in batch if found.control_number]
        ids += [_second_id(found) for found in batch if isinstance(found, Record) and not found.koha_number]
        with self._database.read(SCHEMA) as connection:
            rows = connection.execute(sa.select(records).where(records.c.id.in_(ids), records.c.dropped.is_(None)))
            held = {row.id: (row.number, Record.from_json(json.loads(row.record))) for row in rows}
        before = {number for number, _ in held.values()}
        for found in batch:
            self._merge(found, held)
        superseded = before - {number for number, _ in held.values()}
        added = [self._row(number, record, as_of) for number, record in held.values() if number not in before]
        with self._writing() as connection:
            connection.execute(records.update().where(records.c.number.in_(superseded)).values(dropped=self._load))
            if added:
                connection.execute(records.insert(), sorted(added, key=lambda row: row["number"]))

    def _merge(self, found: Record | Withdrawn, held: dict[str, tuple[int, Record]]) -> None:
        # An earlier load may have stored it under its control number.
        if found.control_number in held and held[found.control_number][0] < self._first:
            held.setdefault(found.id, held.pop(found.control_number))
        if isinstance(found, Withdrawn):
            self._report.hidden += found.hidden
            self._report.dropped += held.pop(found.id, None) is not None
            return
        if found.id in held and _is_another_work(found, held[found.id][1], held[found.id][0] >= self._first_of_file):
            found = replace(found, id=_second_id(found))
        number, earlier = held.get(found.id, (0, found))
        if number >= self._first_of_file:  # Many exports repeat a record for each of its copies.
            found = replace(found, copies=tuple(dict.fromkeys(earlier.copies + found.copies)))
        self._report.added += not number
        self._report.updated += 0 < number < self._first
        held[found.id] = (self._next, found)
        self._next += 1

    def _row(self, number: int, record: Record, as_of: date) -> dict[str, Any]:
        terms, spelt = indexed(record)
        self._uses.update(spelt)
        stored = json.dumps(record.to_json() | {"as_of": as_of.isoformat()}, separators=(",", ":"))
        return {"number": number, "id": record.id, "added": self._load, "record": stored, "terms": " ".join(terms)}

    def _write_words(self) -> None:
        with self._database.read(SCHEMA) as connection:
            insert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(words)
        upsert = insert.on_conflict_do_update(
            index_elements=["word"], set_={"uses": insert.excluded.uses}, where=insert.excluded.uses > words.c.uses
        )
        rows = ({"word": word, "uses": uses} for word, uses in sorted(self._uses.items()))
        while batch := list(islice(rows, 10 * BATCH)):
            with self._writing() as connection:
                connection.execute(upsert, batch)

    def _sweep(self, change: sa.Update | sa.Delete, where: sa.ColumnElement[bool]) -> int:
        with self._database.read(SCHEMA) as connection:
            numbers = connection.scalars(sa.select(records.c.number).where(where)).all()
        for start in range(0, len(numbers), BATCH):
            with self._writing() as connection:
                connection.execute(change.where(records.c.number.in_(numbers[start : start + BATCH])))
            time.sleep(PAUSE_SECONDS)  # SQLite keeps no queue of writers, so a conversation needs a gap to get in.
        return len(numbers)

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._database.write(SCHEMA) as connection:
            if connection.scalar(sa.select(loads.c.loader).with_for_update()) != self._token:
                raise StoreError("Another load of the catalogue has started, so this one stopped. Run one at a time.")
            yield connection


def _is_another_work(record: Record, held: Record, same_file: bool) -> bool:
    """Two spreadsheets may both number their rows from 1, and a record copied as a pattern keeps its 001."""
    if not record.id.startswith(ROW_ID):
        unlike = same_file and closeness(record.title, held) < NEAR_TITLE and not set(record.isbns) & set(held.isbns)
        return unlike and not record.koha_number
    if not (record.authors and held.authors):
        return False
    same_author = sorted(fold(record.authors[0])) == sorted(fold(held.authors[0]))
    return not (same_author or title_key(record.title) == title_key(held.title) or set(record.isbns) & set(held.isbns))


def _second_id(record: Record) -> str:
    return f"{record.id}/{fingerprint(record)}"
