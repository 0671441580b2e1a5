import docx
import pytest
from docx.shared import Pt
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageBreak, PageTemplate, Paragraph, Table

from threadline.engine.errors import FileError

STYLES = getSampleStyleSheet()
FEES = [["Plot", "Size", "Rent"], ["Small", "20 square metres", "$15"], ["Large", "45 square metres", "$32"]]
FEE_LINES = "- Plot: Small; Size: 20 square metres; Rent: $15\n- Plot: Large; Size: 45 square metres; Rent: $32"


def prose(subject, times):
    return " ".join(f"Members look after the {subject} in turn, and week {n} is set by the rota." for n in range(times))


def pdf(path, story, columns=1, height=700):
    def margins(canvas, document):
        canvas.setFont("Helvetica", 9)
        canvas.drawString(50, 810, "Allotment society handbook")
        canvas.drawString(280, 30, f"Page {document.page}")

    width = 500 / columns
    frames = [Frame(50 + width * index, 780 - height, width, height) for index in range(columns)]
    flowing = [Paragraph(item, STYLES["BodyText"]) if isinstance(item, str) else item for item in story]
    BaseDocTemplate(str(path), pageTemplates=[PageTemplate(frames=frames, onPage=margins)]).build(flowing)
    return path


@pytest.mark.parametrize("columns", [1, 2])
def test_text_flows_across_columns_and_pages_without_their_margins(imported, tmp_path, columns):
    subjects = ["shed", "pond", "hedge", "compost", "orchard", "gate"]
    story = [part for subject in subjects for part in (f"<b>The {subject}</b>", prose(subject, 6))]
    pack = imported(pdf(tmp_path / "a.pdf", story, columns, height=200))
    texts = {name: text.replace("\n", " ") for name, text in pack.texts.items()}  # A column may end with a sentence.
    assert texts == {f"the-{subject}": prose(subject, 6) for subject in subjects}
    assert "Running headers" in pack.report


@pytest.mark.parametrize("rules", [[("GRID", (0, 0), (-1, -1), 1, "black")], []])
def test_a_pdfs_lists_and_tables(imported, tmp_path, rules):
    items = [Paragraph(text, STYLES["BodyText"], bulletText="•") for text in ("Gloves", "A spade")]
    story = [Paragraph("Rents", STYLES["Heading2"]), prose("books", 2), Table(FEES, style=rules), PageBreak()]
    pack = imported(pdf(tmp_path / "a.pdf", [*story, Paragraph("What to bring", STYLES["Heading2"]), *items]))
    assert pack.texts == {"rents": f"{prose('books', 2)}\n{FEE_LINES}", "what-to-bring": "- Gloves\n- A spade"}
    assert ".pdf" not in pack.destinations["rents"].source


def test_a_table_below_two_columns(imported, tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    for left, subject in ((50, "shed"), (320, "pond")):
        for number in range(5):
            canvas.drawString(left, 700 - 14 * number, f"and week {number} of the {subject} is on the rota")
    for number, row in enumerate(FEES):
        for left, cell in zip((50, 150, 320), row, strict=True):
            canvas.drawString(left, 600 - 18 * number, cell)
    canvas.save()
    text = "\n".join(imported(tmp_path / "a.pdf").texts.values())
    assert text.index("week 4 of the shed") < text.index("week 0 of the pond")
    assert FEE_LINES in text


def test_scans_and_locked_files_are_reported_by_name(imported, write):
    folder = write({"rules.md": "# Dogs\nOn a lead.", "broken.docx": "x", "broken.pdf": "%PDF-1.4"})
    scan, locked = Canvas(str(folder / "scan.pdf")), Canvas(str(folder / "locked.pdf"), encrypt="secret")
    scan.rect(10, 10, 200, 200, fill=True)
    locked.drawString(50, 500, "Not for everyone")
    scan.save()
    locked.save()
    with pytest.raises(FileError, match=r"scan\.pdf: has no text, and is probably a scan"):
        imported(folder / "scan.pdf")
    report = imported(folder).report
    for line in (
        "scan.pdf has no text",
        "locked.pdf is locked",
        "broken.docx is not a Word",
        "broken.pdf is not a PDF",
    ):
        assert line in report


def test_a_page_that_unpacks_to_too_much_is_refused(imported, tmp_path, monkeypatch):
    monkeypatch.setattr("reportlab.rl_config.useA85", False)
    canvas = Canvas(str(tmp_path / "a.pdf"))
    canvas.addLiteral(f"BT ({'a' * 600_000}) Tj ET")
    canvas.save()
    with pytest.raises(FileError, match="Leave out page 1"):
        imported(tmp_path / "a.pdf")


def test_a_word_file(imported, tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Allotment society"
    document.add_heading("Handbook", 0)
    document.add_heading("Rents", 2)
    table = document.add_table(0, 3)
    for row in FEES:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.add_paragraph().add_run("What to bring").bold = True
    document.add_paragraph("Gloves", "List Bullet")
    document.add_paragraph().add_run("Water").font.size = Pt(16)
    document.add_paragraph("The taps are off in winter.")
    document.save(tmp_path / "a.docx")
    pack = imported(tmp_path / "a.docx")
    assert pack.texts == {"rents": FEE_LINES, "what-to-bring": "- Gloves", "water": "The taps are off in winter."}
    assert pack.destinations["water"].source == "Handbook / Water"
