"""Predict topic shifts: as the bot does, and with the BoB thesis's ten features alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from threadline.engine.classifiers.shift import Exchange, shift_features, thesis_features
from threadline.engine.errors import ThreadlineError
from threadline.engine.language.analysis import english
from threadline.engine.language.english.words import clean
from threadline.engine.types.state import TOPICS_KEPT
from threadline.training.dialogues import Dialogue
from threadline.training.fitting.shift import KERNEL_WEIGHTS, ShiftExample, fit_shift
from threadline.training.vectors import analyse_all, encode_all

THESIS_TREES = 100


class Turn(NamedTuple):
    dialogue: int
    example: ShiftExample


def labelled_turns(dialogues: Sequence[Dialogue], thesis: bool = False) -> list[Turn]:
    """Every user turn that has a label. Its history is all the turns before it, labelled or not."""
    language, features_of = english(), thesis_features if thesis else shift_features
    asked = [turn for dialogue in dialogues for turn in dialogue.user_turns]
    replies = [reply for dialogue in dialogues for reply in _replies(dialogue)]
    numbers = [number for number, dialogue in enumerate(dialogues) for _ in dialogue.user_turns]
    analyses = analyse_all([clean(turn.text) for turn in asked], language)
    vectors = encode_all(replies, language) * np.array([[bool(reply)] for reply in replies])
    histories: dict[int, list[Exchange]] = {}
    turns = []
    for number, turn, analysis, reply, vector in zip(numbers, asked, analyses, replies, vectors, strict=True):
        history = histories.get(number, [])
        if turn.shift is not None:
            features = features_of(analysis, history, language.wordnet) if history else {}
            turns.append(Turn(number, ShiftExample(analysis, features, turn.shift, history)))
        histories[number] = [Exchange.of(analysis, reply, vector), *history][:TOPICS_KEPT]
    return turns


def _replies(dialogue: Dialogue) -> list[str]:
    """What the bot said after each user turn."""
    replies = [""]
    for turn in dialogue.turns:
        if turn.role == "user":
            replies.append("")
        else:
            replies[-1] += f" {turn.text}"
    return [clean(reply) for reply in replies[1:]]


def predict_default(
    train: Sequence[Turn], test: Sequence[Turn], kernel_weights: tuple[float, float] = KERNEL_WEIGHTS
) -> list[bool]:
    """A dialogue's first turn has nothing to carry on from, so both methods call it a shift."""
    classifier, _ = fit_shift(_teaching(train), kernel_weights)
    return [
        not e.history or classifier.classify(e.turn, e.features, e.history).probability > classifier.threshold
        for _, e in test
    ]


def predict_thesis(train: Sequence[Turn], test: Sequence[Turn]) -> list[bool]:
    examples = _teaching(train)
    forest = RandomForestClassifier(THESIS_TREES, random_state=0)
    forest.fit([list(e.features.values()) for e in examples], [e.shift for e in examples])
    rows = [list(e.features.values()) for _, e in test if e.history]
    verdicts = iter(forest.predict(rows).tolist() if rows else ())
    return [not e.history or next(verdicts) for _, e in test]


def names(shifts: Sequence[bool]) -> list[str]:
    return ["shift" if shift else "continuation" for shift in shifts]


def _teaching(turns: Sequence[Turn]) -> list[ShiftExample]:
    if not (examples := [example for _, example in turns if example.history]):
        raise ThreadlineError("There is nothing to learn from: label some turns that come after a dialogue's first.")
    return examples
