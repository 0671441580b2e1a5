"""Judge a turn by the training turns that resemble it: in what was said after what, or in their features."""

from dataclasses import dataclass

import numpy as np

from threadline.engine.arrays import Array, unit

SHARPNESS = 1.75  # of the kernel over what was said


@dataclass(frozen=True)
class Space:
    """Where turns are compared. Its methods take one turn or a batch."""

    centre: Array  # of the turns' vectors, and of their contexts'
    projection: Array
    means: Array  # of the measured features
    spreads: Array

    def situation(self, vector: Array, context: Array) -> Array:
        pairs = zip((vector, context), self.centre, self.projection, strict=True)
        return np.concatenate([unit((given - centre) @ projection) for given, centre, projection in pairs], axis=-1)

    def profile(self, measured: Array) -> Array:
        """The features, scaled so that a typical turn's are of unit length."""
        return (measured - self.means) / self.spreads


def situation_kernel(products: Array) -> Array:
    """From dot products of situations, which are overwritten."""
    products -= 2
    products *= SHARPNESS
    return np.exp(products, out=products)


def profile_kernel(products: Array, our_squares: Array, their_squares: Array) -> Array:
    """The Gaussian kernel, from dot products of profiles, which are overwritten, and their squared lengths."""
    products -= our_squares / 2
    products -= their_squares / 2
    return np.exp(products, out=products)


@dataclass(frozen=True)
class Precedents:
    space: Space
    situations: Array
    profiles: Array
    squares: Array  # of the profiles' lengths
    coefficients: Array  # a row for each of the two kernels

    def score(self, vector: Array, context: Array, measured: Array) -> float:
        """What to add to the logit of a shift."""
        profile = self.space.profile(measured)
        by_situation = situation_kernel(self.situations @ self.space.situation(vector, context))
        by_profile = profile_kernel(self.profiles @ profile, profile @ profile, self.squares)
        return float(self.coefficients[0] @ by_situation + self.coefficients[1] @ by_profile)
