"""The direction of imports, and the public names."""

import ast

import threadline
from tests.support import ROOT

LAYERS = ["engine", "knowledge", "training", "threadline", "server", "cli"]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_no_layer_imports_one_above_it():
    upward = [
        (path, name)
        for i, layer in enumerate(LAYERS)
        for path in (*ROOT.glob(f"{layer}/**/*.py"), *ROOT.glob(f"{layer}.py"))
        for name in imported(path)
        if name in LAYERS[i + 1 :]
    ]
    assert not upward


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    assert [name for name in threadline.__all__ if f"`{name}" not in manual or not hasattr(threadline, name)] == []
