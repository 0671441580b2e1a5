"""Drafts, publishing and undo, without a server."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.support import ROOT
from tests.training.editing.drafting import FACTS, ROOMS, opened, own_pack, publish_all, replacing, writing
from threadline.engine.errors import ThreadlineError
from threadline.engine.storage.database import Database
from threadline.knowledge.new import new_pack
from threadline.training.editing import records
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.drafts import Draft
from threadline.training.editing.history import publications, undo
from threadline.training.editing.own import EditError, own_packs
from threadline.training.editing.publishing import publish, publish_change
from threadline.training.editing.starting import served_sources, start_pack

DEARER, CHEAPER = replacing(FACTS, "$10", "$12"), replacing(FACTS, "$10", "$8")
MOVED = replacing(ROOMS, "first floor", "top floor")


@pytest.fixture
def own(tmp_path):
    return own_pack(tmp_path / "desk")


@pytest.fixture
def maria(own):
    return Draft(own, "maria")


def price(holder):
    return holder.pack().facts["room_price"].split()[0]


def test_only_packs_that_are_not_built_in_can_be_edited(tmp_path):
    for name in "ab":
        new_pack(tmp_path / name)
    assert own_packs(SimpleNamespace(sources=[], database=Database())) == []
    found = own_packs(SimpleNamespace(sources=[tmp_path / "b", "library", tmp_path / "a"], database=None))
    assert [own.folder.name for own in found] == ["b", "a"]


def test_a_draft_is_its_member_s_alone_until_it_is_published_with_its_comments(own, maria):
    (own.folder / FACTS).chmod(0o600)
    before = (own.folder / FACTS).read_text()
    maria.apply("Changed the price", DEARER)
    assert (price(maria), price(Draft(own, "tom")), price(own)) == ("$12", "$10", "$10")
    made = publish_all(maria)
    assert (own.folder / FACTS).read_text() == before.replace("$10", "$12")
    assert (own.folder / FACTS).stat().st_mode & 0o777 == 0o600
    assert (made.who, made.summaries, maria.changes()) == ("maria", ["Changed the price"], [])


def test_a_draft_of_a_pack_that_extends_its_neighbour_reads_as_the_pack_does(tmp_path):
    new_pack(tmp_path / "shared/base")
    own = own_pack(tmp_path / "branches/east", str(tmp_path / "shared/base"))
    draft = Draft(own, "maria")
    draft.apply("Set a price", writing(FACTS, "room_price: $3\n"))
    assert (draft.pack().name, draft.pack().destinations.keys()) == (own.pack().name, own.pack().destinations.keys())
    assert price(draft) == "$3"


@pytest.mark.parametrize(
    "edit",
    [
        replacing(ROOMS, "{room_price}", "{no_such_fact}"),
        writing(ROOMS, "answers: [unclosed"),
        writing("handlers.py", "print()"),
        writing("destinations/extra.py", "print()"),
        replacing("pack.yaml", "suggestions:", "settings: {time_zone: Nowhere}\nsuggestions:"),
    ],
)
def test_an_edit_that_cannot_be_used_loses_nothing(own, maria, edit):
    maria.apply("Changed the price", DEARER)
    files = maria.laid().files
    with pytest.raises(ThreadlineError) as refusal:
        maria.apply("Broke it", edit)
    assert "/drafts/" not in str(refusal.value)
    assert (maria.laid().files, len(maria.changes())) == (files, 1)
    with maria.opened() as folder:
        assert not list(folder.rglob("*.py"))


def test_handlers_are_checked_but_never_copied(own, maria):
    (own.folder / "handlers.py").write_text("from threadline import handler\n@handler\ndef ring(call):\n  return 'Hi'")
    maria.apply("Added", writing("destinations/bell.yaml", "examples: ring\nanswers: [{text: Hi, handler: ring}]"))
    with maria.opened() as folder:
        assert not list(folder.rglob("*.py"))


def test_unrelated_edits_to_one_file_both_go_through(own, maria):
    maria.apply("Changed the price", DEARER)
    publish_change(own, "tom", "Changed the address", replacing(FACTS, "help@", "desk@"))
    assert maria.pack().facts["email"] == "desk@example.org"
    assert [change.summary for change in maria.changes()] == ["Changed the price"]
    publish_all(maria)
    assert (price(own), own.pack().facts["email"]) == ("$12", "desk@example.org")


@pytest.mark.parametrize(
    "other", [lambda own: publish_change(own, "tom", "Less", CHEAPER), lambda o: CHEAPER(o.folder)]
)
def test_a_newer_edit_is_not_overwritten_and_the_refused_text_is_kept(own, maria, other):
    maria.apply("Changed the price", DEARER)
    maria.apply("Moved the rooms", MOVED)
    other(own)
    assert publish_all(maria).summaries == ["Moved the rooms"]
    assert (price(own), price(maria)) == ("$8", "$12")
    assert publish_all(maria) is None
    maria.insist(maria.laid().clashing[0].id)
    publish_all(maria)
    assert price(own) == "$12"


def test_only_the_changes_that_were_reviewed_are_published(own, maria):
    maria.apply("Moved the rooms", MOVED)
    seen = [change.id for change in maria.changes()]
    maria.apply("Changed the price", DEARER)
    publish(maria, "maria", seen)
    assert (price(own), [change.summary for change in maria.changes()]) == ("$10", ["Changed the price"])


def test_one_change_can_be_discarded_unless_a_later_one_builds_on_it(maria):
    maria.apply("Moved the rooms", MOVED)
    maria.apply("Dearer", DEARER)
    maria.apply("Dearer still", replacing(FACTS, "$12", "$15"))
    moved, dearer, _ = maria.changes()
    with pytest.raises(EditError, match="Discard that first: Dearer still"):
        maria.discard([dearer.id])
    maria.discard([moved.id])
    assert (price(maria), b"first floor" in maria.laid().files[ROOMS]) == ("$15", True)


def test_a_new_error_blocks_publishing_and_an_old_one_does_not(own, maria):
    emptied = replacing(FACTS, "$10 an hour", "")
    maria.apply("Emptied the price", emptied)
    with pytest.raises(EditError, match="An answer needs a fact that is empty: “Meeting rooms”: needs 'room_price'"):
        publish_all(maria)
    assert (price(own), len(maria.changes())) == ("$10", 1)
    emptied(own.folder)
    assert publish_change(own, "tom", "Moved the rooms", MOVED)


def test_undo_takes_back_one_publication_and_keeps_later_ones(own):
    original = own.files()
    added = publish_change(own, "tom", "Added tea", writing("destinations/tea.yaml", "examples: tea\nanswers: Free."))
    dearer = publish_change(own, "tom", "Dearer", DEARER)
    undo(own, "maria", added, admin=False)
    assert (price(own), "tea" in own.pack().destinations) == ("$12", False)
    with pytest.raises(EditError, match="undone already"):
        undo(own, "maria", added, admin=False)
    later = publish_change(own, "ines", "Dearer still", replacing(FACTS, "$12", "$15"))
    with pytest.raises(ConflictError, match="changed again by ines"):
        undo(own, "maria", dearer, admin=False)
    undo(own, "maria", later, admin=False)
    undo(own, "maria", dearer, admin=False)
    assert own.files() == original
    assert [(one.who, one.summaries) for one in publications(own, 1)] == [("maria", ["Undid: Dearer"])]


def test_undo_is_refused_where_the_bot_would_not_load(own):
    fact = publish_change(own, "tom", "Added a fact", replacing(FACTS, "email:", "floor: top\nemail:"))
    publish_change(own, "tom", "Used it", replacing(ROOMS, "first floor", "{floor} floor"))
    with pytest.raises(EditError, match="later changes need it"):
        undo(own, "tom", fact, admin=True)


def test_a_history_that_was_tampered_with_writes_no_code(own):
    made = publish_change(own, "tom", "Dearer", DEARER)
    change = made.change.model_copy(update={"files": {"handlers.py": (made.change.files[FACTS][0], None)}})
    with pytest.raises(ThreadlineError, match="no part of that"):
        undo(own, "tom", made.model_copy(update={"change": change}), admin=True)


def test_many_publish_at_once_and_none_is_lost(own):
    def work(name):
        draft = Draft(own, name)
        draft.apply(name, replacing("out_of_scope.yaml", "station\n", f"station\n- where is {name}\n"))
        return publish_all(draft).number

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(work, "abcd")) == [1, 2, 3, 4]
    assert {f"where is {name}" for name in "abcd"} < set(own.pack().out_of_scope)


def test_the_history_is_bounded(own, monkeypatch):
    monkeypatch.setattr(records, "PUBLICATIONS_KEPT", 2)
    for amount in range(10, 15):
        publish_change(own, "tom", "Dearer", replacing(FACTS, f"${amount}", f"${amount + 1}"))
    assert [one.number for one in publications(own, 10)] == [5, 4]
    assert len(list((own.folder / records.VERSIONS).iterdir())) == 3


KILLED = """
import os, signal, sys
from pathlib import Path
from tests.training.editing.drafting import opened, publish_all
from threadline.training.editing.drafts import Draft
rename = Path.rename
def dying(path, target):
    moved = rename(path, target)
    if Path(target) == Path(sys.argv[1], "destinations/rooms.yaml"):
        os.kill(os.getpid(), signal.SIGKILL)
    return moved
Path.rename = dying
publish_all(Draft(opened(Path(sys.argv[1])), "maria"))
"""


def test_a_kill_in_the_middle_of_publishing_loses_nothing(own, maria):
    before = own.files()
    maria.apply("Changed the price", DEARER)
    maria.apply("Moved the rooms", MOVED)
    killed = subprocess.run([sys.executable, "-c", KILLED, own.folder], cwd=ROOT, env=os.environ, check=False)
    assert killed.returncode == -signal.SIGKILL
    assert (opened(own.folder).files(), len(maria.changes()), publications(own, 1)) == (before, 2, [])
    assert len(publish_all(maria).summaries) == 2


def test_a_started_pack_is_served_by_the_same_command_and_no_other(tmp_path):
    store = f"sqlite:///{tmp_path}/one.db"
    folder = start_pack(["library"], Database(store), "St Anne's: #1 Library", "library")
    assert served_sources(("library",), store) == [folder.resolve()]
    assert opened(folder).pack().title == "St Anne's: #1 Library"
    assert served_sources(["telecom"], store) == ["telecom"]
    assert served_sources(["library"], f"sqlite:///{tmp_path}/other.db") == ["library"]
    with pytest.raises(ThreadlineError, match="there already"):
        start_pack(["library"], Database(store), "Second", None)
    with pytest.raises(ThreadlineError, match="Choose what"):
        start_pack([], Database(store), "Mine", str(folder))
