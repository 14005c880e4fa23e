"""Whether neighbouring rows are alike, so that it matters what their order means.

Rows sorted by region look just like rows in time order, so this only ever prompts a question.
"""

import math

import numpy as np

from scoreboards.inputs import Floats
from scoreboards.uncertainty.scored import Column
from scoreboards.uncertainty.segments import Segments

_CLEARLY = 2.58  # standard errors: luck goes beyond this once in 200 samples
MOST_ROWS = 100_000  # enough to show any autocorrelation that could matter


def neighbours_are_alike(series: Floats, classes: Column | None = None) -> bool:
    """True if the lag-1 autocorrelation of the ranks, within each class, is clearly above 0."""
    ranks = _ranks(series[:MOST_ROWS])
    segments = Segments.whole(len(ranks))
    if classes is not None:
        by_class = classes[:MOST_ROWS].argsort(kind="stable")
        ranks, segments = ranks[by_class], Segments.of(classes[by_class].astype(np.intp))
    ranks -= segments.each(segments.mean(ranks))
    standardised = ranks / segments.each(np.sqrt(segments.mean(ranks * ranks)))
    standardised = standardised[np.isfinite(standardised)]  # a class that never varies says nothing
    if len(standardised) < 2:
        return False
    autocorrelation = (standardised[1:] * standardised[:-1]).sum() / len(standardised)
    return bool(autocorrelation > _CLEARLY / math.sqrt(len(standardised)))


def _ranks(series: Floats) -> Floats:
    """Tied values share the mean of their ranks."""
    _, levels, counts = np.unique(series, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[levels])
