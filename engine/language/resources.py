"""Fetch the public models into the cache, once. Each is pinned by its revision and checksum."""

import importlib.util
import logging
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from filelock import FileLock, Timeout

from threadline.engine.errors import ResourceError
from threadline.engine.home import cache_folder, staged
from threadline.engine.language.checksums import checksum, is_whole

log = logging.getLogger("threadline.progress")
T = TypeVar("T")

FETCH_SECONDS = 300
LOCK_SECONDS = 1800  # for another process's download
LONGEST_CAUSE = 300
CREDENTIALS = re.compile(r"(?<=//)[^/\s]*@")  # in a proxy's address
SPACY_SHA256 = "7eb475cc0deb930f03262d56c8cd0024844b4bd2451b9e08aba86f0339d38649"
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


def are_fetched() -> bool:
    """Whether the encoder and the reader need no download."""
    files = (ENCODER, ENCODER_VOCABULARY, READER, READER_VOCABULARY)
    return all((cache_folder("language") / file.model.folder / file.name).exists() for file in files)


def fetched(file: HubFile) -> Path:
    """The file's place in the cache. It is fetched where it is missing, or where its checksum shows damage."""
    folder = cache_folder("language") / file.model.folder
    path = folder / file.name
    with _fetching_alone(folder):
        if path.exists():
            if is_whole(path, file.sha256):
                return path
            log.info("The cached copy of %s is damaged", file.what)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
            downloaded = _download(file, Path(scratch))
            path.parent.mkdir(parents=True, exist_ok=True)
            downloaded.replace(path)
    return path


def open_spacy_model(read: Callable[[Path], T]) -> T:
    """A failure to load it does not show that it is damaged: there may be too little memory."""
    installed = importlib.util.find_spec("en_core_web_sm")
    if installed and installed.origin:
        return read(next(Path(installed.origin).parent.glob("en_core_web_sm-*")))
    folder = _spacy_model(trusting=True)
    try:
        return read(folder)
    except Exception as error:  # Each library has its own errors.
        if is_whole(folder, SPACY_SHA256, trusting=False):
            raise ResourceError(
                f"Could not load spaCy's English model ({_cause(error)}). Its files are whole, and have been kept. "
                "Check that there is enough memory, and that Threadline is installed whole."
            ) from error
    return read(_spacy_model(trusting=False))


@contextmanager
def _fetching_alone(folder: Path) -> Iterator[None]:
    try:
        with FileLock(folder.with_suffix(".lock"), timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise ResourceError(f"Another Threadline is still fetching {folder}. Stop it, and try again.") from None
    except OSError as error:
        raise ResourceError(
            f"Cannot write {folder}: {error.strerror}. Set THREADLINE_HOME to a folder you can write to."
        ) from error


def _download(file: HubFile, scratch: Path) -> Path:
    from huggingface_hub import hf_hub_download

    log.info("Fetching %s", file.what)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    repository, revision = file.model.repository, file.model.revision
    try:
        path = Path(hf_hub_download(repository, file.name, revision=revision, local_dir=scratch))
    except Exception as error:  # The hub client passes on the errors of whichever HTTP library it uses.
        raise ResourceError(f"Could not fetch {repository} from huggingface.co ({_cause(error)}). {REMEDY}") from error
    if checksum(path) != file.sha256:
        raise ResourceError(
            f"{file.name} of {repository} arrived with the wrong checksum. A proxy may have changed it."
        )
    return path


def _spacy_model(trusting: bool) -> Path:
    folder = cache_folder("language") / "en_core_web_sm"
    with _fetching_alone(folder):
        if folder.exists():
            if is_whole(folder, SPACY_SHA256, trusting):
                return folder
            log.info("The cached copy of spaCy's English model is damaged")
        with staged(folder) as draft:
            _fetch_spacy_model(draft)
            shutil.rmtree(folder, ignore_errors=True)
    return folder


def _fetch_spacy_model(folder: Path) -> None:
    log.info("Fetching spaCy's English model (13 MB)")
    package = folder.with_name("package")
    # py-rattler can abort the interpreter at exit, so it runs in a child and its exit status is not trusted.
    command = [sys.executable, "-P", str(Path(__file__).with_name("conda_fetch.py")), str(package)]
    try:
        child = subprocess.run(command, capture_output=True, timeout=FETCH_SECONDS, check=False)
        said = child.stdout.decode(errors="replace").strip()
        last_words = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        outcome = said or last_words or f"its process ended with status {child.returncode}"
    except subprocess.TimeoutExpired:
        outcome = f"it took more than {FETCH_SECONDS} seconds"
    if outcome != "fetched":
        raise ResourceError(f"Could not fetch en_core_web_sm from conda-forge ({_brief(outcome)}). {REMEDY}")
    next(package.glob("site-packages/en_core_web_sm/en_core_web_sm-*")).rename(folder)


def _cause(error: BaseException) -> str:
    """The first error of the chain, which names the refused connection, the bad certificate or the full disk."""
    while earlier := error.__cause__:
        error = earlier
    return _brief(f"{type(error).__name__}: {error}".partition("\n")[0].removesuffix(": "))


def _brief(cause: str) -> str:
    return CREDENTIALS.sub("", " ".join(cause.split()))[:LONGEST_CAUSE]
