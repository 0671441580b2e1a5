import hashlib
import os
import subprocess
from pathlib import Path

import pytest

from threadline.engine.errors import ResourceError
from threadline.engine.home import cache_folder
from threadline.engine.language import checksums, resources
from threadline.engine.language.resources import HubFile, Model, fetched

FILE = HubFile(Model("sample", "example/sample", "abc123"), "weights", "a sample", hashlib.sha256(b"whole").hexdigest())


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """What the hub serves, and the revisions that were asked of it."""
    served = {"content": b"whole", "asked": []}

    def download(_repository, name, revision, local_dir):
        served["asked"].append(revision)
        Path(local_dir, name).write_bytes(served["content"])
        return str(Path(local_dir, name))

    monkeypatch.setenv("THREADLINE_HOME", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    return served


def test_a_file_is_fetched_once_at_its_revision_and_again_only_when_damaged(hub):
    path = fetched(FILE)
    assert (fetched(FILE), hub["asked"]) == (path, ["abc123"])
    path.write_bytes(b"junk!")
    assert fetched(FILE).read_bytes() == b"whole"


def test_a_download_with_the_wrong_checksum_is_refused_and_not_kept(hub, tmp_path):
    hub["content"] = b"other"
    with pytest.raises(ResourceError, match="checksum"):
        fetched(FILE)
    assert not list(tmp_path.rglob("weights"))


def test_an_untouched_file_is_not_read_again_and_a_touched_one_is(hub, monkeypatch):
    monkeypatch.setattr(checksums, "SETTLED_SECONDS", -10)
    path = fetched(FILE)
    fetched(FILE)
    with monkeypatch.context() as patch:
        patch.setattr(checksums, "checksum", lambda _: pytest.fail("it was read"))
        fetched(FILE)
    path.write_bytes(b"junk!")
    os.utime(path, (1, 1))
    assert fetched(FILE).read_bytes() == b"whole"


def test_a_failed_download_names_its_cause_and_no_password(hub, monkeypatch):
    def download(*_arguments, **_options):
        raise LookupError("check your connection") from ConnectionError("http://ann:hunter2@proxy refused it")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    with pytest.raises(ResourceError, match=r"\(ConnectionError: http://proxy refused it\)"):
        fetched(FILE)


@pytest.fixture
def spacy_model(tmp_path, monkeypatch):
    """The one file of a cached model. Fetching it again fails."""
    monkeypatch.setenv("THREADLINE_HOME", str(tmp_path))
    weights = cache_folder("language", "en_core_web_sm", "tagger") / "model"
    weights.write_bytes(b"whole")
    monkeypatch.setattr(resources, "SPACY_SHA256", checksums.checksum(weights.parent.parent))
    failed = subprocess.CompletedProcess([], 0, b"GatewayError: dns error\n", b"")
    monkeypatch.setattr(resources.subprocess, "run", lambda *_, **__: failed)
    return weights


def test_a_whole_model_that_cannot_be_loaded_is_kept(spacy_model):
    def read(_folder):
        raise MemoryError

    with pytest.raises(ResourceError, match=r"\(MemoryError\)\. Its files are whole"):
        resources.open_spacy_model(read)
    assert spacy_model.read_bytes() == b"whole"


def test_a_damaged_model_is_replaced_once_there_is_another(spacy_model, monkeypatch):
    def fetch(folder):
        (folder / "tagger").mkdir(parents=True)
        (folder / "tagger/model").write_bytes(b"whole")

    spacy_model.write_bytes(b"junk!")
    with pytest.raises(ResourceError, match="dns error"):
        resources.open_spacy_model(str)
    assert spacy_model.exists()
    monkeypatch.setattr(resources, "_fetch_spacy_model", fetch)
    assert resources.open_spacy_model(lambda folder: (folder / "tagger/model").read_bytes()) == b"whole"
