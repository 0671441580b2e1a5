import openpyxl
import pytest

from threadline.engine.errors import FileError
from threadline.engine.types.knowledge import Button

ROWS = "When do you open?,We open at nine on weekdays.\nIs there wifi?,It is free in every room.\n"
TEXTS = {"when-do-you-open": "We open at nine on weekdays.", "is-there-wifi": "It is free in every room."}
SWAPPED = "1,We open at nine on weekdays.,When do you open?\n2,It is free in every room.,Is there wifi?\n"


@pytest.mark.parametrize(
    "table",
    [
        ROWS,
        SWAPPED,
        "Question,Answer\n" + ROWS,
        "Our questions and answers\n\nQ;A\n\n" + ROWS.replace(",", ";"),
        "FAQ,Updated in May\nPatron asks,We say\n" + ROWS,
        "What do they ask?,What do we say?\n" + ROWS,
        "Question ID,Reply text,Customer question\n" + SWAPPED,
    ],
)
def test_a_table_reads_the_same_however_it_is_laid_out(imported, table):
    assert imported({"faq.csv": table}).texts == TEXTS


def test_tab_separated_text_is_a_table(imported):
    assert imported({"faq.txt": ROWS.replace(",", "\t")}).texts == TEXTS


def test_ambiguous_columns_name_the_flag_that_settles_them(imported):
    table = {"faq.csv": "Question,Staff answer,Public answer\nIs there wifi?,Reset the router.,It is free here.\n"}
    with pytest.raises(FileError, match=r"--answer: .*C \('Public answer'\)"):
        imported(table)
    with pytest.raises(FileError, match="no column 'Z'"):
        imported(table, answer="Z")
    assert imported(table, answer="public answer").texts == {"is-there-wifi": "It is free here."}
    assert imported(table, answer="B", replace=True).texts == {"is-there-wifi": "Reset the router."}


def test_rows_that_share_an_answer_merge_and_faulty_ones_are_reported(imported):
    more = "Your hours?,We open at nine on weekdays.\nIs there parking?,\nis there WiFi,No.\nA pen?,Yes, at the desk\n"
    pack = imported({"faq.csv": "Question,Answer\n" + ROWS + more})
    assert pack.texts == TEXTS
    assert pack.destinations["when-do-you-open"].examples == ("When do you open?", "Your hours?")
    assert "faq.csv:5 Is there parking?" in pack.report
    assert "faq.csv:6 is there WiFi (first at faq.csv:3)" in pack.report
    assert "faq.csv:7 'A pen?' has more cells than the header" in pack.report


@pytest.mark.parametrize("filler", ["", "-", "NaN", "None"])
def test_wordings_under_an_entry_join_it(imported, filler):
    table = f"Q,A\nHours?,Nine to five.\nOpen now?,{filler}\nOpen late?,{filler}\nWifi?,Free.\nInternet?,{filler}\n"
    found = imported({"faq.csv": table}).destinations
    assert [d.examples for d in found.values()] == [("Hours?", "Open now?", "Open late?"), ("Wifi?", "Internet?")]


def test_a_workbook_with_merged_answers_and_a_sheet_of_notes(imported, tmp_path):
    book = openpyxl.Workbook()
    for row in [("Question", "Answer", "Alternatives"), ("Hours?", "Nine.", "Open late?|Open now?"), ("Open?",)]:
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.create_sheet("Notes").append(["Check this each term"])
    book.save(tmp_path / "faq.xlsx")
    pack = imported(tmp_path / "faq.xlsx")
    assert pack.destinations["hours"].examples == ("Hours?", "Open late?", "Open now?", "Open?")
    assert "faq.xlsx [Notes] has only one column" in pack.report


def test_qna_maker_prompts_context_and_synonyms(imported, write):
    rows = [
        "Question\tAnswer\tIsContextOnly\tPrompts\tQnaId",
        "Rooms\t**Rooms**\\n\\nPick one.\tFalse\t"
        '[{"QnaId":2,"DisplayText":"Small"},{"QnaId":9,"DisplayText":"Hall"}]\t1',
        "The small one\tIt seats {four}.\tTrue\t[]\t2",
    ]
    folder = write({"QnAs.tsv": "\n".join(rows), "Synonyms.tsv": 'Synonyms\n"room","booth"\n'})
    pack = imported(folder / "QnAs.tsv")
    assert pack.texts == {"rooms": "Rooms\nPick one.", "the-small-one": "It seats {four}."}
    assert pack.destinations["rooms"].answers[0].buttons == (Button("Small", "/the-small-one"),)
    assert pack.destinations["the-small-one"].follows == ("pack/rooms",)
    assert pack.knowledge.synonyms == {"booth": "room"}
    assert "QnAs.tsv:2 Hall" in pack.report


def test_qna_maker_json(imported):
    pack = imported({"kb.json": {"qnaDocuments": [{"id": 1, "questions": ["Wifi?", "Internet?"], "answer": "Free."}]}})
    assert pack.destinations["wifi"].examples == ("Wifi?", "Internet?")
