"""Uploads, addresses and syncs, as the job's process runs them."""

import base64
import io
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from tests.training.editing.drafting import opened, own_pack, publish_all, replacing
from tests.training.editing.packs import extension
from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.importers.syncing import sync_pack
from threadline.knowledge.sources import Remembered, read_sources
from threadline.training.editing.drafts import Draft
from threadline.training.editing.errands import Errand, key_of
from threadline.training.editing.history import undo
from threadline.training.editing.own import EditError
from threadline.training.editing.sources import run_errand
from threadline.training.editing.uploads import name_for
from threadline.training.runtime import Runtime

SHEET = "question,answer\nCan I park?,There are six spaces.\nIs there tea?,Tea is free.\nMay I smoke?,Not here.\n"


@pytest.fixture
def draft(tmp_path):
    return Draft(own_pack(tmp_path / "desk"), "maria")


def run(draft, steps=None, **details):
    return run_errand(draft, draft.laid().files, Errand(**details), lambda *step: steps is None or steps.append(step))


def upload(draft, filename, content, **details):
    content = content.encode() if isinstance(content, str) else content
    name = name_for(filename, len(content), draft.laid().files)
    return run(draft, action="upload", location=name, content=base64.b64encode(content).decode(), **details).sources[0]


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_a_newer_upload_follows_the_sheet_and_keeps_what_staff_wrote(draft):
    assert upload(draft, "FAQ.csv", SHEET).new == ["Can I park?", "Is there tea?", "May I smoke?"]
    assert "is-there-tea" not in draft.own.pack().destinations
    draft.apply("Changed tea", replacing("destinations/is-there-tea.yaml", "is free", "is 50p"))
    newer = "question,answer\nCan I park?,There are nine spaces.\nIs there tea?,Tea is $1.\nAny toys?,Yes.\n"
    report = upload(draft, "faq.CSV", newer)
    assert (report.new, report.changed, report.gone) == (["Any toys?"], ["Can I park?"], ["May I smoke?"])
    assert report.conflicts[0].startswith("“Is there tea?”: its answers changed both here and in the source")
    for _ in range(2):
        assert not run(draft, action="sync", prefer="source").sources[0].conflicts
    publish_all(draft)
    assert b"Tea is $1." in draft.own.files()["destinations/is-there-tea.yaml"]
    assert sync_pack(draft.own.folder).lines == ["uploads/faq.csv: 0 new, 0 changed, 0 gone."]


@pytest.mark.parametrize(("filename", "chosen"), [("Our FAQ.csv", False), ("Our FAQ (2).csv", True)])
def test_a_newer_version_takes_over_from_the_sheet_on_the_server(draft, tmp_path, filename, chosen):
    (sheet := tmp_path / "Our FAQ.csv").write_text(SHEET)
    import_pack(sheet, draft.own.folder, add=True)
    before, [older] = draft.own.files(), read_sources(draft.own.folder)
    report = upload(draft, filename, SHEET.replace("six", "nine"), replaces=key_of(older) * chosen)
    assert (report.new, report.changed, report.gone) == ([], ["Can I park?"], [])
    assert "no longer synced" in report.read[-1]
    publication = publish_all(draft)
    assert not sync_pack(draft.own.folder).synced[0].changes.changed
    undo(draft.own, "maria", publication, admin=False)
    assert draft.own.files() == before


def test_a_renamed_upload_keeps_its_columns_and_leaves_no_older_file(draft):
    sheet = "one,two,three\nCan I park?,There are six spaces.,Ask about the spaces behind the hall first.\n"
    upload(draft, "a.csv", sheet, question="one", answer="two")
    upload(draft, "other.csv", "question,answer\nAny toys?,Yes.\n")
    older = key_of(Remembered(location="uploads/a.csv"))
    with pytest.raises(EditError, match="Another source is called other"):
        upload(draft, "other.csv", sheet, replaces=older)
    assert upload(draft, "b.csv", sheet.replace("six", "nine"), replaces=older).changed == ["Can I park?"]
    files = draft.laid().files
    assert b"nine" in files["destinations/can-i-park.yaml"]
    assert "uploads/a.csv" not in files
    with pytest.raises(EditError, match="no longer a source"):
        upload(draft, "c.csv", sheet, replaces=older)


def test_a_sheet_that_asks_what_a_built_in_answer_does_can_be_published_and_wins(tmp_path):
    draft = Draft(opened(extension(tmp_path, "library", "facilities")), "maria")
    upload(draft, "faq.csv", "question,answer\nCan I eat in the library?,Cold food is fine.\n")
    assert publish_all(draft)
    assert Runtime(draft.own.folder).session().say("can I eat in the library").reply == "Cold food is fine."


def test_two_members_upload_different_sheets(draft):
    other = Draft(draft.own, "tom")
    upload(draft, "a.csv", SHEET)
    upload(other, "b.csv", "question,answer\nAny toys?,Yes.\n".encode("utf-16"))
    assert publish_all(draft)
    assert publish_all(other)
    assert len(sync_pack(draft.own.folder).synced) == 2


def test_a_sheet_that_shrank_is_taken_only_when_asked(draft):
    upload(draft, "faq.csv", SHEET)
    with pytest.raises(EditError, match=r"^faq.csv came back nearly empty.*tick “Accept it"):
        upload(draft, "faq.csv", "question,answer\nAny toys?,Yes.\n")
    assert len(upload(draft, "faq.csv", "question,answer\nAny toys?,Yes.\n", force=True).gone) == 3


@pytest.mark.parametrize(
    ("name", "content"), [("a.pdf", "junk"), ("a.xlsx", "junk"), ("a.zip", "junk"), ("a.json", "{")]
)
def test_a_damaged_file_changes_nothing_and_shows_no_path(draft, name, content):
    with pytest.raises(EditError) as refusal:
        upload(draft, name, content)
    assert ("/drafts/" in str(refusal.value), draft.changes()) == (False, [])


@pytest.mark.parametrize("name", ["handlers.py", "faq.csv.py", "a.PY", "a.pyc", "pack.yaml", "a.py\0", "", ".csv"])
def test_other_kinds_of_file_are_refused(name):
    with pytest.raises(EditError, match="That kind of file"):
        name_for(name, 10, {})


def test_a_file_s_name_cannot_place_it_and_its_size_is_bounded():
    assert name_for("../../handlers.py/x.py.csv", 1, {}) == name_for("C:\\x py.csv", 1, {}) == "uploads/x-py.csv"
    with pytest.raises(EditError, match="larger than 10 MB"):
        name_for("a.csv", 10_000_001, {})


def test_a_rasa_project_comes_without_its_code(draft):
    project = {
        "domain.yml": "intents: [tea]\nactions: [action_brew]\nresponses:\n  utter_tea:\n  - text: Tea is free.\n",
        "data/nlu.yml": "nlu:\n- intent: tea\n  examples: |\n    - is there tea\n    - can I have a cup\n",
        "actions/actions.py": "print('brewing')",
        "../handlers.py": "print('brewing')",
        "inner.zip": zipped({"a.py": "print('brewing')"}),
        "notes.docx": zipped({"a.py": "print('brewing')"}),
    }
    report = upload(draft, "bot.zip", zipped(project))
    publish_all(draft)
    assert len(report.new) == 1
    assert len(report.left_out["Program code and other files that are not content"]) == 4
    assert zipfile.ZipFile(draft.own.folder / "uploads/bot.zip").namelist() == ["domain.yml", "data/nlu.yml"]
    assert not [path for path in draft.own.folder.rglob("*") if path.is_file() and b"brewing" in path.read_bytes()]
    with pytest.raises(EditError, match="program code"):
        upload(draft, "notes.docx", project["notes.docx"])


def test_a_source_that_the_operator_named_is_synced_into_the_draft(draft):
    (sheet := draft.own.folder / "faq.csv").write_text(SHEET)
    import_pack(sheet, draft.own.folder, add=True)
    sheet.write_text(SHEET.replace("six", "nine"))
    assert run(draft, action="sync").sources[0].changed == ["Can I park?"]
    assert b"six" in draft.own.files()["destinations/can-i-park.yaml"]
    sheet.unlink()
    assert run(draft, action="sync").failures[0].startswith("faq.csv: there is no such file")


def test_an_address_is_read_with_progress_and_an_editor_cannot_bring_it_back_by_undo(draft, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("<h1>Parking</h1><p>There are six spaces behind us.</p><a href=tea.html>Tea</a>")
    (site / "tea.html").write_text("<h1>Tea</h1><p>Tea and coffee are free for all of our visitors.</p>")
    steps = []
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        report = run(draft, steps, action="address", location=f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
    assert len(report.sources[0].new) == 2
    assert [share for words, share in steps if words.endswith("page 1 of 2")] == [0.5]
    removal = undo(draft.own, "maria", publish_all(draft), admin=False)
    with pytest.raises(EditError, match="only an admin"):
        undo(draft.own, "maria", removal, admin=False)
    assert undo(draft.own, "ines", removal, admin=True)
