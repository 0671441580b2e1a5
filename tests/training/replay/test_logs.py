import re

import openpyxl
import pytest

from tests.support import ROOT
from tests.training.authoring import write_log
from threadline.engine.errors import FileError
from threadline.training.replay.logs import read_logs, survey


def said(path, text=None):
    if text is not None:
        path.write_text(text)
    return [[turn.text for turn in dialogue.user_turns] for dialogue in read_logs([path])]


def test_the_manuals_logs_are_one_and_the_same_dialogue(tmp_path):
    blocks = re.findall(
        r"```(json|csv)\n(.*?)```",
        "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("logs.md", "replay.md")),
        re.DOTALL,
    )
    assert len(blocks) == 3
    for suffix, text in blocks:
        assert said(path := tmp_path / f"log.{suffix}", text) == [["can I book a meeting room", "how much"]]
        assert survey([path]).labels == {"rooms": 2}


@pytest.mark.parametrize(
    "table",
    [
        "Chats of May\n\nChat ID;Speaker;Message\n1;Visitor;a\n2;USER:;c\n1;Agent;x\n1;visitor;b\n",
        "id,role,text\n1,user,a\n1,user,b\n2,user,c\n2,user,\n3,user,\n",
        "session,timestamp,text\n1,2030-01-02 10:01,b\n1,2030-01-02 10:00,a\n2,2030-01-01,c\n",
        "conversation\tuser\tbot\n1\ta\tx\n\tb\ty\n2\tc\t\n",
    ],
)
def test_tables_as_people_save_them(tmp_path, table):
    assert said(tmp_path / "log.csv", table) == [["a", "b"], ["c"]]


def test_an_id_that_numbers_the_messages_does_not_split_a_conversation(tmp_path):
    assert said(tmp_path / "log.csv", "id,role,text\n1,user,a\n2,user,b\n") == [["a", "b"]]


def test_a_workbook_with_labels(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Question", "Expected", "Shift", "Answer type"])
    book.active.append(["a", "x; y", False, "money"])
    book.save(tmp_path / "log.xlsx")
    ((turn,),) = (dialogue.turns for dialogue in read_logs([tmp_path / "log.xlsx"]))
    assert (turn.destination, turn.shift, turn.answer_type) == (["x", "y"], False, "MONEY")


def test_dialogues_of_several_logs_name_their_file(tmp_path):
    logs = [write_log(tmp_path / name, ["hello"]) for name in ("a.jsonl", "b.jsonl")]
    assert [dialogue.id for dialogue in read_logs(logs)] == ["a.jsonl: line 1", "b.jsonl: line 1"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"turns": []}\n{"turns": [', ":2: not valid JSON"),
        ("a.jsonl", '{"turns": [{"role": "user", "text": "a", "destinaton": "b"}]}', ":1: turn 1: .*'destination'"),
        ("a.jsonl", '{"turns": [{"role": "user", "text": "a", "answer_type": "mony"}]}', "Did you mean 'money'"),
        ("a.jsonl", '{"turns": [{"role": "user"}]}', "'text' is missing"),
        ("a.jsonl", '{"text": "a", "label": "b"}', "not a dialogue"),
        ("a.jsonl", '{"format": 2, "messages": []}', "newer Threadline"),
        ("a.jsonl", '{"turns": [{"role": "bot", "text": "a"}]}', "no message from a user"),
        ("a.jsonl", "", "is empty"),
        ("a.csv", "role,text\nuser,a\nAlice,b\n", ":3: unknown role 'Alice'"),
        ("a.csv", "text,shift\na,perhaps\n", ":2: 'shift' should be true or false"),
        ("a.csv", "one,two\na,b\n", "headed 'text'"),
    ],
)
def test_a_broken_log_gets_its_line_and_remedy(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(FileError, match=message):
        survey([tmp_path / name])
