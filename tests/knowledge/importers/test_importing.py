import re
import zipfile

import pytest

import threadline
from tests.support import ROOT
from threadline.engine.errors import FileError
from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.importers.source import ARCHIVE_MB

FAQ = "Question,Answer\nIs there wifi?,It is free.\n"


def test_nothing_is_overwritten_unasked(imported):
    folder = imported({"faq.csv": FAQ}).folder
    (folder / "facts.yaml").write_text("contact: Ring us.")
    changed = {"faq.csv": FAQ.replace("free", "fast")}
    with pytest.raises(FileError, match="--replace"):
        imported(changed)
    pack = imported(changed, replace=True)
    assert (pack.texts, pack.knowledge.contact) == ({"is-there-wifi": "It is fast."}, "Ring us.")
    assert "It is free." in (folder / ".replaced-1/destinations/is-there-wifi.yaml").read_text()


def test_a_folder_that_holds_other_files_is_refused(write):
    path = write({"faq.csv": FAQ})
    with pytest.raises(FileError, match="is not empty"):
        import_pack(path, path.parent, replace=True)


def test_names_in_an_archive_stay_inside(imported, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(f"../../../../..{tmp_path}/out.md", "# Out\nOne.")
        archive.writestr(f"{tmp_path}/absolute.md", "# Absolute\nTwo.")
    assert imported(tmp_path / "a.zip").texts == {"out": "One.", "absolute": "Two."}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.zip", "pack"]


def test_an_archive_past_the_limit_is_refused(imported, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("a.txt", bytes((ARCHIVE_MB + 1) * 1_000_000))
    with pytest.raises(FileError, match=f"limit of {ARCHIVE_MB} MB"):
        imported(tmp_path / "a.zip")
    assert not (tmp_path / "pack").exists()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.odt", "x", "nothing that can be"), ("a.zip", "x", "damaged"), ("a.csv", "", "empty"), ("a.json", "{", "JSON")],
)
def test_a_source_that_cannot_be_used_says_why(imported, name, content, message):
    with pytest.raises(FileError, match=message):
        imported({name: content})


def test_one_bad_file_in_a_folder_is_reported_and_the_rest_are_read(imported):
    pack = imported({"faq.csv": FAQ, "rules.md": "# Loans\nTen.", "empty.md": "", "plan.png": "x"})
    assert set(pack.texts) == {"is-there-wifi", "loans"}
    assert "no text to answer from (1):\n  empty.md" in pack.report
    assert "not read (1):\n  plan.png" in pack.report


@pytest.mark.parametrize("address", ["www.example.de", "library.example.ac.uk/help", "example.gov"])
def test_an_address_with_no_scheme_is_told_that_it_needs_one(tmp_path, address):
    with pytest.raises(FileError, match="starts with https://"):
        import_pack(address, tmp_path / "pack")


@pytest.mark.parametrize("guide", ["start.md", "from-rasa.md"])
def test_the_guides_conversations(imported, guide):
    manual = (ROOT / "docs" / guide).read_text("utf-8")
    files = dict(re.findall(r"`([\w/.]+)`:\n\n```(?:csv|yaml)\n(.*?)```", manual, re.DOTALL)[:1])
    session = threadline.load(imported(files).folder).session()
    exchanges = re.findall(r"^> (.+)\n(.+)", manual, re.MULTILINE)
    assert exchanges
    assert [(said, session.say(said).reply) for said, _ in exchanges] == exchanges


def test_every_real_source_gives_a_pack_that_loads(imported, shared):
    folder = shared / "data/imports"
    sources = [*(path for path in folder.iterdir() if path.name != "qnamaker"), *(folder / "qnamaker").glob("*/")]
    for source in (path for path in sources if path.is_dir()):
        assert len(imported(source, replace=True).destinations) > 1, source
