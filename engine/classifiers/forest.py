"""A two-class random forest whose trees are all walked at once."""

from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array


@dataclass(frozen=True)
class Forest:
    """The nodes of all trees in one list. A leaf is its own child."""

    roots: Array
    feature: Array
    threshold: Array
    children: Array  # left and right of node i at 2i and 2i + 1
    share: Array  # of the positive class
    depth: int

    def probability(self, features: Array) -> float:
        features, nodes = features.astype(np.float32), self.roots
        for _ in range(self.depth):
            nodes = self.children[2 * nodes + (features[self.feature[nodes]] > self.threshold[nodes])]
        return float(self.share[nodes].mean())
