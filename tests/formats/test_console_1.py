"""A pack with a draft and a history, as version 1 of the console's records has them."""

import shutil
from pathlib import Path

import pytest

from tests.training.editing.drafting import opened, publish_all
from threadline.engine.errors import FileError
from threadline.training.editing.drafts import Draft
from threadline.training.editing.history import publications, undo


@pytest.fixture
def own(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("console-1"), tmp_path / "desk")
    (folder / "console").rename(folder / ".console")  # Under its real name, git would be told to ignore it.
    return opened(folder)


def test_the_draft_can_be_published_and_the_history_undone(own):
    [earlier] = publications(own, 10)
    assert (earlier.who, earlier.summaries) == ("Tom", ["Changed the price"])
    publish_all(Draft(own, "maria"))
    undo(own, "Maria", earlier, admin=False)
    assert own.pack().facts == {"price": "$1", "floor": "top"}


def test_a_newer_draft_is_refused_and_left_alone(own):
    [path] = own.folder.glob(".console/drafts/*.json")
    path.write_text(newer := path.read_text().replace('"format":1', '"format":2'))
    with pytest.raises(FileError, match="newer Threadline"):
        Draft(own, "maria").apply("Changed", lambda folder: None)
    assert path.read_text() == newer
