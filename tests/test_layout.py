"""The public names."""

import threadline
from tests.support import ROOT


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in threadline.__all__ if f"`{name}" not in manual or not hasattr(threadline, name)] == []
