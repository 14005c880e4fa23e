"""The rule for heavy tails: a result must survive one more row, twice as bad as the worst.

When a few rows carry a metric, most samples hold too few of them, and the standard error comes out
small just when the metric is furthest off.
"""

from typing import Any

import numpy as np

from scoreboards.inputs import Floats
from scoreboards.uncertainty.segments import Segments

# Skewness: of the differences between two models, which is 0 when they have the same tails, and
# of one model's losses, which is 2.8 for the squares of normal errors.
SKEWED, _HEAVY = 1, 5
# Shares of the variance: for one row to make any difference, and for it to dominate.
_MATTERS, _DOMINATES = 0.02, 0.4


def with_one_more_row(mean: Any, error: Any, rows: Any, extra: Any) -> tuple[Any, Any]:
    """A mean of so many rows, and its standard error, once a row of `extra` is added."""
    shift = (extra - mean) / (rows + 1)
    return mean + shift, np.hypot(error * np.sqrt((rows - 1) / (rows + 1)), shift)


def skewness(influence: Floats, segments: Segments) -> Floats:
    scaled = _scaled(influence)
    squares = scaled * scaled
    return np.asarray(segments.mean(squares * scaled) / segments.mean(squares) ** 1.5)


def is_heavy(influence: Floats, segments: Segments) -> Any:
    """For each segment, whether a few rows lie far above the rest, and are enough to matter."""
    scaled = _scaled(influence)
    matters = scaled[segments.argmax(scaled)] ** 2 > _MATTERS * segments.total(scaled * scaled)
    return matters & (skewness(influence, segments) > _HEAVY) if matters.any() else matters


def dominating_row(influence: Floats) -> int | None:
    """The row that raises the metric most, if it makes up much of the variance."""
    row, scaled = int(influence.argmax()), _scaled(influence)
    return row if scaled[row] ** 2 > _DOMINATES * (scaled * scaled).sum() else None


def _scaled(influence: Floats) -> Floats:
    """In a unit whose powers neither overflow nor vanish."""
    return np.asarray(influence / max(influence.max(), -influence.min()))
