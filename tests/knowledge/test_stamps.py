import pytest

from threadline.knowledge import loader
from threadline.knowledge.stamps import stamps
from threadline.knowledge.updating import locked, update
from threadline.knowledge.writer import write_files

PARTS = [
    "facts.yaml",
    "sources.json",
    "wording.py",
    "destinations/a/b.YML",
    "handlers/systems/desk.py",
    "troubleshooting/phone.yaml",
    "helpers/dates.py",
]
BYSTANDERS = ["store.db", "log.json", "exports/day.yaml", ".console/draft/facts.yaml", "destinations/.#a.yaml"]


@pytest.mark.parametrize("name", PARTS + BYSTANDERS)
def test_only_what_a_pack_is_made_of_is_stamped(tmp_path, name):
    write_files(tmp_path, {"pack.yaml": "", "helpers/__init__.py": ""})
    (tmp_path / "circle").symlink_to("circle")
    before = stamps([tmp_path])
    write_files(tmp_path, {name: "a"})
    assert (stamps([tmp_path]) != before) == (name in PARTS)


def test_an_update_in_the_middle_of_a_reading_is_read_whole(tmp_path, monkeypatch):
    folder, read_pack = tmp_path / "own", loader.read_pack
    write_files(folder, {"pack.yaml": "name: own", "destinations/a.yaml": "examples: [a]\nanswers: A."})

    def interrupted(path):
        pack = read_pack(path)
        if not (folder / "examples.yaml").exists():
            with locked(folder):
                update(folder, {"destinations/b.yaml": "examples: [b]\nanswers: B.", "examples.yaml": b"b: [bee]"})
        return pack

    monkeypatch.setattr(loader, "read_pack", interrupted)
    assert loader.read_packs([folder])[0].destinations["b"][1].examples == ["b", "bee"]
