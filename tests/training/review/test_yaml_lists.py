import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from threadline.engine.language.english.words import clean
from threadline.training.review.yaml_lists import with_items

LAYOUTS = [
    ("# a\nexamples:\n    - x  # b\n\n# c\nz:   1", "# a\nexamples:\n    - x  # b\n    - new\n\n# c\nz:   1\n"),
    ("Examples:\r\n- x\r\nz: 1\r\n", "Examples:\r\n- x\r\n- new\r\nz: 1\r\n"),
    ("examples: [x, ]  # b\n", "examples: [x, 'new', ]  # b\n"),
    ("z: café £\nexamples: [open?]\n", "z: café £\nexamples: [open?, 'new']\n"),
    ("examples: []\n", "examples: ['new']\n"),
    ("examples: x # b\nz: 1\n", "examples: ['x', 'new'] # b\nz: 1\n"),
    ("examples:  # b\nz: 1\n", "examples:  # b\n  - new\nz: 1\n"),
    ("examples:\n  - >-\n    x\nz: 1\n", "examples:\n  - >-\n    x\n  - new\nz: 1\n"),
    ("z: 1\n", "z: 1\nexamples:\n  - new\n"),
    ("# a\n", "# a\nexamples:\n  - new\n"),
]


@pytest.mark.parametrize(("before", "after"), LAYOUTS)
def test_nothing_but_the_list_changes(before, after):
    assert with_items(before, "examples", ["new"]) == after


@given(st.text(max_size=200).map(clean).filter(bool), st.sampled_from(["- x\n", "[x]\n"]))
def test_any_message_stays_text(message, before):
    assert YAML(typ="base").load(with_items(before, None, [message])) == ["x", message]


def test_a_list_that_is_shared_by_an_alias_is_refused():
    with pytest.raises(ValueError, match="more than the list"):
        with_items("examples: &both [x]\nz: *both\n", "examples", ["new"])
