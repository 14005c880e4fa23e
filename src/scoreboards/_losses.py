"""Each row's own loss. The scores need only totals, but an interval needs the spread."""

import numpy as np

from scoreboards._inputs import Bools, Floats
from scoreboards._sums import unit_of


def scaled_misses(actual: Floats, predicted: Floats) -> tuple[Floats, float]:
    """The misses in a unit that makes them safe to square, and that unit."""
    halves = actual / 2 - predicted / 2  # a whole miss could overflow
    unit = unit_of(max(float(halves.max()), -float(halves.min())))
    halves /= unit
    return halves * 2, unit


def surprises(is_positive: Bools, chances: Floats) -> Floats:
    """−ln(the chance given to the label that happened), which may be infinite."""
    with np.errstate(divide="ignore"):
        return -np.where(is_positive, np.log(chances), np.log1p(-chances))
