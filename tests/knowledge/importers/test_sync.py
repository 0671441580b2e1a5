import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, threadline
from threadline.engine.errors import FileError
from threadline.knowledge.importers.syncing import sync_pack
from threadline.knowledge.loader import join, read_packs

FAQ = """Question,Answer
Is there a tap?,By each gate.
Can I keep hens?,Up to four.
Can I build a shed?,With the warden's consent.
When is rent due?,In March.
"""


@pytest.fixture
def folder(imported):
    return imported({"faq.csv": FAQ}).folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def loaded(folder):
    found = join(read_packs([folder])).destinations.values()
    return {d.name: (d.answers[0].text, *d.examples) for d in found if d.pack != "common"}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


def test_new_changed_and_gone_with_a_dry_run_first(folder, write):
    write({"faq.csv": FAQ.replace("four", "six").replace("Is there a tap?,By each gate.", "Is there a skip?,In May.")})
    before = files(folder)
    dry = threadline("sync", folder, "--dry-run")
    assert "1 new, 1 changed, 1 gone." in dry.stdout
    assert files(folder) == before
    assert dry.stdout.startswith(sync_pack(folder).text)
    assert sorted(text for text, _ in loaded(folder).values())[:3] == ["In March.", "In May.", "Up to six."]
    after = files(folder)
    assert "0 new, 0 changed, 0 gone." in sync_pack(folder).text
    assert files(folder) == after


def test_examples_comments_edits_and_deletions_are_kept(folder, write):
    edit(folder / "destinations/can-i-keep-hens.yaml", "examples:\n", "# Asked weekly\nexamples:\n  - chickens ok?\n")
    edit(folder / "destinations/when-is-rent-due.yaml", "In March.", "By 31 March.")
    edit(folder / "destinations/is-there-a-tap.yaml", "examples:\n", "examples:\n  - water\n")
    (folder / "destinations/can-i-build-a-shed.yaml").unlink()
    write({"faq.csv": FAQ.replace("four", "six").replace("consent", "leave").replace("Is there a", "Where is the")})
    assert "Conflicts" not in sync_pack(folder).text
    assert loaded(folder) == {
        "can-i-keep-hens": ("Up to six.", "chickens ok?", "Can I keep hens?"),
        "is-there-a-tap": ("By each gate.", "water", "Where is the tap?"),
        "when-is-rent-due": ("By 31 March.", "When is rent due?"),
    }
    assert "# Asked weekly" in (folder / "destinations/can-i-keep-hens.yaml").read_text()


@pytest.mark.parametrize(("prefer", "hens", "count"), [("pack", "Up to five.", 4), ("source", "Up to six.", 3)])
def test_a_conflict_is_reported_until_it_is_settled(folder, write, prefer, hens, count):
    edit(folder / "destinations/can-i-keep-hens.yaml", "four", "five")
    edit(folder / "destinations/when-is-rent-due.yaml", "March", "April")
    write({"faq.csv": FAQ.replace("four", "six").replace("When is rent due?,In March.\n", "")})
    for _ in range(2):
        text = sync_pack(folder).text
        assert "2 conflicts" in text
        assert "which now says: Up to six." in text
        assert loaded(folder)["can-i-keep-hens"][0] == "Up to five."
    sync_pack(folder, prefer=prefer)
    assert "Conflicts" not in sync_pack(folder).text
    assert (loaded(folder)["can-i-keep-hens"][0], len(loaded(folder))) == (hens, count)


def test_a_destination_that_other_files_name_is_not_removed(folder, write):
    (folder / "examples.yaml").write_text("is-there-a-tap: [water]")
    write({"faq.csv": FAQ.replace("Is there a tap?,By each gate.\n", "")})
    assert "examples.yaml names it" in sync_pack(folder).text
    assert len(loaded(folder)) == 4


def test_a_source_that_is_missing_or_nearly_empty_changes_nothing(folder, write):
    before = files(folder)
    write({"faq.csv": FAQ[: FAQ.index("Can I keep")]})
    assert "nearly empty" in sync_pack(folder).failures[0]
    write({"faq.csv": ""}).unlink()
    done = threadline("sync", folder)
    assert (done.returncode, "no such file" in done.stderr, files(folder)) == (1, True, before)
    write({"faq.csv": FAQ[: FAQ.index("Can I keep")]})
    assert "3 gone" in sync_pack(folder, force=True).text


def test_an_added_source_takes_no_name_that_is_in_use(folder, imported):
    imported({"more.md": "# Rules\n## Can I keep hens?\nNo cockerels."}, add=True)
    pack = imported({"more.md": "# Rules\n## Can I keep hens?\nNo cockerels or geese."}, add=True)
    assert (pack.texts["can-i-keep-hens"], pack.texts["can-i-keep-hens-2"]) == ("Up to four.", "No cockerels or geese.")
    assert sync_pack(folder).text.count("0 new, 0 changed, 0 gone.") == 2


def test_a_pack_that_remembers_no_source_takes_its_own_back(folder, imported):
    (folder / "sources.json").unlink()
    edit(folder / "destinations/can-i-keep-hens.yaml", "four", "five")
    edit(folder / "destinations/is-there-a-tap.yaml", "title: Is there a tap?", "title: Water")
    with pytest.raises(FileError, match="--add"):
        sync_pack(folder)
    pack = imported({"faq.csv": FAQ}, add=True)
    assert (len(pack.texts), pack.texts["can-i-keep-hens"]) == (4, "Up to five.")
    assert "Conflicts (1)" in pack.report
    assert pack.destinations["is-there-a-tap"].title == "Water"


def test_an_interrupted_sync_leaves_the_pack_as_it_was(folder, write, monkeypatch):
    write({"faq.csv": FAQ.replace("four", "six").replace("Is there a tap?,By each gate.", "Is there a skip?,In May.")})
    before, rename = files(folder), Path.rename
    for fatal in range(8):
        calls = iter(range(100))

        def failing(path, target, calls=calls, fatal=fatal):
            if next(calls) == fatal:
                raise KeyboardInterrupt
            return rename(path, target)

        monkeypatch.setattr(Path, "rename", failing)
        with pytest.raises(KeyboardInterrupt):
            sync_pack(folder)
        assert files(folder) == before


def test_a_killed_sync_is_undone_when_the_pack_is_next_read(folder, write):
    write({"faq.csv": FAQ.replace("four", "six").replace("March", "May")})
    before = files(folder)
    script = """import os, pathlib, sys
from threadline.knowledge.importers.syncing import sync_pack
sys.addaudithook(lambda event, args: event == "os.rename" and "new/destinations/when" in str(args[0]) and os._exit(9))
sync_pack(pathlib.Path(sys.argv[1]))"""
    assert subprocess.run([sys.executable, "-c", script, folder], cwd=ROOT, check=False).returncode == 9
    assert loaded(folder)["can-i-keep-hens"][0] == "Up to four."
    assert files(folder) == before


def test_the_first_format_of_sources(tmp_path):
    folder = shutil.copytree(ROOT / "tests/formats/sources-1", tmp_path / "pack")
    edit(folder / "faq.csv", "four", "six")
    assert sync_pack(folder).text.startswith("faq.csv: 0 new, 1 changed, 0 gone.")
    edit(folder / "sources.json", '"format": 1', '"format": 2')
    with pytest.raises(FileError, match="newer Threadline"):
        sync_pack(folder)
