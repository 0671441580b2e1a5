"""The built-in packs use only what a user's pack may use."""

import ast
import re

import pytest

import threadline
from tests.support import ROOT
from tests.training.authoring import starter
from threadline.engine.types import knowledge, tasks
from threadline.knowledge.packs.library.handlers import accounts, claims

PACKS = ROOT / "knowledge/packs"
MODULES = ("english", "files", "outside")
MANUAL = (ROOT / "docs/python.md").read_text("utf-8")


def private_names(source, pack):
    """What a pack's module takes from Threadline that is neither public nor the pack's own."""
    own, nodes = f"threadline.knowledge.packs.{pack}.", list(ast.walk(ast.parse(source)))
    used = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    used += [f"{node.module}.{a.name}" for node in nodes if isinstance(node, ast.ImportFrom) for a in node.names]
    for node in (node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)):
        if node.value.id == "threadline":
            used.append(f"threadline.{node.attr}")
        elif f"threadline.{node.value.id}" in used and node.value.id in MODULES:
            used.append(f"threadline.{node.value.id}.{node.attr}")
    public = {f"threadline.{name}" for name in threadline.__all__}
    public |= {f"threadline.{module}.{name}" for module in MODULES for name in getattr(threadline, module).__all__}
    return [name for name in used if name.startswith("threadline.") and name not in public and not name.startswith(own)]


@pytest.mark.parametrize("pack", ["common", "library", "telecom"])
def test_a_built_in_pack_takes_only_public_names(pack):
    found = {path: private_names(path.read_text("utf-8"), pack) for path in (PACKS / pack).rglob("*.py")}
    assert found
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from threadline.engine.handlers import Call",
        "def late():\n    import threadline.engine.errors",
        "from threadline import engine",
        "from threadline import english\nenglish.NEGATION",
        "from threadline.knowledge.packs.telecom import systems",
    ],
)
def test_a_private_name_is_noticed(source):
    assert private_names(source, "library")


@pytest.mark.parametrize("module", MODULES)
def test_every_name_in_a_public_module_is_in_the_manual(module):
    section = MANUAL.partition(f"### `{module}`")[2].partition("\n#")[0]
    assert [name for name in getattr(threadline, module).__all__ if not re.search(rf"`{name}\b", section)] == []


def test_the_values_that_the_library_states_for_itself_are_the_engines():
    assert (accounts.MOST_OPTIONS, claims.EMERGENCY) == (tasks.MOST_OPTIONS, knowledge.EMERGENCY)


def test_the_manuals_pack_works(tmp_path):
    pack = starter(tmp_path)
    (pack / "handlers.py").write_text(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1])
    answers = "answers: [{text: Please ask., handler: find_seeds}]"
    (pack / "destinations/seeds.yaml").write_text(f"examples: [any tomato seeds]\n{answers}")
    bot = threadline.load(pack, store=(store := f"sqlite:///{tmp_path}/store.db"))
    assert bot.session().say("any tomato seeds").reply == "Not at the moment."
    database = threadline.Database(store)
    with database.write(threadline.Schema("seeds", [print])) as connection:
        connection.exec_driver_sql("INSERT INTO seeds VALUES ('tomato')")
    database.close()
    assert bot.session().say("any tomato seeds").reply == "Yes, at the front desk."
