"""Fit the weights that rank replies: `python -m threadline.training.replies.fit`.

They name no pack, so they are fitted once and shipped. Fit them again after changing the reader or a feature.
The first look learns from every lesson. The second look and the confidence rest on the reader, so they learn only
from the lessons that it has not seen.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from threadline.engine.classifiers.network import Features, Network, as_rows, write_networks
from threadline.engine.conversation.rank.open import lead_of
from threadline.engine.conversation.rank.weighing import Weighing, reading_features
from threadline.training.cache import REPLY_WEIGHTS, reply_weights
from threadline.training.replies.lessons import read_lessons
from threadline.training.replies.network import Case, Shape, fit_scorer
from threadline.training.replies.play import Seen, play
from threadline.training.replies.regimes import varied

log = logging.getLogger("threadline.progress")

FIRST_LOOK = Shape(hidden=48, members=3, passes=16, decay=0.5)
SECOND_LOOK = Shape(hidden=8, members=3, passes=20, decay=1.0)
CONFIDENCE = Shape(hidden=4, members=3, passes=30, decay=1.0)


def main() -> None:
    weights, cases, unseen, names = reply_weights(), [], [], []
    for seen in play(varied(read_lessons())):
        names = list(seen.shortlist.features)
        cases.append(Case(as_rows(seen.shortlist.features, names), seen.right))
        if seen.lesson.held_out:
            unseen.append(seen)
    log.info("Fitting the first look on %d messages", len(cases))
    weights = replace(weights, first_look=fit_scorer(names, cases, FIRST_LOOK))

    log.info("Reading the candidates of %d messages", len(unseen))
    looks = [Weighing(seen.shortlist, weights) for seen in unseen]
    doubtful = [(look, seen) for look, seen in zip(looks, unseen, strict=True) if look.readings]
    choices = [(reading_features(w.shortlist.features, w.first_look, w.readings), seen.right) for w, seen in doubtful]
    weights = replace(weights, second_look=_fit(choices, SECOND_LOOK))

    verdicts = [_verdict(look.again(weights), seen) for look, seen in zip(looks, unseen, strict=True)]
    write_networks(vars(replace(weights, confidence=_fit(verdicts, CONFIDENCE))), REPLY_WEIGHTS)


def _verdict(weighing: Weighing, seen: Seen) -> tuple[Features, np.ndarray]:
    lead = lead_of(weighing)
    return weighing.confidence_features(lead.rows, lead.share), np.array([seen.says(lead)])


def _fit(choices: Sequence[tuple[Features, np.ndarray]], shape: Shape) -> Network:
    names = list(choices[0][0])
    return fit_scorer(names, [Case(as_rows(features, names), right) for features, right in choices], shape)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    main()
