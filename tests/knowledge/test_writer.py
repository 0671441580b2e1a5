import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from threadline.engine.errors import FileError
from threadline.knowledge.facts import fill
from threadline.knowledge.writer import NOT_TEXT, literal, slug, to_yaml, write_files

PIECES = st.sampled_from(
    ["a", "word ", "x" * 130, ": ", " #", "\n", "\n\n", "  ", "- ", "'", '"', "{", "\\", "é", "\t"]
)


def test_a_destination_reads_as_an_author_would_write_it():
    content = {"title": "Fines", "small_talk": False, "examples": ["no", "fines: how much?"], "answers": "One.\n- Two"}
    assert to_yaml(content, "From faq.csv,\nline 2.") == (
        "# From faq.csv,\n# line 2.\ntitle: Fines\nexamples:\n  - \"no\"\n  - 'fines: how much?'\n"
        "answers: |-\n  One.\n  - Two\n"
    )


@settings(deadline=None)
@given(st.text() | st.lists(PIECES, max_size=60).map("".join))
def test_any_text_is_read_back_with_the_same_words(text):
    read = YAML(typ="base").load(to_yaml({"answers": [{"text": text}]}, heading=text))
    assert read["answers"][0]["text"].split() == NOT_TEXT.sub("", text).split()


@pytest.mark.parametrize("text", ["Dear {name}", "{{name}}", "{1}", '{"a": 1}'])
def test_braces_stay_text(text):
    assert fill(literal(text), {}) == text


def test_slugs_are_safe_and_distinct():
    assert slug("What's the café's Wi-Fi?") == "whats-the-cafes-wi-fi"
    assert slug("../../etc") == "etc"
    assert slug("Hours", {"hours", "hours-2"}) == "hours-3"
    assert slug("CON") == "con-2"


def test_nothing_is_overwritten(tmp_path):
    write_files(tmp_path, {"destinations/a.yaml": "one"})
    with pytest.raises(FileError, match="cannot be written"):
        write_files(tmp_path, {"destinations/a.yaml": "two"})
    assert (tmp_path / "destinations/a.yaml").read_text() == "one"
