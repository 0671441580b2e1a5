import logging
import subprocess
import sys

import pytest

import threadline
from tests.support import ROOT
from tests.support import threadline as run


@pytest.fixture
def pack(tmp_path, home, cache):
    """A small pack, and a model cache of its own beside the shared resources and conversation model."""
    threadline.load()
    (home / "cache").unlink()
    (home / "cache/models").mkdir(parents=True)
    (home / "cache/language").symlink_to(cache / "language")
    for path in (*cache.glob("models/[cm]*.npz"), *cache.glob("models/reader-*")):
        (home / "cache/models" / path.name).symlink_to(path)
    (tmp_path / "destinations").mkdir()
    (tmp_path / "pack.yaml").write_text("name: own")
    (tmp_path / "destinations/lockers.yaml").write_text("examples: [are there lockers]\nanswers: By the door.")
    return tmp_path


def test_only_an_edit_or_damage_trains_again(pack, home, caplog):
    def trains():
        caplog.clear()
        with caplog.at_level(logging.INFO):
            assert threadline.load(pack).session().say("are there any lockers").reply == "By the door."
        return "Learning" in caplog.text

    assert trains()
    assert not trains()
    (pack / "destinations/dogs.yaml").write_text("examples: [can I bring my dog]\nanswers: On a lead.")
    assert trains()
    for pattern in ("models/packs-*.npz", "models/vectors-*", "packs/*.json"):
        for path in (home / "cache").glob(pattern):
            path.write_bytes(b"?" + path.read_bytes()[1:200])
    assert trains()
    assert not trains()


def test_a_first_run_without_the_network_says_so(tmp_path):
    done = run("train", "library", THREADLINE_HOME=str(tmp_path), HF_HUB_OFFLINE="1", HF_HOME=str(tmp_path / "hub"))
    assert done.returncode == 1
    assert "The first run needs the network" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "cache/language/encoder").exists()


def test_a_trained_bot_needs_no_network_and_no_training_library():
    threadline.load().session().say("can I print here")
    program = (
        "import socket, sys, threadline\n"
        "socket.socket.connect = socket.getaddrinfo = None\n"
        "print(threadline.load().session().say('can I print here').destination)\n"
        "print(*{'sklearn', 'scipy', 'spacy', 'nltk', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "library/printing\n\n"
