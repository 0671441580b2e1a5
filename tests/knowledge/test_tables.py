import openpyxl
import pytest

from threadline.engine.errors import FileError
from threadline.knowledge.tables import read_rows, read_table

COLUMNS = {"question": ["question", "q"], "answer": ["answer", "reply"]}
EXPECTED = [("Café open?", "Yes, until 5; later in May"), ("Wifi?", "Free")]


def pairs(path):
    return [(entry["question"], entry["answer"]) for entry in read_table(path, COLUMNS, COLUMNS, 1)]


@pytest.mark.parametrize(
    "text",
    [
        'question,answer\nCafé open?,"Yes, until 5; later in May"\nWifi?,Free',
        '\ufeffQuestion;Reply:\r\nCafé open?;"Yes, until 5; later in May"\r\n;\r\nWifi?;Free\r\n',
        "Our FAQ, 2024\n\nANSWER\tQ\nYes, until 5; later in May\tCafé open?\nFree\tWifi?\t\t\n",
        "sep=|\rq|answer\rCafé open?|Yes, until 5; later in May\rq|answer\rWifi? | Free\r",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "faq.csv").write_bytes(text.encode(encoding))
    assert pairs(tmp_path / "faq.csv") == EXPECTED


def test_a_stray_quote_spoils_only_its_own_row(tmp_path):
    (tmp_path / "faq.csv").write_text('q,answer\na,"two\nlines"\nb,"open\nc,fine\nd,too,many\n')
    entries = list(read_table(tmp_path / "faq.csv", COLUMNS, COLUMNS, 1))
    assert [(entry.line, bool(entry.problem)) for entry in entries] == [(2, False), (4, True), (5, False), (6, True)]
    assert entries[0]["answer"] == "two\nlines"


def test_quotes_in_unquoted_tab_separated_text_are_kept(tmp_path):
    (tmp_path / "faq.tsv").write_text('q\tanswer\n"Holds" are what?\tReservations\n')
    assert pairs(tmp_path / "faq.tsv") == [('"Holds" are what?', "Reservations")]


def test_a_workbook_gives_merged_cells_to_each_row_and_passes_over_other_sheets(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes for editors"])
    sheet = workbook.create_sheet("FAQ")
    for row in [["Our FAQ"], ["Question", "Answer"], ["How many?", 12.0], ["What is the limit?"]]:
        sheet.append(row)
    sheet.merge_cells("A1:B1")
    sheet.merge_cells("B3:B4")
    workbook.save(tmp_path / "faq.xlsx")
    assert pairs(tmp_path / "faq.xlsx") == [("How many?", "12"), ("What is the limit?", "12")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name,price\nx,1\n", "no header row.*'question' or 'q'"),
        (b"", "no header row"),
        (b"PK\x03\x04 cut short", "not a workbook"),
        (b"\xd0\xcf\x11\xe0", "old or password-protected"),
        (b"q,answer\n" * 200_000, "larger than the limit of 1 MB"),
    ],
    ids=["other columns", "empty", "damaged", "xls", "large"],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, message):
    (tmp_path / "faq.csv").write_bytes(content)
    with pytest.raises(FileError, match=message):
        pairs(tmp_path / "faq.csv")


def test_rows_can_be_read_with_no_header(tmp_path):
    (tmp_path / "faq.csv").write_text("a,b\n\nc,d\n")
    assert [(row.line, row.cells) for row in read_rows(tmp_path / "faq.csv", 1)] == [(1, ("a", "b")), (3, ("c", "d"))]
