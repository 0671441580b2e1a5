"""Turn the router's scores into probabilities, from examples scored while left out."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from engine.arrays import Array, softmax
from engine.classifiers.router import OUT_OF_SCOPE, calibration_features

# What a pack starts from, and keeps if it has too few examples to leave any out.
PRIOR = np.array([4.0, 4.0, 8.0, 5.0, -3.0, -8.0])
PRIOR_PULL = 0.3
OUT_OF_SCOPE_SHARE = 0.1  # of messages, whatever their share of the examples


class HeldOut(NamedTuple):
    scores: Array
    nearest: Array
    classes: Array


def fit_calibration(held_out: HeldOut, labels: list[str]) -> tuple[Array, float]:
    """The weights of `calibration_features`, and their loss."""
    outside = np.array(labels)[held_out.classes] == OUT_OF_SCOPE
    if outside.all():
        return PRIOR, 0.0
    weights = np.where(outside, OUT_OF_SCOPE_SHARE * (~outside).sum() / max(outside.sum(), 1), 1.0)
    features = calibration_features(held_out.scores, held_out.nearest, labels).astype(np.float32)
    right = np.arange(len(weights)), held_out.classes

    def loss(calibration: Array) -> tuple[float, Array]:
        probabilities = softmax(features @ calibration.astype(np.float32))
        value = -weights @ np.log(probabilities[right] + 1e-12)
        probabilities[right] -= 1
        gradient = np.tensordot(probabilities * weights[:, None].astype(np.float32), features, 2)
        drift = calibration - PRIOR
        return value + PRIOR_PULL * drift @ drift / 2, gradient + PRIOR_PULL * drift

    fitted = minimize(loss, PRIOR, jac=True, method="L-BFGS-B", options={"maxiter": 30})
    return fitted.x, float(fitted.fun)
