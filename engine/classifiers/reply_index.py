"""Compare a message with every answer of a bot at once: the cheap evidence for ranking replies."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, unit
from threadline.engine.classifiers.answer_index import EXAMPLE, FOLLOW_UP, KINDS, PASSAGE, TEXT, AnswerIndex
from threadline.engine.classifiers.passages import MOST_PASSAGES, excerpt, passages
from threadline.engine.classifiers.postings import Postings, keys_of, look_up
from threadline.engine.classifiers.reader_input import Asked, Offered
from threadline.engine.classifiers.router import ngram_keys, ngram_weights
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.knowledge import Destination

BLOCK = 64  # rows, which stay in the processor's cache for the products
COMPARED = 48  # answers for the message alone, and as many for a follow-up. Those beyond are almost never right.
KIND_NAMES = (("example", EXAMPLE), ("follow_up", FOLLOW_UP), ("text", TEXT))
EXCERPT_WORDS = 55
SHARED_WORDS_WEIGHT = 0.5  # beside the cosine, in choosing an answer's passages
JOINED_WEIGHT = 0.3
OPENING_WEIGHT = 0.08


class Query(NamedTuple):
    asked: Asked
    vector: Array
    joined: Array  # of the earlier messages and this one together


class Match(NamedTuple):
    """A query against the index."""

    query: Query
    rows: Array  # each row's cosine with the message, and with the joined text
    answers: dict[str, Array]  # each signal has a value for every answer
    overall: dict[str, float]


@dataclass(frozen=True)
class ReplyIndex:
    """Answers are numbered across all destinations, in the router's order."""

    owners: Array  # each answer's destination
    positions: Array  # and its place there
    bounds: Array  # for each answer and kind of row, the first row and the end
    entries: Array  # a vector for each answer, of its questions and its text together
    ngrams: Postings  # of each answer's title, first questions and text
    rarity: Array  # of each n-gram, then that of an unseen one
    said: Postings  # for each keyword, the answers whose title or text has it
    used: Postings  # and those that have it anywhere, in a question too
    offers: Array  # how likely each answer is to give each answer type
    examples: Array  # three rows: each example's key (sorted), destination, and answer's position or -1

    def number(self, destination: int, position: int) -> int:
        return int(self.owners.searchsorted(destination)) + position

    def authored(self, key: int) -> list[tuple[int, int]]:
        """The destinations and positions of the answers that have this example."""
        first, end = self.examples[0].searchsorted([key, key + 1])
        return [(owner, position) for owner, position in self.examples[1:, first:end].T.tolist()]

    def match(self, index: AnswerIndex, query: Query, numbers: Array | None = None) -> Match:
        """Rows are compared for the answers with these `numbers`, by default all, and for those that look likeliest."""
        both = np.stack([query.vector, query.joined])
        covered, overall = self._coverage(keywords(query.asked.message))
        answers = {
            "entry": self.entries @ query.vector,
            "entry_joined": self.entries @ query.joined,
            "wording": self._wording(query.asked.message),
            "wording_earlier": self._wording(" ".join(query.asked.earlier)),
            **covered,
        }
        compared = np.ones(len(self.owners), bool)
        if numbers is not None and len(compared) > COMPARED:
            compared = _likeliest(answers)
            compared[numbers] = True
        rows, best = self._compare_rows(index, both, compared)
        for suffix, cosines in zip(("", "_joined"), best, strict=True):
            answers |= {name + suffix: cosines[:, kind] for name, kind in KIND_NAMES}
            answers[f"passage{suffix}"] = np.maximum(cosines[:, TEXT], cosines[:, PASSAGE])
        return Match(query, rows, answers, overall)

    def offered(self, match: Match, number: int, destination: Destination) -> Offered:
        """What the reader is shown of an answer: its nearest question, and the passages likeliest to matter."""
        position = int(self.positions[number])
        answer = destination.answers[position]
        questions = (*destination.questions_for(position), *answer.follow_ups)
        cosines = np.concatenate([match.rows[0, slice(*self.bounds[number, kind])] for kind in (EXAMPLE, FOLLOW_UP)])
        nearest = questions[cosines.argmax()] if questions else ""
        heading = ": ".join(dict.fromkeys(filter(None, [destination.title, nearest])))
        return Offered(heading, excerpt(answer.text, self.merits(match, number, answer.text), EXCERPT_WORDS))

    def merits(self, match: Match, number: int, text: str) -> Array:
        """How well each passage of an answer fits the message. Empty for an answer of one passage."""
        alone, joined = match.rows[:, slice(*self.bounds[number, PASSAGE])]
        if not len(alone):
            return alone
        wanted = keywords(match.query.asked.message)
        shared = np.zeros(len(alone))
        if wanted:
            held = [set(keywords(passage)) for passage in passages(text)[:MOST_PASSAGES]]
            has = np.array([[word in words for word in wanted] for words in held])
            shared = has @ (1 / np.maximum(has.sum(axis=0), 1)) / len(wanted) ** 0.5
        return (
            alone
            + JOINED_WEIGHT * joined
            + SHARED_WORDS_WEIGHT * shared
            + OPENING_WEIGHT * (np.arange(len(alone)) == 0)
        )

    def _compare_rows(self, index: AnswerIndex, both: Array, compared: Array) -> tuple[Array, Array]:
        """For both vectors, each row's cosine, and the best of each kind for each answer. The rest are left at 0."""
        starts, ends = self.bounds.reshape(-1, 2).T
        cells = np.flatnonzero((ends > starts) & compared.repeat(len(KINDS)))
        lengths = ends[cells] - starts[cells]
        offsets = lengths.cumsum() - lengths
        chosen = np.arange(lengths.sum()) + (starts[cells] - offsets).repeat(lengths)
        cosines = np.empty((2, len(chosen)), np.float32)
        for start in range(0, len(chosen), BLOCK):
            block = index.vectors.take(chosen[start : start + BLOCK], axis=0)
            cosines[:, start : start + BLOCK] = block @ both[0], block @ both[1]
        rows, best = np.zeros((2, len(index.vectors)), np.float32), np.zeros((2, len(starts)), np.float32)
        rows[:, chosen], best[:, cells] = cosines, np.maximum.reduceat(cosines, offsets, axis=1)
        return rows, best.reshape(2, *self.bounds.shape[:2])

    def _wording(self, text: str) -> Array:
        keys = ngram_keys(" ".join(keywords(text)))
        found, columns = look_up(self.ngrams.keys, keys)
        rarity = np.full(len(keys), self.rarity[-1])
        rarity[found] = self.rarity[columns]
        return self.ngrams.dot(columns, unit(ngram_weights(keys, rarity))[found], len(self.owners))

    def _coverage(self, wanted: tuple[str, ...]) -> tuple[dict[str, Array], dict[str, float]]:
        """How much of the message's keywords each answer has. A keyword weighs more the fewer answers have it."""
        count, keys = len(self.owners), keys_of(wanted)
        known, columns = look_up(self.used.keys, keys)
        weights = np.ones(len(keys))
        weights[known] = 1 - np.log(self.used.starts[columns + 1] - self.used.starts[columns]) / np.log(count + 2)
        used = self.used.dot(columns, weights[known], count)
        in_text, columns = look_up(self.said.keys, keys)
        said = self.said.dot(columns, weights[in_text], count)
        total = float(weights.sum())
        covered = {
            "used": used / max(total, 0.1),
            "said": said / max(total, 0.1),
            "used_weight": np.log1p(used),
            "unused_weight": np.log1p(np.maximum(total - used, 0)),
        }
        unknown = int((~known).sum())
        return covered, {
            "unknown_words": min(unknown, 4),
            "unknown_share": unknown / max(total, 0.1),
            "weight": np.log1p(total),
        }


def example_key(text: str, after: str = "") -> int:
    """The same for texts that differ in letter case and punctuation. A follow-up comes `after` its destination."""
    plain = " ".join([after, *words(text.replace("'", ""))]) if words(text) else f"{after} {text}"
    return int.from_bytes(hashlib.blake2b(plain.encode(), digest_size=7).digest())


def _likeliest(signals: dict[str, Array]) -> Array:
    """Whether each answer is worth comparing question by question and passage by passage."""
    alone = 3 * signals["entry"] + 1.5 * signals["wording"] + signals["used"]
    likely = np.zeros(len(alone), bool)
    for scores in (alone, alone + 3 * signals["entry_joined"] + signals["wording_earlier"]):
        likely[(-scores).argpartition(COMPARED)[:COMPARED]] = True
    return likely


def likeness(signals: dict[str, Array]) -> tuple[Array, Array]:
    """A rough order of the answers, for the message alone and as a follow-up. It only decides who is looked at."""

    def meaning(suffix: str) -> Array:
        asked = np.maximum(signals[f"example{suffix}"], signals[f"follow_up{suffix}"])
        return signals[f"entry{suffix}"] + signals[f"passage{suffix}"] + np.maximum(asked, signals[f"text{suffix}"])

    alone = meaning("") + 1.5 * signals["wording"] + 0.3 * signals["used"]
    return alone, alone + 1.3 * meaning("_joined") + signals["wording_earlier"]
