import openpyxl
import pytest

from threadline.engine.errors import FileError
from threadline.training.evaluation import labelled
from threadline.training.evaluation.labelled import read_labelled, read_shift_dialogues

ROWS = [("Can I print, please?", "printing"), ("café hours", "hours"), ("print in colour", "printing")]


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", "".join(f'{{"text": "{text}", "label": "{label}", "id": 1}}\n\n' for text, label in ROWS)),
        ("a.jsonl", "\ufeff" + "".join(f'{{"Intent": "{label}", "Text": " {text}"}}\r\n' for text, label in ROWS)),
        ("a.csv", 'text,label\n"Can I print, please?",printing\ncafé hours,hours\nprint in colour,printing\n'),
        (
            "a.CSV",
            "Log\n\nIntent;Question\nprinting;Can I print, please?\n;\nhours;café hours\nPrinting ;print in colour",
        ),
        ("a.tsv", "\n".join("\t".join(row) for row in [("text", "label"), *ROWS]).encode("utf-16")),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    assert read_labelled(saved(tmp_path, name, content)) == ROWS


def test_a_workbook(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [("Message", "Category"), *ROWS]:
        workbook.active.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert read_labelled(tmp_path / "a.xlsx") == ROWS


def test_labels_are_spelt_as_the_training_file_spells_them(tmp_path):
    path = saved(tmp_path, "a.csv", "text,label\na,HOURS.\nb,OOS\nc,0\n")
    assert [row.label for row in read_labelled(path, ["Hours"])] == ["Hours", "oos", "0"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", "", "a.jsonl: is empty"),
        ("a.csv", "", "a.csv: is empty"),
        ("a.csv", "text,label\n", "a.csv: has no rows"),
        ("a.csv", "text,colour\nhello,red\n", "a.csv: has no 'label' column"),
        ("a.csv", "text,label\nhello,greeting\nbye,\n", "a.csv:3: has no label"),
        ("a.csv", "text,label\nhello, you,greeting\n", "a.csv:2: has 3 cells under 2 headers"),
        ("a.jsonl", '{"text": "a", "label": "b"}\n{"text": "a", "lab', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", '{"label": "b"}', "a.jsonl:1: has no text"),
        ("a.jsonl", '{"text": "a", "label": null}', "a.jsonl:1: has no label"),
        ("a.jsonl", '{"text": "a", "label": ["b", "c"]}', "a.jsonl:1: has several values as its label"),
        ("a.csv", f"text,label\n{'a' * 10_001},b", "a.csv:2: has a text of more than 10,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_gets_its_cause(tmp_path, name, content, message):
    with pytest.raises(FileError, match=message):
        read_labelled(saved(tmp_path, name, content))


def test_too_many_rows_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(labelled, "MOST_ROWS", 2)
    with pytest.raises(FileError, match="more than 2 rows"):
        read_labelled(saved(tmp_path, "a.csv", "text,label\n" + "a,b\n" * 3))


def test_dialogues_from_a_table(tmp_path):
    content = "Dialogue,Role,Text,Shift\n1,User,hours?,\n,bot,9-5,\n,user,on Sunday?,FALSE\n2,,wifi,\n2,,fines,1.0\n"
    dialogues = read_shift_dialogues(saved(tmp_path, "a.csv", content))
    assert [[(turn.role, turn.text, turn.shift) for turn in dialogue.turns] for dialogue in dialogues] == [
        [("user", "hours?", None), ("bot", "9-5", None), ("user", "on Sunday?", False)],
        [("user", "wifi", None), ("user", "fines", True)],
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,shift\na,maybe\n", "a.csv:2: has the shift label 'maybe'"),
        ("a.csv", "text,shift\na,\n,true\n", "a.csv:3: has no text"),
        ("a.csv", "role,text,shift\ncat,a,true\n", "a.csv:2: has the role 'cat'"),
        ("a.jsonl", '{"turns": [{"role": "user", "text": "a"}]}', 'no user turn with a "shift" label'),
    ],
)
def test_bad_dialogues_get_their_cause(tmp_path, name, content, message):
    with pytest.raises(FileError, match=message):
        read_shift_dialogues(saved(tmp_path, name, content))
