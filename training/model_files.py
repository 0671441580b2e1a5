"""The cache's trained models: each is trained once however many processes want it, and the least used go."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from threadline.engine import arrays
from threadline.engine.errors import FileError
from threadline.engine.home import cache_folder
from threadline.training.trainer import TRAINING_SECONDS, Trainer

log = logging.getLogger("threadline.progress")
T = TypeVar("T")

# Of each kind of model, those last used are kept: a few whatever their size, and more while they fit.
FEWEST_KEPT, MOST_KEPT, BYTES_KEPT = 4, 400, 800_000_000

_in_use: WeakValueDictionary[tuple[str, int, int], Any] = WeakValueDictionary()  # so that bots share one copy


def cached(kind: type[T], name: str, key: str, fit: Callable[[], T], trainer: Trainer | None = None) -> T:
    """The model with this key. Where it is missing, `fit` runs in the trainer, or else in this process."""
    path = cache_folder("models") / f"{name}-{key[:24]}.npz"
    if model := _load(kind, path):
        return model
    try:
        with FileLock(path.with_suffix(".lock"), TRAINING_SECONDS).acquire(poll_interval=0.02):
            model = _load(kind, path) or _train(kind, path, fit, trainer)
    except Timeout as error:
        raise FileError(path, "another process has been training this model for too long. Stop it.") from error
    _prune(path.parent, name)
    return model


def _load(kind: type[T], path: Path) -> T | None:
    try:
        status = path.stat()
    except OSError:
        return None
    identity = path.name, status.st_ino, status.st_size
    if model := _in_use.get(identity) or arrays.load(kind, path):
        _in_use[identity] = model
        with suppress(OSError):  # The cache may be read-only.
            os.utime(path)
    return model


def _train(kind: type[T], path: Path, fit: Callable[[], T], trainer: Trainer | None) -> T:
    if path.exists():
        log.info("A cached model is damaged, and is trained again")
    started = time.perf_counter()
    if trainer:
        trainer.train(fit, path)
        model = _load(kind, path)
    else:
        arrays.save(model := fit(), path)
    if not model:
        raise FileError(path, "was removed or damaged as soon as it was written. Check the disk.")
    log.info("  done in %.0f s", time.perf_counter() - started)
    return model


def _prune(folder: Path, name: str) -> None:
    with suppress(OSError):  # Another process is pruning too.
        models = sorted(((path.stat(), path) for path in folder.glob(f"{name}-*.npz")), key=lambda m: -m[0].st_mtime)
        size = 0
        for rank, (status, path) in enumerate(models):
            size += status.st_size
            if rank >= MOST_KEPT or (rank >= FEWEST_KEPT and size > BYTES_KEPT):
                path.unlink()
                path.with_suffix(".lock").unlink(missing_ok=True)
