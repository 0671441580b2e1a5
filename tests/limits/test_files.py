"""Each limit on a user's file, just past the value that docs/limits.md gives."""

import json
import zipfile

import pytest

from tests.limits.capped import capped, refusal

MEGABYTE = 1_000_000


def sparse(path, megabytes):
    with path.open("wb") as file:
        file.write(b"title,question,answer\n")
        file.truncate(megabytes * MEGABYTE + 1)
    return path


def table(path, header, rows):
    path.write_text("\n".join([header, *rows]))
    return path


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    (folder / "destinations").mkdir(parents=True)
    (folder / "pack.yaml").write_text("name: large")
    (folder / "destinations/hours.yaml").write_text("examples: when are you open\nanswers: Always.")
    return folder


@pytest.fixture
def importing(tmp_path):
    def refused(source):
        message = refusal("import", source, tmp_path / "out")
        assert not (tmp_path / "out").exists()
        return message

    return refused


def test_the_caps_hold():
    assert "MemoryError" in capped("-c", "bytearray(600_000_000)").stderr
    assert capped("-c", "while True: pass", seconds=1).returncode < 0


def test_destinations_in_a_pack(pack):
    for number in range(5000):
        (pack / f"destinations/{number}.yaml").touch()
    assert "more than 5,000 destinations" in refusal("train", pack)


def test_examples_in_a_bot(pack):
    examples = [f"question {number}" for number in range(50_001)]
    (pack / "destinations/hours.yaml").write_text(json.dumps({"examples": examples, "answers": "Always."}))
    assert "more than 50,000 examples" in refusal("train", pack)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("#" * (5 * MEGABYTE + 1), "limit of 5 MB"),
        (f"- &a {'a' * MEGABYTE}\n" + "- *a\n" * 5, "5 MB with its aliases"),
        ("- a\n" * 200_000, "more than 200,000 values"),
        ("- &a0 a\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "more than 200,000 values"),
        ("[" * 101 + "]" * 101, "more than 100 levels"),
        ("- " * MEGABYTE, "more than 100 levels"),
    ],
    ids=["size", "size by aliases", "values", "values by aliases", "depth", "depth that would overflow the stack"],
)
def test_a_yaml_file(pack, content, message):
    (pack / "vague.yaml").write_text(content)
    assert message in refusal("train", pack)


@pytest.mark.parametrize(("name", "megabytes"), [("log.jsonl", 100), ("log.csv", 25)])
def test_the_size_of_a_log(tmp_path, name, megabytes):
    assert f"limit of {megabytes} MB" in refusal("replay", sparse(tmp_path / name, megabytes))


def test_a_cell_of_a_table(tmp_path):
    log = table(tmp_path / "log.csv", "role,text", ["user," + "a" * 131_073])
    assert "log.csv:2: has a cell of over 131,072 characters" in refusal("replay", log)


def test_rows_above_a_header(tmp_path):
    log = table(tmp_path / "log.csv", "A title\n" * 30 + "role,text", ["user,hello"])
    assert "no header row in its first 30 rows" in refusal("replay", log)


@pytest.mark.parametrize(("name", "megabytes"), [("faq.csv", 20), ("faq.jsonl", 100), ("faq.zip", 100)])
def test_the_size_of_an_import(tmp_path, importing, name, megabytes):
    assert f"limit of {megabytes} MB" in importing(sparse(tmp_path / name, megabytes))


def test_a_workbook_unpacked(tmp_path, importing):
    workbook = zipfile.ZipFile(tmp_path / "faq.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with workbook, workbook.open("xl/sharedStrings.xml", "w") as member:
        member.writelines([*[bytes(MEGABYTE)] * 200, b" "])
    assert "unpacks to more than 200 MB" in importing(tmp_path / "faq.xlsx")


def test_files_in_an_archive(tmp_path, importing):
    with zipfile.ZipFile(tmp_path / "pages.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(f"{number}.md", "")
    assert "20,000 files" in importing(tmp_path / "pages.zip")


@pytest.mark.parametrize(
    ("rows", "answers", "message"),
    [
        (50_000, 10, "50,000 rows"),
        (5001, 5001, "5,000 destinations"),
        (45_001, 1000, "45,000 examples"),
        (45_001, 1, "45,000 examples"),
    ],
)
def test_what_an_import_holds(tmp_path, importing, rows, answers, message):
    lines = (f"Where is book {number}?,On shelf {number % answers}." for number in range(rows))
    assert f"limit of {message}" in importing(table(tmp_path / "faq.csv", "question,answer", lines))


@pytest.mark.parametrize(
    ("task", "rows", "labels", "text", "message"),
    [
        ("routing", 50_001, 2, "book", "more than 50,000 rows"),
        ("routing", 2, 2, "a" * 10_000, "more than 10,000 characters"),
        ("routing", 2001, 2001, "book", "routing takes 2,000"),
        ("answer-type", 201, 201, "book", "answer-type takes 200"),
    ],
    ids=["rows", "text", "destinations", "answer types"],
)
def test_a_labelled_file(tmp_path, task, rows, labels, text, message):
    lines = (f"{text}{number},label{number % labels}" for number in range(rows))
    assert message in refusal("evaluate", task, "--train", table(tmp_path / "rows.csv", "text,label", lines))


def test_the_size_of_a_catalogue_spreadsheet(tmp_path):
    assert "limit of 500 MB" in refusal("catalogue", "load", sparse(tmp_path / "books.csv", 500))
