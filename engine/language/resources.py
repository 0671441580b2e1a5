"""Fetch the sentence encoder and spaCy's model into the cache, once."""

import importlib.util
import logging
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from filelock import FileLock

from engine.errors import ResourceError
from engine.home import cache_folder, staged

log = logging.getLogger("threadline.progress")
T = TypeVar("T")

ENCODER_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ENCODER_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
FETCH_SECONDS = 300
REMEDY = (
    "The first run needs the network. Connect and try again, "
    "or copy the cache folder from a machine that has run Threadline (see docs/install.md)."
)


def open_encoder(read: Callable[[Path], T]) -> T:
    return _open("encoder", _fetch_encoder, read)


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


def _fetch_encoder(folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    log.info("Fetching the sentence encoder (23 MB)")
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        for name in ENCODER_FILES:
            hf_hub_download(ENCODER_REPOSITORY, name, local_dir=folder)
    except Exception as error:  # The hub client passes on the errors of whichever HTTP library it uses.
        raise ResourceError(f"Could not fetch {ENCODER_REPOSITORY} from huggingface.co. {REMEDY}") from error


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
