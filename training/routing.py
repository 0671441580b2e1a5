"""Train a bot's router from its knowledge: which texts teach it what."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from threadline.engine.arrays import Array
from threadline.engine.classifiers.passages import passages
from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.agent import RoutingModel
from threadline.engine.conversation.verdict import judge
from threadline.engine.language.analysis import Language, english
from threadline.engine.language.english.words import clean, words
from threadline.engine.language.spelling import Speller
from threadline.engine.types.knowledge import ANY, EMERGENCY, Answer, Destination, Knowledge
from threadline.knowledge.pack import COMMON, locate, read_pack
from threadline.training.fitting.router import MIXES, Example, begin_router
from threadline.training.vectors import Wordings

# A text of the common pack is left out where it comes this close to one of the bot's own for another label.
TOO_CLOSE = {OUT_OF_SCOPE: 0.55, VAGUE: 0.8}
TOO_CLOSE_SMALL_TALK = 0.75
SAME_MEANING = 0.75  # cosine, for most of a destination's examples, to those of a common one
SAME_CORE = 0.6  # and for one of them, to its first and plainest examples
TELLING_WORDS = 4  # A shorter answer, such as "Bye", says nothing of its question.
STOCK_USES = 5  # Nor does one that more destinations share.
CHUNK_WORDS = 45
MOST_CHUNKS = 8  # of one answer
COMPARED_AT_ONCE = 256
MOST_THREADS = 4  # Each holds a matrix of up to 64 MB.


Encode = Callable[[Iterable[str]], Array]


class Routed(NamedTuple):
    best: str
    predicted: str
    confidence: float


class Begun(NamedTuple):
    labels: list[str]  # in the router's order
    finish: Callable[[], RoutingModel]


@contextmanager
def fitting_threads() -> Iterator[Executor]:
    """Whole matrices side by side keep the cores busier than each product shared out among them."""
    with threadpool_limits(1), ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as threads:
        yield threads


def fit_routing(knowledge: Knowledge, language: Language, mixes: Sequence[list[float]] = MIXES) -> RoutingModel:
    with fitting_threads() as threads:
        return begin_routing(knowledge, language, Wordings(knowledge.standardise, language), threads, mixes).finish()


def begin_routing(
    knowledge: Knowledge,
    language: Language,
    wordings: Wordings,
    threads: Executor,
    mixes: Sequence[list[float]] = MIXES,
) -> Begun:
    """The regression goes on in the threads, while the caller does other work."""
    own = [d for d in knowledge.destinations.values() if d.pack != COMMON or d.id == EMERGENCY]
    common = [d for d in knowledge.destinations.values() if d.pack == COMMON and d.id != EMERGENCY]

    def encode(texts: Iterable[str]) -> Array:
        return wordings.vectors([wordings.usual(text) for text in texts])

    examples = [example for destination in own for example in _examples(destination)]
    uses = Counter(example.text for example in examples)
    examples = [
        e
        for e in examples
        if e.typical or uses[e.text] <= STOCK_USES or e.text == knowledge.destinations[e.label].title
    ]
    common_texts = [text for d in common for text in d.all_examples]
    encode([*(e.text for e in examples), *common_texts, *knowledge.seldom_in_scope, *knowledge.vague])  # in one go
    stand_ins = _stand_ins(own, common, encode)
    borrowed = [
        *(Example(text, stand_ins.get(d.id, d.id), borrowed=True) for d in common for text in d.all_examples),
        *(Example(text, OUT_OF_SCOPE, borrowed=True) for text in knowledge.seldom_in_scope),
        *(Example(text, VAGUE, borrowed=True) for text in knowledge.vague),
    ]
    closed = {EMERGENCY, *(d.id for d in own if d.follows)}
    kept = _apart(borrowed, [example for example in examples if example.label not in closed], encode, threads)
    # Every label needs a row, whatever was left out.
    examples += [*kept, *(Example(d.title, stand_ins.get(d.id, d.id), typical=False) for d in common)]
    examples += [
        Example("", OUT_OF_SCOPE, typical=False),
        *(Example(text, OUT_OF_SCOPE) for text in knowledge.out_of_scope),
    ]
    examples = [Example(wordings.usual(e.text), e.label, e.typical, e.borrowed) for e in examples]
    router = begin_router(examples, wordings.vectors([e.text for e in examples]), threads, mixes)

    follow_ups = [text for d in own for answer in d.answers for text in (answer.text, *answer.follow_ups)]
    speller = Speller.fit([*(e.text for e in examples if e.label != OUT_OF_SCOPE), *follow_ups], language)
    return Begun(sorted({e.label for e in examples}), lambda: RoutingModel(speller, router(), stand_ins))


def _apart(borrowed: list[Example], own: list[Example], encode: Encode, threads: Executor) -> list[Example]:
    if not borrowed or not own:
        return borrowed
    theirs, ours = encode(e.text for e in borrowed), encode(e.text for e in own)

    def nearest(first: int) -> Iterable[tuple[int, float]]:
        cosines = theirs[first : first + COMPARED_AT_ONCE] @ ours.T
        return zip(cosines.argmax(axis=1), cosines.max(axis=1), strict=True)

    rivals = zip(
        borrowed, chain.from_iterable(threads.map(nearest, range(0, len(theirs), COMPARED_AT_ONCE))), strict=True
    )
    return [
        e
        for e, (i, cosine) in rivals
        if own[i].label == e.label or cosine < TOO_CLOSE.get(e.label, TOO_CLOSE_SMALL_TALK)
    ]


def _examples(destination: Destination) -> Iterator[Example]:
    yield from (Example(text, destination.id, borrowed=destination.pack == COMMON) for text in destination.all_examples)
    yield from (Example(text, destination.id) for text in destination.other_questions)
    if destination.title:
        yield Example(destination.title, destination.id, typical=False)
    heading = f"{destination.title}: " if destination.source else ""  # A passage often leaves its subject unsaid.
    for answer in destination.answers:
        if destination.pack != COMMON and not destination.follows and len(words(answer.text)) >= TELLING_WORDS:
            yield from (Example(heading + text, destination.id, typical=False) for text in _chunks(answer))


def _chunks(answer: Answer) -> list[str]:
    """What an answer says is evidence too, in parts about as long as a long question."""
    if answer.type != ANY:
        return [answer.text]
    chunks: list[str] = []
    for passage in passages(answer.text):
        if chunks and len(words(chunks[-1] + passage)) <= CHUNK_WORDS:
            chunks[-1] += " " + passage
        else:
            chunks.append(passage)
    return chunks[:MOST_CHUNKS]


def _stand_ins(own: list[Destination], common: list[Destination], encode: Encode) -> dict[str, str]:
    """For each common destination, the bot's own that means the same."""
    rivals = [d for d in own if d.all_examples and not d.follows and d.id != EMERGENCY]
    if not rivals or not common:
        return {}
    vectors = encode(text for d in rivals for text in d.all_examples)
    closeness = np.array([(vectors @ encode(d.all_examples).T).max(axis=1) for d in common])
    matches = (closeness >= SAME_MEANING) & (closeness == closeness.max(axis=0))
    sizes = np.array([len(d.all_examples) for d in rivals])
    shares = np.add.reduceat(matches.astype(float), np.cumsum(sizes) - sizes, axis=1) / sizes
    found = {}
    for destination, share in zip(common, shares, strict=True):
        core = (vectors @ encode(destination.all_examples[:5]).T).max(axis=1)
        centrality = np.maximum.reduceat(core, np.cumsum(sizes) - sizes)
        merit = np.where((share >= 0.5) & (centrality >= SAME_CORE), share + centrality, 0) + 3 * np.array(
            [d.name == destination.name for d in rivals]
        )
        if merit.max() > 0:
            found[destination.id] = rivals[int(merit.argmax())].id
    return found


def train_routing(rows: Iterable[tuple[str, str]], mixes: Sequence[list[float]] = MIXES) -> Callable[[str], Routed]:
    """The router of a bot whose pack holds these (text, label) rows, as it routes a first message."""
    texts: dict[str, list[str]] = {}
    for text, label in rows:
        texts.setdefault(label, []).append(clean(text))
    outside = tuple(texts.pop(OUT_OF_SCOPE, ()))
    titles = {label: " ".join(filter(str.isalpha, words(label))) for label in texts}
    uses = Counter(titles.values())
    titles = {label: title if uses[title] == 1 else "" for label, title in titles.items()}  # "faq_12" says nothing.
    destinations = [Destination(f"rows/{label}", titles[label], tuple(own), ()) for label, own in texts.items()]
    seldom = tuple(map(clean, read_pack(locate(COMMON)).out_of_scope))
    language = english()
    model = fit_routing(
        Knowledge({d.id: d for d in destinations}, out_of_scope=outside, seldom_in_scope=seldom), language, mixes
    )

    def route(text: str) -> Routed:
        text = model.speller.mend(clean(text), language)
        probabilities = model.router.route(text, language.encoder.encode(text)).probabilities
        ranking = {model.router.labels[i]: float(probabilities[i]) for i in np.argsort(-probabilities)}
        best = next(label for label in ranking if label != OUT_OF_SCOPE)
        predicted = OUT_OF_SCOPE if judge(ranking).action == "decline" else best
        return Routed(best.removeprefix("rows/"), predicted.removeprefix("rows/"), ranking[best])

    return route
