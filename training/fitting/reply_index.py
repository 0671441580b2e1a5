"""Index all of a bot's answers together."""

from collections.abc import Iterator, Sequence

import numpy as np

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.answer_index import EXAMPLE, KINDS, PASSAGE, TEXT, AnswerIndex
from threadline.engine.classifiers.postings import Postings
from threadline.engine.classifiers.reply_index import ReplyIndex, example_key
from threadline.engine.classifiers.router import ngram_keys, ngram_weights
from threadline.engine.language.english.words import keywords
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.pack import COMMON
from threadline.training.fitting.sparse import incidence, named_incidence, postings, unit_rows

FIRST_QUESTIONS = 3


def fit_reply_index(knowledge: Knowledge, labels: Sequence[str], index: AnswerIndex) -> ReplyIndex:
    places, bounds, said, asked, leading = [], [], [], [], []
    for owner, label in enumerate(labels):
        destination = knowledge.destinations.get(label)
        for position, answer in enumerate(destination.answers if destination else ()):
            assert destination
            questions = (*destination.questions_for(position), *answer.follow_ups)
            places.append((owner, position))
            bounds.append([_rows(index, owner, kind, position) for kind in KINDS])
            said.append(knowledge.standardise(f"{destination.title} {answer.text}"))
            asked.append(knowledge.standardise(" ".join(questions)))
            leading.append(knowledge.standardise(" ".join(questions[:FIRST_QUESTIONS])))
    owners, positions = np.array(places).T
    entries = np.array([_entry(index, owner, rows) for owner, rows in zip(owners, bounds, strict=True)])
    ngrams, rarity = _index_ngrams([f"{a} {b}" for a, b in zip(leading, said, strict=True)])
    used = _index_keywords([f"{a} {b}" for a, b in zip(asked, said, strict=True)])
    offers = np.array([index.offers[np.r_[slice(*rows[TEXT]), slice(*rows[PASSAGE])]].max(axis=0) for rows in bounds])
    examples = np.array(sorted(set(_examples(knowledge, labels))), np.int64).reshape(-1, 3).T.copy()
    return ReplyIndex(
        owners, positions, np.array(bounds), entries, ngrams, rarity, _index_keywords(said), used, offers, examples
    )


def _examples(knowledge: Knowledge, labels: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """The common pack's are left out, since its authors could not know what they mean in this bot."""
    for owner, label in enumerate(labels):
        destination = knowledge.destinations.get(label)
        if not destination or destination.pack == COMMON:
            continue
        for position, answer in enumerate(destination.answers):
            yield from ((example_key(text), owner, position) for text in destination.questions_for(position))
            yield from ((example_key(text, after=label), owner, position) for text in answer.follow_ups)
        if len(destination.answers) > 1:
            yield from ((example_key(text), owner, -1) for text in destination.examples)


def _rows(index: AnswerIndex, owner: int, kind: int, position: int) -> Array:
    first, end = index.starts[owner][kind : kind + 2]
    return first + index.answers[first:end].searchsorted([position, position + 1])


def _entry(index: AnswerIndex, owner: int, rows: list[Array]) -> Array:
    questions = index.vectors[slice(*rows[EXAMPLE])]
    about = questions.sum(axis=0) if len(questions) else index.subjects[owner]
    return unit(unit(about) + index.vectors[rows[TEXT][0]])


def _index_ngrams(texts: list[str]) -> tuple[Postings, Array]:
    keys, matrix = incidence([ngram_keys(" ".join(keywords(text))) for text in texts])
    counts = np.bincount(matrix.indices, minlength=len(keys) + 1)
    rarity = np.log((len(texts) + 2) / (counts + 1)).astype(np.float32)
    matrix.data = ngram_weights(keys, rarity[:-1])[matrix.indices]
    return postings(keys, unit_rows(matrix)), rarity


def _index_keywords(texts: list[str]) -> Postings:
    return postings(*named_incidence([keywords(text) for text in texts]))
