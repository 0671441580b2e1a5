"""What version 1 of overrides.yaml holds still opens whole. The sample is invented, and is never edited."""

import shutil
from pathlib import Path

import pytest

from threadline.engine.errors import FileError
from threadline.knowledge.loader import join, read_packs

SAMPLE = Path(__file__).with_name("overrides-1")


def test_version_1():
    found = join(read_packs([SAMPLE / "island"])).find("bicycles")
    assert (found.title, found.examples) == ("Cycles", ("can I bring a bicycle", "cycling"))
    assert found.other_questions == ("where do I put my bike",)
    first, fare, hire = found.answers
    assert (first.text, fare.text) == ("Bicycles are welcome on every crossing.", "Bicycles travel free.")
    assert fare.examples == ("do I pay for a bicycle", "what is the fare for a bicycle", "tandem fare")
    assert (fare.type, fare.follow_ups) == ("MONEY", ("is it dear", "and the fare"))
    assert (hire.text, hire.examples) == ("We hire bicycles at the pier.", ("can I hire a bike",))


@pytest.mark.parametrize(
    ("old", "new", "words"), [("format: 1", "format: 2", "newer Threadline"), ("free.", "{fre}.", "no fact 'fre'")]
)
def test_a_fault_is_laid_to_this_file(tmp_path, old, new, words):
    path = shutil.copytree(SAMPLE, tmp_path / "copy") / "island/overrides.yaml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(FileError, match=f"overrides.yaml.*{words}"):
        join(read_packs([path.parent]))
