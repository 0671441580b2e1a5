import json
from types import SimpleNamespace

import pytest

from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.loader import join, read_packs


@pytest.fixture
def write(tmp_path):
    """Write files under source/. Anything but text is written as JSON."""

    def write_files(files):
        for name, content in files.items():
            path = tmp_path / "source" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path if len(files) == 1 else tmp_path / "source"

    return write_files


@pytest.fixture
def imported(write, tmp_path):
    """Import files or a path, and load the pack as a bot would."""

    def run(source, **flags):
        folder = tmp_path / "pack"
        report = import_pack(write(source) if isinstance(source, dict) else source, folder, **flags)
        knowledge = join(read_packs([folder]))
        own = {d.name: d for d in knowledge.destinations.values() if d.pack != "common"}
        texts = {name: d.answers[0].text for name, d in own.items()}
        return SimpleNamespace(report=report, folder=folder, knowledge=knowledge, destinations=own, texts=texts)

    return run
