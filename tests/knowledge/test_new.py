import re

import pytest

import threadline
from tests.support import ROOT
from threadline.engine.errors import FileError
from threadline.knowledge.examples import with_added_examples
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.new import new_pack
from threadline.knowledge.pack import locate, read_pack
from threadline.knowledge.schema import AnswerEntry, DestinationFile, PackFile
from threadline.knowledge.writer import write_files

MANUAL = (ROOT / "docs/packs.md").read_text("utf-8")


def test_a_new_pack_holds_a_conversation(tmp_path):
    new_pack(tmp_path / "desk")
    session = threadline.load(tmp_path / "desk").session()
    assert session.say("I'd like to book a room for a meeting").destination == "desk/rooms"
    assert session.say("how much?").reply == "A meeting room costs $10 an hour."
    with pytest.raises(FileError, match="not empty"):
        new_pack(tmp_path / "desk", "library")


@pytest.mark.parametrize("base", ["library", "telecom"])
def test_nothing_of_the_demonstration_gets_through(tmp_path, base):
    new_pack(tmp_path / "town-hall", base)
    mine, _ = packs = read_packs([tmp_path / "town-hall"])
    knowledge = join(packs)
    assert (mine.title, mine.settings, mine.suggestions, mine.demonstration) == ("Town hall", {}, [], False)
    assert mine.facts.keys() == read_pack(locate(base)).facts.keys()
    said = [f"{a.text} {a.buttons}" for d in knowledge.destinations.values() for a in d.answers]
    made_up = re.compile(r"Example|example\.\w|555-|\$\d|\d [ap]m\b")
    assert list(filter(made_up.search, [*said, knowledge.scope, knowledge.contact])) == []


def test_a_fact_typed_beside_its_comment_is_used(tmp_path):
    new_pack(tmp_path / "mine", "library")
    text = (path := tmp_path / "mine/facts.yaml").read_text()
    assert "\n# Core facts\n" in text
    path.write_text(text.replace("\nloan_limit: ", "\nloan_limit: 12"))
    answers = join(read_packs([tmp_path / "mine"])).destinations["library/borrowing"].answers
    assert any("up to 12 items" in answer.text for answer in answers)


def test_examples_are_added_to_inherited_and_common_destinations(tmp_path):
    write_files(tmp_path, {"pack.yaml": "extends: library", "examples.yaml": "wifi: a\ncommon/human: b\ntelecom/x: c"})
    mine, common = with_added_examples([read_pack(tmp_path), read_pack(locate("common"))])
    assert (mine.destinations["wifi"][1].examples[-1], common.destinations["human"][1].examples[-1]) == ("a", "b")
    (tmp_path / "examples.yaml").write_text("wifi: a\nprnting: b")
    with pytest.raises(FileError, match=r":2: .*Did you mean 'printing'"):
        with_added_examples([read_pack(tmp_path)])


def test_the_manual_names_every_key():
    keys = {key for shape in (PackFile, DestinationFile, AnswerEntry) for key in shape.model_fields}
    assert {key for key in keys if f"| `{key}` |" not in MANUAL} == set()


@pytest.mark.parametrize("name", ["pool", "lido"])
def test_the_manuals_packs_say_what_it_shows(tmp_path, name):
    write_files(tmp_path, dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL)))
    shown = re.search(rf"\$ threadline chat {name}\n(.*?)```", MANUAL, re.DOTALL)[1]
    session = threadline.load(tmp_path / name).session()
    assert "".join(f"> {text}\n{session.say(text).reply}\n" for text in re.findall("^> (.*)", shown, re.M)) == shown
