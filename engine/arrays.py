"""Frozen dataclasses of arrays and plain values, saved as one .npz file with no pickle."""

import dataclasses
import json
import math
import typing
import zipfile
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from threadline.engine.home import staged

Array = NDArray[Any]
T = TypeVar("T")

MODEL_FORMAT = 1


def save(value: object, path: Path) -> None:
    leaves = _flatten(value, "")
    arrays: dict[str, Any] = {name: leaf for name, leaf in leaves.items() if isinstance(leaf, np.ndarray)}
    plain = {name: leaf for name, leaf in leaves.items() if name not in arrays}
    header = json.dumps({"format": MODEL_FORMAT, "values": plain}).encode()
    with staged(path) as draft, draft.open("wb") as file:
        np.savez(file, header=np.frombuffer(header, np.uint8), **arrays)


def load(kind: type[T], path: Path) -> T | None:
    """The saved value, or None where the file is missing, damaged or of another format."""
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if header["format"] != MODEL_FORMAT:
                return None
            return _assemble(kind, "", {**header["values"], **arrays})
    except (OSError, ValueError, KeyError, EOFError, NotImplementedError, zipfile.BadZipFile):
        return None


def _flatten(value: Any, prefix: str) -> dict[str, Any]:
    if not dataclasses.is_dataclass(value):
        return {prefix: value}
    fields = dataclasses.fields(value)
    return {k: v for f in fields for k, v in _flatten(getattr(value, f.name), f"{prefix}.{f.name}").items()}


def _assemble(kind: Any, prefix: str, leaves: dict[str, Any]) -> Any:
    if not (isinstance(kind, type) and dataclasses.is_dataclass(kind)):
        return leaves[prefix]
    hints = typing.get_type_hints(kind)
    return kind(*(_assemble(hints[f.name], f"{prefix}.{f.name}", leaves) for f in dataclasses.fields(kind)))


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def unit(vectors: Array) -> Array:
    if vectors.ndim == 1:  # A turn does this a dozen times, and the general form takes five times as long.
        return vectors / max(math.sqrt(vectors.dot(vectors)), 1e-9)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def logit(probability: float) -> float:
    return math.log((probability + 1e-3) / (1 - probability + 1e-3))


def sigmoid(score: float) -> float:
    return (1 + math.tanh(score / 2)) / 2
