"""The reader: a small cross-encoder that judges whether a reply answers a message."""

import hashlib
import logging
from pathlib import Path

import numpy as np
import onnxruntime
from filelock import FileLock

from threadline.engine.classifiers.reader_input import Asked, Offered, PairWriter
from threadline.engine.home import cache_folder, prune, staged
from threadline.engine.language.resources import READER, READER_VOCABULARY, fetched

log = logging.getLogger("threadline.progress")

GRAPHS_KEPT = 4


class Reader:
    """Safe to share between threads."""

    def __init__(self, changes: Path) -> None:
        """`changes` holds what was learned from the lessons. The public model is fetched where it is missing."""
        self._writer = PairWriter(fetched(READER_VOCABULARY))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        # The fused form of a sum and its normalisation takes three times as long as the two apart.
        self._session = onnxruntime.InferenceSession(
            _graph(changes), options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )

    def judge(self, asked: Asked, offered: Offered) -> float:
        """The log-odds that the reply answers. One pair a call: in a batch, rounding lets pairs affect each other."""
        tokens, segments = self._writer.write(asked, offered)
        columns = {"tokens": tokens, "segments": segments, "positions": range(len(tokens))}
        inputs = {name: np.array([values], np.int64) for name, values in columns.items()}
        return float(self._session.run(None, inputs)[0].item())


def _graph(changes: Path) -> bytes:
    recipe = changes.read_bytes() + Path(__file__).with_name("reader_graph.py").read_bytes()
    folder, name = cache_folder("models"), f"reader-{hashlib.sha256(recipe).hexdigest()[:24]}"
    path, checksum = folder / f"{name}.onnx", folder / f"{name}.sha256"
    with FileLock(folder / "reader.lock"):
        graph = path.read_bytes() if path.exists() and checksum.exists() else b""
        if graph and hashlib.sha256(graph).hexdigest().encode() == checksum.read_bytes():
            return graph
        from threadline.engine.classifiers.reader_graph import write_graph

        public = fetched(READER)
        log.info("Preparing the reader")
        with staged(path) as draft:
            write_graph(public, changes, draft)
        graph = path.read_bytes()
        checksum.write_text(hashlib.sha256(graph).hexdigest())
        prune(folder, "reader-*", 2 * GRAPHS_KEPT)
        return graph
