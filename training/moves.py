"""Fit the move classifier on its lessons. Run as a module, it is scored on lessons that were left out."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression

from threadline.engine.arrays import Array
from threadline.engine.classifiers.linear import LinearModel
from threadline.engine.classifiers.moves import MoveClassifier, move_features, move_vector
from threadline.engine.classifiers.postings import keys_of
from threadline.engine.language.analysis import Language, english
from threadline.training.fitting.linear import principal_axes
from threadline.training.fitting.sparse import incidence
from threadline.training.vectors import analyse_all

LESSONS = Path(__file__).with_name("lessons") / "moves"
PENDING = {"[any]": (True, False), "[pending]": (True,), "[open]": (False,)}  # by a section's heading
SLOT = re.compile(r"\{(\w+)\}")
FILLINGS = 3  # of a sentence with slots
COMPOUNDS = 10  # of one whose slots are other moves
COMPONENTS = 320
NAMED_SCALE = 0.2  # of a named feature, beside vectors of unit length
FILLER_VARIANCE = 5e-4  # in a direction of the vectors, from which that direction is played down
DENSE_SCALE = 1.4
COST = 25.0
FOLDS = 5


@dataclass(frozen=True)
class Lesson:
    text: str
    pending: bool
    move: str
    template: str


def read_lessons(wanted: Callable[[str], bool] = lambda template: True) -> list[Lesson]:
    """Each file is a move, with a sentence a line under headings that tell whether a question is pending.

    A name in braces stands for one of the fillers, or for a simple sentence of another move.
    """
    fillers = YAML(typ="safe").load(LESSONS / "fillers.yaml")
    files = {path.stem: dict(_templates(path)) for path in sorted(LESSONS.glob("*.txt"))}

    def is_compound(template: str) -> bool:
        return any(name in files for name in SLOT.findall(template))

    for move, templates in files.items():
        fillers[move] = [template for template in templates if wanted(template) and not is_compound(template)]
    lessons = []
    for move, templates in files.items():
        for template in filter(wanted, templates):
            chance, contexts = random.Random(template), templates[template]
            count = COMPOUNDS if is_compound(template) else FILLINGS if SLOT.search(template) else 2
            texts = [_filled(template, fillers, chance) for _ in range(count)]
            lessons += [Lesson(text, contexts[i % len(contexts)], move, template) for i, text in enumerate(texts)]
    return lessons


def fit_moves(lessons: Sequence[Lesson], language: Language) -> MoveClassifier:
    """A logistic regression, since `interpret` needs probabilities to know when it is in doubt."""
    messages = analyse_all([lesson.text for lesson in lessons], language)
    features = (move_features(message, lesson.pending) for message, lesson in zip(messages, lessons, strict=True))
    keys, named = incidence([np.unique(keys_of(row)) for row in features])
    dense = np.array([move_vector(message) for message in messages])
    shrinking = _without_fillers(dense, lessons)
    centre, basis = dense.mean(axis=0), shrinking @ principal_axes(dense @ shrinking, COMPONENTS)[1]
    rows = hstack([named * NAMED_SCALE, csr_array((dense - centre) @ basis)], "csr")
    costs = np.full(len(lessons), COST)  # As weights, since scikit-learn's releases name the penalty differently.
    regression = LogisticRegression(tol=1e-3, max_iter=200).fit(rows, [lesson.move for lesson in lessons], costs)
    weights = regression.coef_.T.astype(np.float32)
    dense_weights = basis @ weights[len(keys) :]
    bias = regression.intercept_ - centre @ dense_weights
    labels = regression.classes_.tolist()
    return MoveClassifier(LinearModel(labels, keys, NAMED_SCALE * weights[: len(keys)], dense_weights, bias))


def _without_fillers(dense: Array, lessons: Sequence[Lesson]) -> Array:
    """A matrix that shrinks the directions in which one sentence varies with its fillers: they tell no move."""
    _, groups = np.unique([lesson.template for lesson in lessons], return_inverse=True)
    sums = np.zeros((groups.max() + 1, dense.shape[1]), dense.dtype)
    np.add.at(sums, groups, dense)
    within = dense - (sums / np.bincount(groups)[:, None].astype(dense.dtype))[groups]
    variances, directions = np.linalg.eigh(within.T @ within / len(within))
    return DENSE_SCALE * (directions * np.sqrt(FILLER_VARIANCE / (variances + FILLER_VARIANCE))) @ directions.T


def _templates(path: Path) -> Iterator[tuple[str, tuple[bool, ...]]]:
    contexts: tuple[bool, ...] = ()
    for line in path.read_text("utf-8").splitlines():
        if line in PENDING:
            contexts = PENDING[line]
        elif line and not line.startswith("#"):
            yield line, contexts


def _filled(template: str, fillers: dict[str, list[str]], chance: random.Random) -> str:
    return SLOT.sub(lambda slot: _filled(chance.choice(fillers[slot[1]]), fillers, chance), template)


def _cross_validate() -> None:
    lessons, language, confused = read_lessons(), english(), Counter[tuple[str, str]]()
    for fold in range(FOLDS):
        left_out = {t for t in {lesson.template for lesson in lessons} if random.Random(t).randrange(FOLDS) == fold}
        classifier = fit_moves(read_lessons(lambda template: template not in left_out), language)  # noqa: B023
        held = read_lessons(left_out.__contains__)
        for lesson, message in zip(held, analyse_all([lesson.text for lesson in held], language), strict=True):
            confused[lesson.move, classifier.classify(message, lesson.pending).best] += 1
    right = sum(count for (move, guess), count in confused.items() if move == guess)
    print(f"{right / confused.total():.1%} of {confused.total()} lessons right, by sentences that were left out")
    for (move, guess), count in [pair for pair in confused.most_common() if pair[0][0] != pair[0][1]][:10]:
        print(f"  {move} taken for {guess}: {count}")


if __name__ == "__main__":
    _cross_validate()
