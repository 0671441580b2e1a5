"""Sentence vectors from all-MiniLM-L6-v2."""

from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from engine.arrays import Array, unit
from engine.language.resources import ENCODER_FILES

MAX_TOKENS = 160
DIMENSIONS = 384
UNKNOWN_TOKEN = 100


class Encoder:
    def __init__(self, folder: Path) -> None:
        model, vocabulary = (folder / name for name in ENCODER_FILES)
        tokenizer = Tokenizer.from_file(str(vocabulary))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])

    def encode(self, text: str) -> Array:
        """A unit vector. One text a call: in a batch, the quantised model lets texts affect each other."""
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return unit(self._session.run(None, inputs)[0][0].mean(axis=0))

    def has_word(self, word: str) -> bool:
        """Whether the word is one entry of the vocabulary, rather than being spelt out in pieces."""
        _start, *pieces, _end = self._tokenizer.encode(word).ids
        return len(pieces) == 1 and pieces[0] != UNKNOWN_TOKEN
