import pytest

from threadline.engine.errors import FileError
from threadline.knowledge.importers.markup import reply_text


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (
            '<p>See <a href="https://a.org/x">this</a>.<ul><li>One<li>Two</ul>',
            "See [this](https://a.org/x).\n- One\n- Two",
        ),
        ("## Steps\n1. **Sign** in\n2. Pay &amp; go", "Steps\n1. Sign in\n2. Pay & go"),
        ("[More](javascript:go)<script>go()</script> here", "More here"),
        ("&lt;p&gt;Hello&lt;/p&gt;", "Hello"),
        ("| Item | Fine |\n|--|--|\n| Book | $1 |", "- Item: Book; Fine: $1"),
    ],
)
def test_markup_becomes_text_links_and_lists(written, shown):
    assert reply_text(written) == shown


@pytest.mark.parametrize(
    "text", ["Dial *21*number# now", "Type <your name>", r"Open \\server\share", "https://a.org/_b_/c", "2*3*4", "A\nB"]
)
def test_plain_text_stays_as_typed(text):
    assert reply_text(text) == text


def test_markdown_sections(imported):
    page = "---\ntitle: Old\n---\n# Rules\n\n## Loans {#borrowing}\nTen books,\nno more.\n\n### Laptops\nFour hours.\n"
    pack = imported({"rules.md": page})
    assert pack.texts == {"borrowing": "Ten books, no more.", "laptops": "Four hours."}
    laptops = pack.destinations["laptops"]
    assert (laptops.title, laptops.source) == ("Rules / Loans / Laptops", "Rules / Laptops")


def test_a_page_loses_its_furniture_and_keeps_its_links(imported):
    page = """<title>Help</title><link rel=canonical href="https://a.org/help"><nav>Home</nav>
    <section id="pay"><h2>Fines</h2><p>Pay <a href="/pay">online</a>.</section>
    <details><summary>Is there wifi?</summary>Everywhere.</details><footer>Copyright</footer>"""
    pack = imported({"help.html": page})
    assert pack.texts == {"pay": "Pay [online](https://a.org/pay).", "is-there-wifi": "Everywhere."}
    assert pack.destinations["pay"].source == "Help / Fines (https://a.org/help#pay)"


def test_plain_text_headings(imported):
    text = "Loans\n-----\nTen books.\n\nFINES\n\nA dollar a day.\n\nQ: Is there wifi?\nA: Everywhere.\n"
    assert imported({"a.txt": text}).texts == {
        "loans": "Ten books.",
        "fines": "A dollar a day.",
        "is-there-wifi": "Everywhere.",
    }


def test_text_with_no_headings_has_a_section_for_each_paragraph(imported):
    paragraphs = [f"The {thing} may be borrowed from the front desk for a whole day." for thing in ("camera", "pen")]
    assert list(imported({"a.txt": "\n\n".join(paragraphs)}).texts.values()) == paragraphs


def test_json_lines_keep_their_ids_whatever_they_are(imported):
    lines = '{"id": "../A b", "title": "T", "text": "One."}\n{"id": "../A b", "text": "Two."}\n{"id": 7, "text": ""}'
    pack = imported({"s.jsonl": lines})
    assert pack.texts == {"../A b": "One.", "a-b": "Two."}
    assert "s.jsonl:2 '../A b' is now 'a-b'" in pack.report
    assert "Sections with no text (1):\n  s.jsonl:3" in pack.report


def test_a_broken_line_stops_the_import(imported):
    with pytest.raises(FileError, match=r"s\.jsonl:2: not valid JSON"):
        imported({"s.jsonl": '{"text": "One."}\n{"text": "Two.",}'})
