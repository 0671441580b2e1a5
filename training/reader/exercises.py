"""Turn lessons into the reader's exercises: each message, with its answer and the wrong ones that look most alike."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.passages import excerpt, spans
from threadline.engine.classifiers.reader_input import Asked, Offered
from threadline.engine.classifiers.reply_index import EXCERPT_WORDS, Match, Query, likeness
from threadline.engine.language.analysis import english
from threadline.engine.types.knowledge import Knowledge
from threadline.knowledge.pack import COMMON
from threadline.training.fitting.answer_index import fit_answer_index
from threadline.training.fitting.reply_index import fit_reply_index
from threadline.training.replies.lessons import Message, Wanted
from threadline.training.vectors import Wordings, encode_all

CANDIDATES = 3
RIVAL_ODDS = (8, 5, 3, 2, 1.5, 1, 1)  # of being picked, for the wrong answers in order of likeness
MISJUDGED = 0.12  # The bot does not always know which earlier messages lean on others.
LAST_ANSWER_SHOWN = 0.3  # A message that changes the subject must not get the last answer again.


class Posed(NamedTuple):
    asked: Asked
    offered: list[Offered]
    right: list[bool]


class Examiner:
    """Poses exercises on one bot's answers."""

    def __init__(self, knowledge: Knowledge, offers: LinearModel, seed: int) -> None:
        self.knowledge, self.chance = knowledge, random.Random(seed)
        self.labels = [label for label, destination in knowledge.destinations.items() if destination.pack != COMMON]
        self.answers = fit_answer_index(knowledge, self.labels, offers, Wordings(knowledge.standardise, english()))
        self.replies = fit_reply_index(knowledge, self.labels, self.answers)

    def pose(self, dialogues: list[list[Message]]) -> Iterator[Posed]:
        turns = [(dialogue[:i], message) for dialogue in dialogues for i, message in enumerate(dialogue)]
        asked = [Asked(self._earlier(before), message.text) for before, message in turns]
        alone = encode_all([each.message for each in asked], english())
        joined = encode_all([" ".join((*each.earlier, each.message)) for each in asked], english())
        for (before, message), query in zip(turns, map(Query, asked, alone, joined), strict=True):
            yield self._pose(before, message, self.replies.match(self.answers, query))

    def _earlier(self, before: list[Message]) -> tuple[str, ...]:
        openers = [m for m in before if m.leans == (self.chance.random() < MISJUDGED)]
        return tuple(dict.fromkeys(m.text for m in (*(openers[-1:] or before[:1]), *before[-1:])))

    def _pose(self, before: list[Message], message: Message, match: Match) -> Posed:
        right = [self._number(wanted) for wanted in message.wanted]
        order = (-likeness(match.answers)[message.leans]).argsort()[:20].tolist()
        rivals = [number for number in order if number not in right][: len(RIVAL_ODDS)]
        last = [self._number(wanted) for earlier in before[-1:] for wanted in earlier.wanted[:1]]
        wrong = {number for number in last if number not in right and self.chance.random() < LAST_ANSWER_SHOWN}
        while len(wrong) < min(CANDIDATES - bool(right) - message.unrelated, len(rivals)):
            wrong.update(self.chance.choices(rivals, RIVAL_ODDS[: len(rivals)]))
        offered = [self._offer(match, number) for number in wrong]
        offered += [self._offer(match, right[0], wanted.sentence) for wanted in message.wanted[:1]]
        return Posed(match.query.asked, offered, [i >= len(wrong) for i in range(len(offered))])

    def _offer(self, match: Match, number: int, sentence: str = "") -> Offered:
        """The sentence that answers is always shown, or the reader would learn to guess."""
        destination = self.knowledge.destinations[self.labels[self.replies.owners[number]]]
        offered = self.replies.offered(match, number, destination)
        if sentence in offered.excerpt:
            return offered
        text = destination.answers[self.replies.positions[number]].text
        merits, at = self.replies.merits(match, number, text), text.index(sentence)
        holds = np.array([span.start < at + len(sentence) and at < span.end for span in spans(text)])
        return offered._replace(excerpt=excerpt(text, merits + 9 * holds[: len(merits)], EXCERPT_WORDS))

    def _number(self, wanted: Wanted) -> int:
        return self.replies.number(self.labels.index(wanted.destination), wanted.position)
