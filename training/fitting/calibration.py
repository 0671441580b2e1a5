"""Turn the router's scores into probabilities, from examples scored while left out."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from threadline.engine.arrays import Array, softmax

# What a pack starts from, and keeps if it has too few examples to leave any out. Fitted on the built-in packs,
# cut down to one example a destination and to documents, with their other examples as the messages.
PRIOR = np.array([0.0, 12.0, 8.0, -2.0, -1.0, -1.0, 4.5, -1.5, -4.0])
PRIOR_PULL = 0.3
# Shares of the messages, whatever their shares of the examples.
OUT_OF_SCOPE_SHARE = 0.05
SMALL_TALK_SHARE = 0.1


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
    right = np.arange(len(weights)), classes
    flat = features.reshape(-1, len(PRIOR)).astype(np.float32)

    def loss(calibration: Array) -> tuple[float, Array]:
        probabilities = softmax((flat @ calibration.astype(np.float32)).reshape(len(weights), -1))
        value = -weights @ np.log(probabilities[right] + 1e-12)
        probabilities[right] -= 1
        drift = calibration - PRIOR
        return value + PRIOR_PULL * drift @ drift / 2, (
            probabilities * weights[:, None]
        ).ravel() @ flat + PRIOR_PULL * drift

    fitted = minimize(loss, PRIOR, jac=True, method="L-BFGS-B", options={"maxiter": 50})
    return fitted.x, float(fitted.fun)
