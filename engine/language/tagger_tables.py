"""Compile spaCy's en_core_web_sm into arrays, once. Importing spaCy takes as long as all the rest of a start."""

import logging
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from threadline.engine import arrays
from threadline.engine.arrays import Array
from threadline.engine.home import cache_folder
from threadline.engine.language import resources
from threadline.engine.language.word_splitting import Splitter

log = logging.getLogger("threadline.progress")

UNUSED = ["parser", "ner", "senter", "attribute_ruler", "lemmatizer"]
# In a pattern: an escaped character or a plain one beyond ASCII, or else any other escape, which is to stay.
BEYOND_ASCII = re.compile(r"(\\u(?!00[0-7])\w{4}|\\U(?!000000[0-7])\w{8}|\\?[^\x00-\x7f])|\\.")


@dataclass(frozen=True)
class Maxouts:
    """Maxout layers of one shape, each with the layer normalisation after it."""

    weights: Array  # layers by inputs by outputs, piece after piece
    biases: Array
    gains: Array
    shifts: Array


@dataclass(frozen=True)
class TaggerTables:
    splitter: Splitter
    symbols: dict[str, int]  # texts that have a fixed number in place of a hash
    norms: Array  # pairs of a text's number and that of its usual spelling
    rows: Array  # of the tables for norm, prefix, suffix, shape, a space after, and being space
    table_starts: list[int]  # and the end
    seeds: list[int]
    mix: Maxouts
    windows: Maxouts
    weights: Array
    bias: Array
    labels: list[str]


def tables_path() -> Path:
    return cache_folder("language") / "tagger-1.npz"


def load_tagger_tables() -> TaggerTables:
    if not (tables := arrays.load(TaggerTables, tables_path())):
        arrays.save(tables := compile_tagger(), tables_path())
    return tables


def compile_tagger() -> TaggerTables:
    log.info("Compiling the tagger")
    return resources.open_spacy_model(_compile)


def _compile(folder: Path) -> TaggerTables:
    import spacy
    from spacy.lang.norm_exceptions import BASE_NORMS
    from spacy.symbols import IDS

    pipeline: Any = spacy.load(folder, exclude=UNUSED)
    network, tagger, numbers = pipeline.get_pipe("tok2vec").model, pipeline.get_pipe("tagger"), pipeline.vocab.strings
    norms = {numbers[text]: norm for text, norm in BASE_NORMS.items()}
    norms.update(pipeline.vocab.lookups.get_table("lexeme_norm").items())
    embeddings, output = _layers(network, "hashembed"), _layers(tagger.model, "softmax")[0]
    tables = [layer.get_param("E") for layer in embeddings]
    layers = list(zip(_layers(network, "maxout"), _layers(network, "layernorm"), strict=True))
    return TaggerTables(
        _splitter(pipeline.tokenizer),
        symbols={text: int(number) for text, number in IDS.items()},
        norms=np.array([(number, numbers[norm]) for number, norm in norms.items()], np.uint64),
        rows=np.concatenate(tables),
        table_starts=np.cumsum([0, *map(len, tables)]).tolist(),
        seeds=[layer.attrs["seed"] for layer in embeddings],
        mix=_maxouts(layers[:1]),
        windows=_maxouts(layers[1:]),
        weights=output.get_param("W"),
        bias=output.get_param("b"),
        labels=list(tagger.labels),
    )


def _splitter(tokenizer: Any) -> Splitter:
    from spacy.attrs import NORM, ORTH

    searches = (tokenizer.prefix_search, tokenizer.suffix_search, tokenizer.infix_finditer, tokenizer.url_match)
    patterns = [search.__self__.pattern for search in searches]
    plain = Splitter(patterns, list(map(_for_ascii, patterns)), {}, [])
    exceptions = {word: [[t[ORTH], t.get(NORM, "")] for t in tokens] for word, tokens in tokenizer.rules.items()}
    marked = [word for word in exceptions if any(search(word) for search in searches[:2]) or tokenizer.find_infix(word)]
    shattered = [" ".join(token.text for token in plain.split(word)) for word in marked]
    return replace(plain, exceptions=exceptions, shattered=shattered)


def _for_ascii(pattern: str) -> str:
    """One character takes the place of all that no ASCII word holds, and ranges of them shrink to nearly nothing."""
    same = BEYOND_ASCII.sub(lambda match: "\x80" if match[1] else match[0], pattern)
    return re.sub("\x80(?:\x80|-\x80){5,}(?=[^-])", "\x80", same)


def _maxouts(layers: list[tuple[Any, Any]]) -> Maxouts:
    weights = np.array([maxout.get_param("W") for maxout, _ in layers])
    return Maxouts(
        np.ascontiguousarray(weights.transpose(0, 3, 2, 1).reshape(len(layers), weights.shape[3], -1)),
        np.array([maxout.get_param("b").T.ravel() for maxout, _ in layers]),
        np.array([norm.get_param("G") for _, norm in layers]),
        np.array([norm.get_param("b") for _, norm in layers]),
    )


def _layers(network: Any, name: str) -> list[Any]:
    return [layer for layer in network.walk(order="dfs_pre") if layer.name == name]
