"""Two people's changes to one file."""

import pytest

from threadline.training.editing.merging import ClashError, merged


def merge(*texts, insist=False, name="facts.yaml"):
    found = merged(name, *(text if text is None else text.encode() for text in texts), insist)
    return found and found.decode()


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "both"),
    [
        ("# Ours\na: 1\nb: 1 # old\n", "# Ours\na: 2\nb: 1 # old\n", "# Ours\na: 1\nb: 3\n", "# Ours\na: 2\nb: 3\n"),
        ("a: 1\r\nb: 1\r\n", "a: 2\r\nb: 1\r\n", "a: 1\r\nb: 3\r\n", "a: 2\r\nb: 3\r\n"),
        ("- a\n", "- a\n- m\n", "- a\n- t\n", "- a\n- t\n- m\n"),
        ("- a\n- b\n", "- b\n", "- a\n- b\n- t\n", "- b\n- t\n"),
        ("h: {mon: 9, tue: 9}\n", "h: {mon: 8, tue: 9}\n", "h: {mon: 9, tue: 7}\n", "h: {mon: 8, tue: 7}\n"),
        (None, "# New\nx:\n  m: 1\n", "# New\nx:\n  t: 1\n", "# New\nx:\n  t: 1\n  m: 1\n"),
        ("a: 1\n", "a: 2\nb: 1\n", "a: 2\n", "a: 2\nb: 1\n"),
        ("a: 1\n", None, "a: 1\n", None),
    ],
)
def test_changes_to_different_things_are_both_kept(base, mine, theirs, both):
    assert merge(base, mine, theirs) == both


@pytest.mark.parametrize(
    ("base", "mine", "theirs"),
    [
        ("a: 1\n", "a: 2\n", "a: 3\n"),
        ("a: |\n  One.\n  Two.\n", "a: |\n  Uno.\n  Two.\n", "a: |\n  One.\n  Dos.\n"),  # One answer is one thing.
        ("a: 1\n", "a: 1\nb: 1\n", "b: 2\na: 1\n"),
        ("a: 1\nb: 1\n", "a: 1\n", "a: 1\nb: 2\n"),
        ("a: 1\n", "a: 2\n", None),
        ("a: 1\n", None, "a: 2\n"),
        ("a: 1\n", "a: 2\n", "a: [broken\n"),
    ],
)
def test_changes_to_the_same_thing_clash(base, mine, theirs):
    with pytest.raises(ClashError):
        merge(base, mine, theirs)


def test_insisting_replaces_only_what_clashes():
    assert merge("a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 3\nb: 3\n", insist=True) == "a: 2\nb: 3\n"


def test_two_new_subjects_of_one_name_are_not_run_together():
    with pytest.raises(ClashError):
        merge(None, "answers: [a]\n", "answers: [b]\n", name="destinations/tea.yaml")
