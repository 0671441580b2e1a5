import pytest

from threadline.engine.errors import FileError
from threadline.knowledge.pack import locate, read_pack
from threadline.knowledge.packs.telecom.troubleshooting.guides import find_guide, read_guide

GUIDE = """\
service: internet
problem: a fault
starts: {any: restart}
steps:
  restart:
    ask: Restart it. Does it work?
    yes: fixed
    no: cables
  cables:
    ask: Check the cables. Does it work?
    yes: fixed
    no: technician
"""


@pytest.mark.parametrize("name", ["internet", "phone"])
def test_the_built_in_guides_are_sound(name):
    pack = read_pack(locate("telecom"))
    assert read_guide(find_guide(name, pack.folders), pack.facts).service == name


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("no: cables", "no: cabels", r":8: there is no step 'cabels'. Did you mean 'cables'\?"),
        ("any: restart", "any: reboot", ":3: there is no step 'reboot'"),
        ("no: technician", "no: restart", "go round in a circle: restart, cables, restart"),
        ("no: cables", "no: technician", ":9: nothing leads to the step 'cables'"),
        ("    no: technician\n", "", ":9: 'no' is missing"),
        ("ask: Check", "aks: Check", ":10: unknown key 'aks'. Did you mean 'ask'"),
        ("the cables", "the {cable}", ":10: there is no fact 'cable'"),
        ("service: internet", "service: gas", ":1: 'service'.*'internet' or 'phone'"),
        ("service:", "format: 2\nservice:", "has format 2.*Upgrade"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, error):
    path = tmp_path / "guide.yaml"
    path.write_text(GUIDE.replace(old, new))
    with pytest.raises(FileError, match=error):
        read_guide(path, {})
