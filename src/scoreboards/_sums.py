"""Sums over rows, taken in blocks that stay in the processor's cache."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoreboards._inputs import Bools, Floats, require_finite

# Also the longest dot product that OpenBLAS keeps on one thread; more are slow on a busy machine.
BLOCK = 10_000
_ONES = np.ones(BLOCK)
# Below this, a sum of squares may have lost digits to underflow.
_TINY = 1e-280


class Squares(NamedTuple):
    """A sum of squares, held as total × unit² so that it can neither overflow nor underflow."""

    total: float
    unit: float = 1.0

    def mean(self, rows: int) -> float:
        return self.total / rows * self.unit * self.unit

    def root_mean(self, rows: int) -> float:
        return math.sqrt(self.total / rows) * self.unit

    def __truediv__(self, other: "Squares") -> float:
        units = self.unit / other.unit
        return self.total * units / other.total * units if self.total else 0.0


@np.errstate(all="ignore")
def blockwise(part: Callable[..., Any], *columns: NDArray[Any]) -> Any:
    """The sum of part(*block) over blocks of rows. Overflow and NaN show in the result."""
    rows = len(columns[0])
    if rows <= BLOCK:
        return part(*columns)
    blocks = ([column[i : i + BLOCK] for i in range(0, rows, BLOCK)] for column in columns)
    return sum(map(part, *blocks))


def squared_misses(actual: NDArray[Any], predicted: Floats) -> Squares:
    """Σ(actual − predicted)². Refuses NaN and infinity."""
    total = float(blockwise(lambda a, p: _squares(a - p), actual, predicted))
    if _TINY < total < math.inf:
        return Squares(total)
    misses, unit = _rescaled_misses(actual, predicted)
    return Squares(float(blockwise(_squares, misses)), unit)


def mean_miss_size(actual: Floats, predicted: Floats) -> float:
    """The mean of |actual − predicted|. Refuses NaN and infinity."""

    def sizes(a: Floats, p: Floats) -> Any:
        misses = a - p
        return _total(np.abs(misses, out=misses))

    total = float(blockwise(sizes, actual, predicted))
    if total < math.inf:
        return total / len(actual)
    misses, unit = _rescaled_misses(actual, predicted)
    return float(np.abs(misses).mean()) * unit


def squared_spread(values: Floats) -> Squares:
    """Σ(value − mean)² of finite values: exactly 0 if, and only if, they are all the same."""
    total = _spread(values)
    if _TINY < total < math.inf:
        return Squares(total)
    unit = unit_of(float(np.abs(values).max()))
    return Squares(_spread(values / unit), unit)


def total_surprise(is_positive: Bools, chances: Floats) -> float:
    """−Σ ln(the chance given to the label that happened)."""

    def quick(positive: Bools, chance: Floats) -> Any:
        given = ~positive - chance
        return _total(np.log(np.abs(given, out=given), out=given))

    def careful(positive: Bools, chance: Floats) -> Any:
        return np.where(positive, np.log(chance), np.log1p(-chance)).sum()

    total = blockwise(quick, is_positive, chances)
    # Rounding 1 − chance costs up to 1e-16 a row, which shows only if the losses are tiny.
    if total > -1e-3 * len(chances):
        total = blockwise(careful, is_positive, chances)
    return abs(float(total))


def unit_of(size: float) -> float:
    """A power of two near the size. Dividing by it changes no digits."""
    return math.ldexp(0.5, math.frexp(size)[1])


def _squares(values: Floats) -> Any:
    return values.dot(values)


def _total(values: Floats) -> Any:
    return values.dot(_ONES[: len(values)])  # twice as fast as sum()


def _spread(values: Floats) -> float:
    # Measuring from one of the values, not from a rounded mean, keeps a constant column at 0.
    centre = float(values[0])

    def moments(block: Floats) -> Floats:
        gaps = block - centre
        return np.array([_total(gaps), _squares(gaps)])

    for _ in range(2):
        gaps, squares = blockwise(moments, values).tolist()
        spread: float = squares - gaps * gaps / len(values)
        if spread >= squares / 64:
            break
        centre += gaps / len(values)  # the first value was far out, which cost digits
    return spread


def _rescaled_misses(actual: NDArray[Any], predicted: Floats) -> tuple[Floats, float]:
    """The misses in a unit near the largest of them, and that unit."""
    require_finite(actual, "actual")
    require_finite(predicted, "predicted")
    with np.errstate(over="ignore", under="ignore"):
        misses = actual - predicted
        largest = float(max(misses.max(), -misses.min()))
        if largest == math.inf:
            unit = 2.0**1023
            return actual / unit - predicted / unit, unit
        unit = unit_of(largest)
        return np.divide(misses, unit, out=misses), unit
