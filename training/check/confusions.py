"""Destinations that take each other's questions."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

import numpy as np
from scipy.linalg import inv

from threadline.engine.arrays import Array
from threadline.engine.classifiers.router import SHARPNESS, ngram_keys
from threadline.engine.conversation.agent import Agent
from threadline.engine.types.knowledge import Destination
from threadline.training.check.examples import FEWEST, gist
from threadline.training.check.findings import Finding, Kind, quoted
from threadline.training.check.subject import Subject
from threadline.training.fitting.sparse import incidence, one_hot, unit_rows
from threadline.training.vectors import encode_all

MOST_ROWS = 4000  # The fit is cubic in its rows, so a larger pack is sampled.
RIDGE = 0.06
MEANING = 0.75  # its share of the similarity, beside wording
CONFUSED_FROM = 0.15  # of the smaller destination's examples
FEWEST_STRAYS = 2
ALIKE_FROM = 0.92  # cosine


def confusions(subject: Subject, agent: Agent) -> Iterator[Finding]:
    rivals = [d for d in agent.destinations.values() if d.pack == subject.pack.name and not d.follows]
    if len(rivals) < 2 or not subject.touched:
        return
    found = _lookalikes(agent, rivals) | _strays(agent, rivals)
    for (first, second), (_, text) in sorted(found.items(), key=lambda item: -item[1][0]):
        names = rivals[first].name, rivals[second].name
        if subject.touched.intersection(names):
            yield Finding(Kind.CONFUSED, f"{names[0]} and {names[1]}: {text}", about=names)


def _strays(agent: Agent, rivals: Sequence[Destination]) -> dict[tuple[int, int], tuple[float, str]]:
    """Pairs whose examples, each left out in turn, go to the other."""
    rows = _sample(rivals)
    if not rows:
        return {}
    classes = np.array([i for i, _ in rows])
    sizes = np.bincount(classes, minlength=len(rivals))
    scores = _left_out_scores(agent, [text for _, text in rows], classes, len(rivals))
    strays: dict[tuple[int, int], list[str]] = {}
    for row in np.argsort(scores[np.arange(len(rows)), classes] - scores.max(axis=1)):
        (own, text), taken = rows[row], int(scores[row].argmax())
        if own != taken and sizes[own] >= FEWEST:
            pair = min(own, taken), max(own, taken)
            strays.setdefault(pair, []).append(f"{quoted(text)} reads as {rivals[taken].name}")
    shares = {pair: len(texts) / max(min(sizes[list(pair)]), FEWEST) for pair, texts in strays.items()}
    return {
        pair: (shares[pair], f"{len(texts)} of {sizes[list(pair)].sum()} examples go to the other. {texts[0]}.")
        for pair, texts in strays.items()
        if len(texts) >= FEWEST_STRAYS and shares[pair] >= CONFUSED_FROM
    }


def _sample(rivals: Sequence[Destination]) -> list[tuple[int, str]]:
    """Distinct examples, taken from each destination in turn."""
    shuffle = np.random.default_rng(0).permutation
    distinct = [list({gist(text): text for text in destination.all_examples}.values()) for destination in rivals]
    groups = [[(i, texts[j]) for j in shuffle(len(texts))] for i, texts in enumerate(distinct)]
    return list(islice((row for layer in zip_longest(*groups) for row in layer if row), MOST_ROWS))


def _left_out_scores(agent: Agent, texts: list[str], classes: Array, count: int) -> Array:
    """A plainer kernel ridge regression than the router's, whose leave-one-out scores have the same closed form."""
    texts = [agent.knowledge.standardise(text) for text in texts]
    vectors, ngrams = encode_all(texts, agent.language), incidence([ngram_keys(text) for text in texts])[1]
    ngrams.data = (1 + np.log(len(texts) / np.bincount(ngrams.indices)[ngrams.indices])).astype(np.float32)
    ngrams = unit_rows(ngrams)
    kernel = np.exp(SHARPNESS * (MEANING * vectors @ vectors.T + (1 - MEANING) * (ngrams @ ngrams.T).toarray() - 1))
    np.fill_diagonal(kernel, 1 + RIDGE)
    inverse, targets = inv(kernel, overwrite_a=True, check_finite=False), one_hot(classes, count).toarray()
    return targets - inverse @ targets / inverse.diagonal()[:, None]


def _lookalikes(agent: Agent, rivals: Sequence[Destination]) -> dict[tuple[int, int], tuple[float, str]]:
    """Where examples are too few to leave any out, pairs with much the same subject."""
    subjects = agent.model.answers.directions[[agent.router.position[destination.id] for destination in rivals]]
    small = np.array([len(destination.all_examples) < FEWEST for destination in rivals])
    closeness = np.triu(subjects @ subjects.T, 1) * (small[:, None] | small)
    nearest = closeness.argmax(axis=1).tolist()
    return {
        (i, j): (float(closeness[i, j]), _likeness(rivals[i], rivals[j]))
        for i, j in enumerate(nearest)
        if closeness[i, j] >= ALIKE_FROM
    }


def _likeness(first: Destination, second: Destination) -> str:
    if first.source and second.source:
        return f"their texts are much alike, as in {quoted(first.answers[0].text)}"
    return f"{quoted(first.title)} and {quoted(second.title)} are much alike."
