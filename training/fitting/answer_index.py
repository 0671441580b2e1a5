"""Index every destination's answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.classifiers.answer_index import (
    KINDS,
    PASSAGE,
    TEXT,
    AnswerIndex,
    offer_features,
    stem_keys,
)
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.passages import MOST_PASSAGES, passages
from threadline.engine.classifiers.postings import Postings
from threadline.engine.language.english.words import keywords
from threadline.engine.types.knowledge import ANY, Destination, Knowledge
from threadline.training.fitting.sparse import keyed_incidence, named_incidence, postings, unit_rows
from threadline.training.vectors import Wordings

SUBJECT_EXAMPLES = 100
ENTRY_QUESTIONS = 3


class Row(NamedTuple):
    kind: int
    answer: int
    text: str
    tells_type: bool  # The question of an FAQ entry shows what kind of answer the entry has.


def fit_answer_index(
    knowledge: Knowledge, labels: Sequence[str], offers: LinearModel, wordings: Wordings
) -> AnswerIndex:
    destinations = [knowledge.destinations.get(label) for label in labels]
    groups = [
        sorted(_rows(destination), key=lambda row: row.kind) if destination else [] for destination in destinations
    ]
    rows = [Row(kind, answer, wordings.usual(text), tells) for group in groups for kind, answer, text, tells in group]
    owners = np.repeat(np.arange(len(labels)), list(map(len, groups)))
    kinds, vectors = np.array([row.kind for row in rows]), wordings.vectors([row.text for row in rows])
    starts = (len(KINDS) * owners + kinds).searchsorted(
        len(KINDS) * np.arange(len(labels))[:, None] + np.arange(len(KINDS) + 1)
    )

    about = [[wordings.usual(text) for text in _subject_texts(d)] if d else [] for d in destinations]
    blocks = np.split(wordings.vectors(list(chain(*about))), np.cumsum(list(map(len, about)))[:-1])
    subjects = np.array([block.sum(axis=0) / max(len(block), 1) for block in blocks])
    said = [
        " ".join([*texts, *(row.text for row in rows[start[0] : start[-1]])])
        for texts, start in zip(about, starts, strict=True)
    ]
    stems, rarity = _index_stems(rows, owners, starts[:, 0])
    return AnswerIndex(
        starts.tolist(),
        kinds,
        answers=np.array([row.answer for row in rows]),
        vectors=vectors,
        subjects=subjects,
        on_subject=(vectors * subjects[owners]).sum(axis=1),
        stems=stems,
        rarity=rarity,
        vocabularies=postings(*named_incidence([keywords(text) for text in said])),
        offers=np.array([_offers(row, vector, offers) for row, vector in zip(rows, vectors, strict=True)], np.float32),
    )


def _index_stems(rows: list[Row], owners: Array, first_rows: Array) -> tuple[Postings, Array]:
    found = [stem_keys(owner, row.text) for owner, row in zip(owners.tolist(), rows, strict=True)]
    keys, stems = keyed_incidence(np.concatenate(found), list(map(len, found)))
    by_stem = stems.tocsc()
    siblings = np.bincount(owners)[owners[by_stem.indices[by_stem.indptr[:-1]]]]
    rarity = np.log((2 + siblings) / (1 + np.diff(by_stem.indptr))).astype(np.float32)
    stems.data = rarity[stems.indices]
    index = postings(keys, unit_rows(stems))
    return replace(index, rows=index.rows - first_rows[owners[index.rows]]), rarity


def _offers(row: Row, vector: Array, offers: LinearModel) -> Array:
    if row.kind in (TEXT, PASSAGE) or row.tells_type:
        return offers.probabilities(offer_features(row.text), vector)
    return np.zeros(len(offers.labels))


def _rows(destination: Destination) -> Iterator[Row]:
    for position, answer in enumerate(destination.answers):
        examples = destination.questions_for(position)
        entry = answer.type == ANY and len(examples) <= ENTRY_QUESTIONS
        parts = passages(answer.text)[:MOST_PASSAGES]
        for kind, texts in zip(
            KINDS, [examples, answer.follow_ups, [answer.text], parts if len(parts) > 1 else []], strict=True
        ):
            yield from (Row(kind, position, text, entry) for text in texts)


def _subject_texts(destination: Destination) -> list[str]:
    return [destination.title, *(destination.all_examples[:SUBJECT_EXAMPLES] or [a.text for a in destination.answers])]
