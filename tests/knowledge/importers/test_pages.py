import json

import pytest

ENTRIES = [("Do you sell seeds?", "Only in spring."), ("Can I bring a dog?", "On a lead."), ("Is it free?", "Always.")]
LAYOUTS = {
    "buttons": "<div><button aria-expanded=false>{q}<i aria-hidden=true>+</i></button><div hidden>{a}</div></div>",
    "bootstrap": "<div class=accordion-item><h2 class=accordion-header><button>{q}</button></h2><div>{a}</div></div>",
    "classes": "<div class=faq-item><div class=faq-question><span>+</span><p>{q}</p></div><div>{a}</div></div>",
    "definitions": "<dl><dt><a href=''>{q}</a></dt><dd>{a}</dd></dl>",
    "bold": "<p><b>Q: {q}</b></p><p>A: {a}</p>",
    "bold, then a break": "<p><strong>{q}</strong><br>{a}</p>",
    "bold, in the line": "<p><span style='font-weight: bold'>{q}</span> {a}</p>",
    "list items": "<ul><li><strong>{q}</strong><p>{a}</p></li></ul>",
    "styled elsewhere": "<p class=x>{q}</p><p>{a}</p>",
    "table rows": "<table><tr><td>{q}</td><td>{a}</td></tr></table>",
    "links to panels": "<a data-toggle=collapse href='#p'>{q}</a><div>{a}</div>",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_question_is_an_entry_however_it_is_marked_up(imported, layout):
    page = "<h1>Garden</h1>" + "".join(LAYOUTS[layout].format(q=q, a=a) for q, a in ENTRIES)
    pack = imported({"faq.html": page})
    found = [(d.title, d.examples, d.answers[0].text) for d in pack.destinations.values()]
    assert sorted(found) == sorted((f"Garden / {q}", (q,), a) for q, a in ENTRIES)
    assert "Nothing was left out." in pack.report


def test_json_ld_adds_only_what_the_page_does_not_show(imported):
    stated = [{"@type": "Question", "name": q, "acceptedAnswer": {"text": f"<p>{a}</p>"}} for q, a in ENTRIES]
    script = json.dumps({"@graph": [{"@type": "FAQPage", "mainEntity": stated}]})
    page = f"<script type='application/ld+json'>{script}</script><h1>Garden</h1><h2>Is it free?</h2>Always, for all."
    assert sorted(imported({"a.html": page}).texts.values()) == ["Always, for all.", "On a lead.", "Only in spring."]


def test_furniture_is_left_out_and_the_report_says_so(imported):
    page = """<div id=wrap><header>Home</header><div class=top-menu><a href=/a>A</a> <a href=/b>B</a></div>
    <div class=cookie-banner>We use cookies. <button>Accept</button></div><h1>Privacy</h1>
    <ul><li><a href=#cookies>Cookies</a><li><a href=#menu>Menu</a></ul>
    <section id=cookies><h2>Cookies</h2>We set one cookie.</section>
    <div class=menu><h2>Cafe</h2>Soup and bread. <a href=#top>Back to top</a></div>
    <div class=site-footer>All rights reserved</div></div>"""
    pack = imported({"a.html": page})
    assert pack.texts == {"cookies": "We set one cookie.", "cafe": "Soup and bread."}
    assert "Nothing was left out" not in pack.report


def test_a_problem_in_bold_is_an_entry_too(imported):
    page = "<p><b>Can I park?</b></p><p>Yes.</p><p><b>I have lost my key.</b></p><p>Ask the warden.</p>"
    assert imported({"a.html": page}).texts == {"can-i-park": "Yes.", "i-have-lost-my-key": "Ask the warden."}


def test_a_bold_line_within_an_answer_stays_in_it(imported):
    page = "<h2>Can I park?</h2><p>Yes.</p><p><b>On Sundays</b></p><p>Use the lane.</p>"
    assert imported({"a.html": page}).texts == {"can-i-park": "Yes.\nOn Sundays\nUse the lane."}


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        ("| Shed | Open to all. |\n|-|-|\n| Pond | Members only. |", "- Shed: Open to all.\n- Pond: Members only."),
        ("| Adult | £4 |\n|-|-|\n| Child | £2 |", "- Adult: £4\n- Child: £2"),
        ("<table><tr><td>Plot<td>Rent<tr><td>Small<td>£9</table>", "- Plot: Small; Rent: £9"),
        (
            "<table><tr><th>Day<th>Gate<th>Opens<tr><td rowspan=2>Monday<td>East<td>8<tr><td>West<td>9</table>",
            "- Day: Monday; Gate: East; Opens: 8\n- Day: Monday; Gate: West; Opens: 9",
        ),
    ],
)
def test_tables(imported, table, lines):
    assert imported({"a.md": f"## Garden\n\n{table}"}).texts == {"garden": lines}


def test_each_row_of_a_long_table_answers_alone(imported):
    rows = "".join(f"| Plot {number} | £{number}0 a year |\n" for number in range(1, 30))
    pack = imported({"a.md": f"# Garden\n## Rents\n| Place | Rent |\n|-|-|\n{rows}"})
    assert pack.texts["place-plot-7"] == "Place: Plot 7; Rent: £70 a year"


def test_a_site_generators_tags(imported):
    page = "## Tools\n{: #shed .wide}\n\n{% if a %}Ask us.{% endif %}\n\n{% raw %}Type {{x y}}.{% endraw %}\n"
    pack = imported({"a.md": page})
    assert (pack.texts, pack.destinations["shed"].title) == ({"shed": "Ask us.\nType {{x y}}."}, "A / Tools")
    assert "Template tags" in pack.report


@pytest.mark.parametrize(
    "content",
    [
        [{"Question": q, "Answer": a} for q, a in ENTRIES],
        {"faqs": [{"q": q, "a": a} for q, a in ENTRIES]},
        dict(ENTRIES),
    ],
)
def test_json_lists(imported, content):
    found = imported({"faq.json": content}).destinations.values()
    assert sorted((d.examples[0], d.answers[0].text) for d in found) == sorted(ENTRIES)


def test_a_category_is_in_its_entries_titles(imported):
    pack = imported({"faq.csv": "Category,Question,Answer\nSeeds,What is the price?,£1.\nTools,What is the price?,£5."})
    titles = {d.title: d.answers[0].text for d in pack.destinations.values()}
    assert titles == {"Seeds / What is the price?": "£1.", "Tools / What is the price?": "£5."}
