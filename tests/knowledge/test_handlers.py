import shutil

import pytest

import threadline
from threadline.engine.errors import FileError
from threadline.engine.storage.store import Store
from threadline.knowledge.handlers import load_handlers
from threadline.knowledge.loader import read_packs
from threadline.knowledge.pack import BUILT_IN

HEAD = "from threadline import handler, setup\n"
GREET = HEAD + "@handler\ndef greet(call): return 'hello'\n"


def load(folder, files):
    usual = {"pack.yaml": "name: shop\n", "destinations/a.yaml": "answers:\n  any:\n    text: Hi\n    handler: greet\n"}
    for name, text in (usual | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return load_handlers(read_packs([folder]), Store(rehearsal=True)).packs["shop"]


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (
            {"handlers.py": GREET.replace("greet", "greets")},
            r"a.yaml:4: there is no handler 'greet'. Did you mean 'greets'",
        ),
        ({"handlers.py": HEAD + "def (:\n"}, r"handlers.py:2: not valid Python"),
        ({"handlers/a.py": HEAD + "import no_such_thing\n"}, r"a.py:2: ModuleNotFoundError.*Install"),
        ({"handlers.py": HEAD + "@handler\ndef greet(call, x: list): ...\n"}, r"handlers.py:2: .*'x' must be one of"),
        ({"handlers/a.py": GREET, "handlers/b.py": GREET}, r"b.py:2: .*another function called 'greet'"),
        ({"handlers.py": GREET + "@setup\ndef till(pack): raise ValueError('no till')\n"}, r"pack.yaml:1: no till"),
        ({"handlers.py": GREET, "pack.yaml": "name: shop\nsettings:\n  time_zone: Mars\n"}, r"pack.yaml:3: .*'Mars'"),
    ],
)
def test_faults_name_the_file_and_line(tmp_path, files, fault):
    with pytest.raises(FileError, match=fault):
        load(tmp_path, files)


def test_modules_import_each_other_and_an_edit_is_seen(tmp_path):
    for word in ("one", "two"):
        files = {
            "handlers/b.py": f"WORD = '{word}'",
            "handlers/a.py": "from .b import WORD\n" + GREET.replace("'hello'", "WORD"),
        }
        assert load(tmp_path, files).handlers["greet"](None) == word


def test_a_pack_replaces_the_functions_of_the_one_it_extends(tmp_path):
    code = GREET + "@setup\ndef till(pack): return 'hello'\n"
    load(tmp_path / "base", {"handlers.py": code})
    own = load(tmp_path / "own", {"pack.yaml": "extends: ../base\n", "handlers.py": code.replace("hello", "mine")})
    assert (own.handlers["greet"](None), own.context.made["till"]) == ("mine", "mine")


def test_places_share_what_a_setup_made_unless_it_is_for_each(tmp_path):
    code = GREET + "@setup\ndef till(pack): return object()\n"
    code += "@setup(each_place=True)\ndef sign(pack): return pack.facts['address']\n"
    manifest = "name: shop\nplaces: {main: High Street, east: {name: East, facts: {address: 2 Quay}}}"
    shop = load(tmp_path, {"pack.yaml": manifest, "facts.yaml": "address: 1 High Street", "handlers.py": code})
    main, east = shop.contexts["main"].made, shop.contexts["east"].made
    assert (main["sign"], east["sign"]) == ("1 High Street", "2 Quay")
    assert main["till"] is east["till"]


def test_a_copy_of_the_built_in_packs_works(tmp_path):
    copies = [shutil.copytree(BUILT_IN / name, tmp_path / name) for name in ("library", "telecom")]
    ours, theirs = threadline.load(*copies).session(), threadline.load().session()
    for text in ("do you have Dracula", "who wrote it?", "are you open on Sunday", "how much is my phone bill"):
        assert ours.say(text).reply == theirs.say(text).reply
