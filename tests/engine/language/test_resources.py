import hashlib
from pathlib import Path

import pytest

from threadline.engine.errors import ResourceError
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
