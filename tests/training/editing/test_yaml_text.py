import copy
import difflib
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from threadline.engine.errors import FileError
from threadline.training.editing.typed import tidied
from threadline.training.editing.yaml_editing import editing, values_in

LAYOUTS = [
    """# top
title: Rooms  # beside
# above
examples:
  - one  # first
  # between
  - 'two: three'

answers:
  money: >
    Folded
    text.

  # before place
  location:
    - text: |  # header
        Kept
        # not a comment
      buttons: [Yes, {title: "No", payload: /no}]
    - Plain
      over two lines
# end
""",
    "---\nTitle: Rooms\nexamples:\n- one\n- two\nanswers:\n    any:\n    -   text: A\n        handler: h\n    - B",
    "{title: Rooms, # first\n examples: [one, # second\n   two,\n ],\n answers: {money: A, date: [B, C]}}\n",
    "title:\tRooms\r\nexamples:   # none yet\r\nempty: []\r\nanswers:\r\n  - # why\r\n    text: A\r\n",
    "title: &name Rooms\nexamples: &asked [one, *name]\nagain: *asked\nanswers: *name  # the same\n...\n",
    '\ufeff  "title" : Café 🙂\n  examples:\n    -\n    - [a, b]\n    - - c\n      - d\n  answers: "A\n    B"\n',
    "# only a comment",
    "",
]
AWKWARD = [
    "yes",
    "- a",
    "a: b",
    "a #b",
    "{x}",
    "[y",
    "'",
    '"',
    "a\n\n  b",
    "|",
    "*a",
    "? a",
    "---",
    "a\n# b",
    "a,b",
    "\\",
]
texts = st.one_of(st.sampled_from(AWKWARD), st.text(max_size=20).map(tidied).filter(bool))
keys = st.sampled_from(["new", "a: b", "x > y z", "no"])
values = st.recursive(
    texts, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2), max_leaves=3
)


def holders(value):
    if isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from holders(item)


def written(tmp_path, layout):
    path = tmp_path / "file.yaml"
    path.write_bytes(layout.encode())
    return path


def changed_lines(before, after):
    return {line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"}


@settings(max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(LAYOUTS), st.data())
def test_any_change_to_any_layout_reads_back_and_only_a_removal_loses_a_comment(tmp_path, layout, data):
    path, steps = written(tmp_path, layout), data.draw(st.lists(st.sampled_from(["set", "add", "remove"]), max_size=3))
    with editing(path) as content:
        for step in steps:
            holder = data.draw(st.sampled_from(list(holders(content))))
            places = list(holder) if isinstance(holder, dict) else range(len(holder))
            if step == "add" and isinstance(holder, list):
                holder.insert(data.draw(st.integers(0, len(holder))), data.draw(values))
            elif step == "add":
                holder.setdefault(data.draw(keys), data.draw(values))
            elif places and step == "set":
                holder[data.draw(st.sampled_from(places))] = data.draw(texts)
            elif places:
                del holder[data.draw(st.sampled_from(places))]
        wanted = copy.deepcopy(content)
    assert (values_in(path) or {}) == wanted
    if set(steps) == {"add"} or steps == ["set"]:
        for comment in set(re.findall(r"# \w+", layout)) - {"# not"}:
            assert comment in path.read_text("utf-8")


def test_only_the_lines_concerned_change(tmp_path):
    path = written(tmp_path, LAYOUTS[0])
    with editing(path) as content:
        content["title"] = "Halls"
        content["examples"].append("no")
        content["answers"]["location"][0]["text"] = "New\n\n- words"
    assert changed_lines(LAYOUTS[0], path.read_text()) == {
        "- title: Rooms  # beside",
        "+ title: Halls  # beside",
        '+   - "no"',
        "-     - text: |  # header",
        "+     - text: |-  # header",
        "-         Kept",
        "-         # not a comment",
        "+         New",
        "+ ",
        "+         - words",
    }


def test_a_comment_within_a_replaced_list_stays(tmp_path):
    path = written(tmp_path, LAYOUTS[2])
    with editing(path) as content:
        content["examples"] = "one"
    assert "# second" in path.read_text()


def test_line_ends_and_a_byte_order_mark_stay(tmp_path):
    path = written(tmp_path, "\ufeffa: b\r\nc:    # e.g. d\r\n")
    with editing(path) as content:
        content["c"] = "é"
    assert path.read_bytes().decode() == "\ufeffa: b\r\nc: é    # e.g. d\r\n"


def test_a_layout_that_defeats_it_is_left_as_it_is(tmp_path):
    path = written(tmp_path, "? a\n: b\n? c\n: d\n")
    with pytest.raises(FileError, match="cannot be changed safely"), editing(path) as content:
        del content["a"]
        content["e"] = "f"
    assert path.read_text() == "? a\n: b\n? c\n: d\n"
