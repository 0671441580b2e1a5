"""Turn the router's scores into probabilities, from examples scored while left out."""

from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, softmax

# What a pack starts from, and keeps if it has too few examples to leave any out. Fitted on the built-in packs,
# cut down to one example a destination and to documents, with their other examples as the messages.
PRIOR = np.array([0.0, 12.0, 8.0, -2.0, -1.0, -1.0, 4.5, -1.5, -4.0])
PRIOR_PULL = 0.3
# Shares of the messages, whatever their shares of the examples.
OUT_OF_SCOPE_SHARE = 0.05
SMALL_TALK_SHARE = 0.1
MOST_STEPS = 50
LEAST_GAIN = 1e-3  # in the loss, that a further step has to promise


class HeldOut(NamedTuple):
    features: Array  # examples by labels by `calibration_features`
    classes: Array
    borrowed: Array
    outside: Array


def fit_calibration(held_out: HeldOut) -> tuple[Array, float]:
    """The weights of `calibration_features`, and their loss."""
    features, classes, borrowed, outside = held_out
    if borrowed.all():
        return PRIOR, 0.0
    weights = np.ones(len(classes), np.float32)
    for rows, share in ((borrowed & outside, OUT_OF_SCOPE_SHARE), (borrowed & ~outside, SMALL_TALK_SHARE)):
        weights[rows] = share * (~borrowed).sum() / max(rows.sum(), 1)
    return _minimise(features, classes, weights)


def _minimise(features: Array, classes: Array, weights: Array) -> tuple[Array, float]:
    """Newton's method. The loss is convex in its few unknowns, so a handful of steps reach the bottom."""
    right = np.arange(len(weights)), classes
    flat = features.reshape(-1, len(PRIOR))

    def judge(calibration: Array) -> tuple[float, Array]:
        probabilities = softmax((flat @ calibration.astype(np.float32)).reshape(len(weights), -1))
        drift = calibration - PRIOR
        misses = -np.log(probabilities[right].astype(float) + 1e-30)
        return float(weights @ misses + PRIOR_PULL * drift @ drift / 2), probabilities

    calibration, (loss, probabilities) = PRIOR, judge(PRIOR)
    for _ in range(MOST_STEPS):
        expected = probabilities[:, None] @ features
        slope = weights @ (expected[:, 0] - features[right]) + PRIOR_PULL * (calibration - PRIOR)
        spread = (features - expected).reshape(flat.shape)
        curvature = (spread * (probabilities * weights[:, None]).reshape(-1, 1)).T @ spread
        step = np.linalg.solve(curvature + PRIOR_PULL * np.eye(len(PRIOR)), slope)
        while slope @ step > LEAST_GAIN and (tried := judge(calibration - step))[0] >= loss:
            step /= 2
        if not slope @ step > LEAST_GAIN:
            break
        calibration, (loss, probabilities) = calibration - step, tried
    return calibration, loss
