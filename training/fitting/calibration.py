"""Turn the router's scores into probabilities, from examples scored while left out."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from engine.arrays import Array, softmax

# What a pack starts from, and keeps if it has too few examples to leave any out. Fitted on the built-in packs,
# cut down to one example a destination and to documents, with their other examples as the messages.
PRIOR = np.array([0.0, 12.0, 8.0, -2.0, -1.0, -1.0, 4.5, -1.5, -4.0])
PRIOR_PULL = 0.3
BORROWED_SHARE = 0.15  # Small talk and other subjects, as a share of messages, whatever their share of the examples.


class HeldOut(NamedTuple):
    features: Array  # examples by labels by `calibration_features`
    classes: Array
    borrowed: Array


def fit_calibration(held_out: HeldOut) -> tuple[Array, float]:
    """The weights of `calibration_features`, and their loss."""
    features, classes, borrowed = held_out
    if borrowed.all():
        return PRIOR, 0.0
    weights = np.where(borrowed, BORROWED_SHARE * (~borrowed).sum() / max(borrowed.sum(), 1), 1.0).astype(np.float32)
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
