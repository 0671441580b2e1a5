"""Fetch the public models into the cache, once. Each is pinned by its revision and checksum."""

import hashlib
import importlib.util
import logging
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from filelock import FileLock

from threadline.engine.errors import ResourceError
from threadline.engine.home import cache_folder, staged

log = logging.getLogger("threadline.progress")
T = TypeVar("T")

FETCH_SECONDS = 300
REMEDY = (
    "The first run needs the network. Connect and try again, "
    "or copy the cache folder from a machine that has run Threadline (see docs/install.md)."
)


class Model(NamedTuple):
    folder: str  # in the cache
    repository: str
    revision: str


class HubFile(NamedTuple):
    model: Model
    name: str
    what: str
    sha256: str


_ENCODER = Model("encoder", "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
_READER = Model("reader", "cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a")
ENCODER = HubFile(
    _ENCODER,
    "onnx/model_quantized.onnx",
    "the sentence encoder (23 MB)",
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
ENCODER_VOCABULARY = HubFile(
    _ENCODER,
    "tokenizer.json",
    "the encoder's vocabulary (1 MB)",
    "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
)
READER = HubFile(
    _READER,
    "model.safetensors",
    "the reader (91 MB)",
    "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
)
READER_VOCABULARY = HubFile(
    _READER,
    "tokenizer.json",
    "the reader's vocabulary (1 MB)",
    "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
)


def fetched(file: HubFile) -> Path:
    """The file's place in the cache. It is fetched where it is missing, or where its checksum shows damage."""
    folder = cache_folder("language") / file.model.folder
    path = folder / file.name
    with FileLock(folder.with_suffix(".lock")):
        if path.exists():
            if _is_whole(file, path):
                return path
            log.info("The cached copy of %s is damaged", file.what)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
            downloaded = _download(file, Path(scratch))
            path.parent.mkdir(parents=True, exist_ok=True)
            downloaded.replace(path)
    return path


def _is_whole(file: HubFile, path: Path) -> bool:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256


def _download(file: HubFile, scratch: Path) -> Path:
    from huggingface_hub import hf_hub_download

    log.info("Fetching %s", file.what)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    repository, revision = file.model.repository, file.model.revision
    try:
        path = Path(hf_hub_download(repository, file.name, revision=revision, local_dir=scratch))
    except Exception as error:  # The hub client passes on the errors of whichever HTTP library it uses.
        cause = type(error.__cause__ or error).__name__
        raise ResourceError(f"Could not fetch {repository} from huggingface.co ({cause}). {REMEDY}") from error
    if not _is_whole(file, path):
        raise ResourceError(
            f"{file.name} of {repository} arrived with the wrong checksum. A proxy may have changed it."
        )
    return path


def open_spacy_model(read: Callable[[Path], T]) -> T:
    installed = importlib.util.find_spec("en_core_web_sm")
    if installed and installed.origin:
        return read(next(Path(installed.origin).parent.glob("en_core_web_sm-*")))
    return _open("en_core_web_sm", _fetch_spacy_model, read)


def _open(name: str, fetch: Callable[[Path], None], read: Callable[[Path], T]) -> T:
    folder = cache_folder("language") / name
    with FileLock(folder.with_suffix(".lock")):
        if folder.exists():
            try:
                return read(folder)
            except Exception:  # Each library has its own errors for a damaged file.
                log.info("The cached %s is damaged", name)
                shutil.rmtree(folder)
        with staged(folder) as draft:
            fetch(draft)
    return read(folder)


def _fetch_spacy_model(folder: Path) -> None:
    log.info("Fetching spaCy's English model (13 MB)")
    package = folder.with_name("package")
    # py-rattler can abort the interpreter at exit, so it runs in a child and its exit status is not trusted.
    command = [sys.executable, "-P", str(Path(__file__).with_name("conda_fetch.py")), str(package)]
    try:
        finished = subprocess.run(command, capture_output=True, timeout=FETCH_SECONDS, check=False).stdout
    except subprocess.TimeoutExpired:
        finished = b""
    if b"fetched" not in finished:
        raise ResourceError(f"Could not fetch en_core_web_sm from conda-forge. {REMEDY}")
    next(package.glob("site-packages/en_core_web_sm/en_core_web_sm-*")).rename(folder)
