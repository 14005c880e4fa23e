"""Means over rows that neither overflow nor vanish, whatever the unit."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoreboards.inputs import Floats, require_finite

# Working through this many rows at a time keeps each step's result in the processor's cache.
BLOCK = 2**15


@np.errstate(all="ignore")
def blockwise(part: Callable[..., Any], *columns: NDArray[Any]) -> Any:
    """The sum of part(*block) over blocks of rows. Overflow and NaN show in the result."""
    rows = len(columns[0])
    if rows <= BLOCK:
        return part(*columns)
    blocks = ([column[i : i + BLOCK] for i in range(0, rows, BLOCK)] for column in columns)
    return sum(map(part, *blocks, strict=False))


def mean_loss(
    loss: Callable[[Floats], Floats], actual: Floats, predicted: Floats
) -> tuple[float, float]:
    """The mean of loss(miss), and the unit of the misses, which is 1 unless they are extreme.

    Refuses NaN and infinity, which show in the total at no extra cost.
    """
    total = float(blockwise(lambda a, p: loss(a - p).sum(), actual, predicted))
    if 1e-280 < total < math.inf:
        return total / len(actual), 1.0
    require_finite(actual, "actual")
    require_finite(predicted, "predicted")
    misses, exponent = scaled_misses(actual, predicted)
    return float(loss(misses).mean()), 2.0**exponent


@np.errstate(over="ignore", under="ignore")
def scaled_misses(actual: Floats, predicted: Floats) -> tuple[Floats, int]:
    """actual − predicted, in units of 2 ** exponent that are safe to square, and that exponent."""
    misses = actual - predicted
    largest = float(max(misses.max(), -misses.min()))
    if 1e-30 < largest < 1e30 or not largest:
        return misses, 0
    if largest == math.inf:
        return actual / 2.0**1023 - predicted / 2.0**1023, 1023
    return misses / unit_of(largest), math.frexp(largest)[1] - 1


def unit_of(size: float) -> float:
    """A power of two near the size. Dividing by it changes no digits."""
    return math.ldexp(0.5, math.frexp(size)[1])
