"""Sentence vectors from all-MiniLM-L6-v2."""

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from threadline.engine.arrays import Array, unit
from threadline.engine.language.resources import ENCODER, ENCODER_VOCABULARY, fetched

MAX_TOKENS = 160
DIMENSIONS = 384
UNKNOWN_TOKEN = 100
WH_WORDS = ("what", "which", "when", "where", "who", "why", "how", "whom")


class Encoder:
    def __init__(self) -> None:
        model, vocabulary = fetched(ENCODER), fetched(ENCODER_VOCABULARY)
        tokenizer = Tokenizer.from_file(str(vocabulary))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._wh_words = frozenset(self._tokenizer.encode(" ".join(WH_WORDS)).ids[1:-1])

    def encode(self, text: str) -> Array:
        """The sentence vector, of unit length."""
        return self.read(text)[0]

    def read(self, text: str) -> Array:
        """The sentence vector, which holds the subject, and the asking vector, which holds what is asked of it.

        The second is how the wh-word's vector (failing one, the first word's) departs from the first.
        One text a call: in a batch, the quantised model lets texts affect each other.
        """
        pieces = self._tokenizer.encode(text).ids
        ids = np.array([pieces], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, inputs)[0][0]
        mean, asking = states.mean(axis=0), next((i for i, piece in enumerate(pieces) if piece in self._wh_words), 1)
        return unit(np.stack([mean, states[asking] - mean]))

    def has_word(self, word: str) -> bool:
        """Whether the word is one entry of the vocabulary, rather than being spelt out in pieces."""
        _start, *pieces, _end = self._tokenizer.encode(word).ids
        return len(pieces) == 1 and pieces[0] != UNKNOWN_TOKEN
