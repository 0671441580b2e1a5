"""Index every destination's answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.classifiers.answer_index import (
    EXAMPLE,
    FOLLOW_UP,
    PASSAGE,
    TEXT,
    AnswerIndex,
    offer_features,
    passages,
    stem_keys,
)
from engine.classifiers.linear import LinearModel
from engine.classifiers.postings import keys_of
from engine.conversation.knowledge import ANY, Destination, Knowledge
from engine.language.analysis import Language
from engine.language.encoder import DIMENSIONS
from engine.language.words import keywords
from training.fitting.sparse import incidence, postings, unit_rows
from training.vectors import encode_all

MOST_PASSAGES = 60  # of one answer
SUBJECT_EXAMPLES = 100
ENTRY_QUESTIONS = 3


class Row(NamedTuple):
    kind: int
    answer: int
    text: str
    tells_type: bool  # The question of an FAQ entry shows what kind of answer the entry has.


def fit_answer_index(
    knowledge: Knowledge, labels: Sequence[str], offers: LinearModel, language: Language
) -> AnswerIndex:
    destinations = [knowledge.destinations.get(label) for label in labels]
    grouped = [list(_rows(destination)) if destination else [] for destination in destinations]
    rows = [row for group in grouped for row in group]
    texts = [knowledge.standardise(row.text) for row in rows]
    vectors = encode_all(texts, language)

    subjects = np.zeros((len(labels), DIMENSIONS), np.float32)
    said = [[knowledge.standardise(text) for text in _subject_texts(d)] if d else [] for d in destinations]
    ends = np.cumsum([len(group) for group in said])
    for i, block in enumerate(np.split(encode_all([text for group in said for text in group], language), ends[:-1])):
        subjects[i] = block.sum(axis=0) / max(len(block), 1)

    keys, stems = incidence([stem_keys(text) for text in texts])
    rarity = np.log((2 + len(rows)) / (1 + np.bincount(stems.indices, minlength=len(keys) + 1))).astype(np.float32)
    stems.data = rarity[stems.indices]
    used = [
        " ".join([*own, *(knowledge.standardise(row.text) for row in group)])
        for own, group in zip(said, grouped, strict=True)
    ]
    offered = np.zeros((len(rows), len(offers.labels)), np.float32)
    for i, row in enumerate(rows):
        if row.kind in (TEXT, PASSAGE) or row.tells_type:
            offered[i] = offers.probabilities(offer_features(row.text), vectors[i])
    return AnswerIndex(
        starts=np.cumsum([0, *map(len, grouped)]),
        kinds=np.array([row.kind for row in rows]),
        answers=np.array([row.answer for row in rows]),
        vectors=vectors,
        subjects=subjects,
        stems=postings(keys, unit_rows(stems)),
        rarity=rarity,
        vocabularies=postings(*incidence([np.unique(keys_of(keywords(text))) for text in used])),
        offers=offered,
    )


def _rows(destination: Destination) -> Iterator[Row]:
    for position, answer in enumerate(destination.answers):
        examples = answer.examples + (destination.examples if len(destination.answers) == 1 else ())
        entry = answer.type == ANY and len(examples) <= ENTRY_QUESTIONS
        parts = passages(answer.text)[:MOST_PASSAGES] if answer.type == ANY else []
        for kind, texts in enumerate([examples, answer.follow_ups, [answer.text], parts if len(parts) > 1 else []]):
            yield from (Row((EXAMPLE, FOLLOW_UP, TEXT, PASSAGE)[kind], position, text, entry) for text in texts)


def _subject_texts(destination: Destination) -> list[str]:
    return [destination.title, *(destination.all_examples[:SUBJECT_EXAMPLES] or [a.text for a in destination.answers])]
