"""Find answers by their words and by their meaning."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.language.analysis import english
from threadline.engine.language.english.words import clean
from threadline.training.editing.content import KEPT_IN_MEMORY, Answer, Content
from threadline.training.vectors import encode

QUESTIONS = 8  # of an answer, by which its meaning is known
NEAR, NEAR_THE_BEST = 0.35, 0.2  # the least cosine, and how far it may fall short of the best
MOST_BY_MEANING = 20
LONGEST_QUERY = 300


@dataclass(frozen=True)
class Index:
    headings: list[str]  # for each answer
    wholes: list[str]
    vectors: Array
    starts: Array  # each answer's first row of `vectors`


def search(content: Content, query: str) -> list[Answer]:
    """Those that hold every word, or its beginning, and then those that mean much the same. The best come first."""
    query = clean(query[:LONGEST_QUERY])
    if not query or not content.answers:
        return []
    index, wanted = _index(content), _spaced(query).split()
    likeness = np.maximum.reduceat(index.vectors @ english().encoder.encode(query), index.starts)
    order = np.argsort(-likeness, kind="stable").tolist()

    def holds(text: str) -> bool:
        return bool(wanted) and all(f" {word}" in text for word in wanted)

    by_words = sorted((i for i in order if holds(index.wholes[i])), key=lambda i: not holds(index.headings[i]))
    least = max(NEAR, likeness[order[0]] - NEAR_THE_BEST)
    by_meaning = [i for i in order[:MOST_BY_MEANING] if likeness[i] >= least]
    return [content.answers[i] for i in dict.fromkeys(by_words + by_meaning)]


@lru_cache(KEPT_IN_MEMORY)
def _index(content: Content) -> Index:
    """The texts are those that training encodes, so their vectors are nearly all in its cache."""
    headings, wholes, meanings = [], [], []
    for answer in content.answers:
        said = content.said(answer)
        general = content.subjects[answer.subject].asked if answer.position == 0 else ()
        asked = list(dict.fromkeys((*answer.asked, *general)))
        headings.append(_spaced(f"{answer.title} {answer.question}"))
        wholes.append(_spaced(" ".join([answer.title, answer.entry.text, said, *asked])))
        meanings.append([*map(clean, asked[:QUESTIONS]), *filter(None, [said])] or [answer.title])
    starts = np.cumsum([0, *map(len, meanings[:-1])])
    return Index(headings, wholes, encode(list(chain(*meanings))), starts)


def _spaced(text: str) -> str:
    """Each word after a space, in lower case and without accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " " + " ".join(re.findall(r"[^\W_]+", plain))
