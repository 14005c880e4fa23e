"""DeLong's variance of an AUC, and of the gap between two AUCs on the same rows.

A row's placement is the share of the other label's rows that it is ranked rightly against. The AUC
is the mean placement of either label, so its variance follows from the spread of the placements.
"""

import math

import numpy as np

from scoreboards._inputs import Bools, Floats, Ints
from scoreboards._ranking import rank
from scoreboards._sorting import argsort


def auc_variance(auc: float, tp: Ints, fp: Ints) -> float:
    """From the counts at each threshold. It is NaN if a label has only one row."""
    if min(tp[-1], fp[-1]) < 2:
        return math.nan
    variance = 0.0
    for wins, own, other in zip(_wins(tp, fp), (tp, fp), (fp, tp), strict=True):
        rows = int(own[-1])
        squares = (wins / other[-1] - auc) ** 2
        variance += float((np.diff(own) * squares).sum()) / (rows * (rows - 1))
    return variance


def wins_by_row(is_positive: Bools, scores: Floats) -> Floats:
    """For each row, how many of the other label's rows it is ranked rightly against."""
    tp, fp = rank(is_positive, scores).steps()[1:]
    falling, sharers = argsort(scores)[::-1], np.diff(tp + fp).astype(np.intp, copy=False)
    of_positive, of_negative = (wins.repeat(sharers) for wins in _wins(tp, fp))
    by_row = np.empty(len(scores))
    by_row[falling] = np.where(is_positive[falling], of_positive, of_negative)
    return by_row


def gap_error(is_positive: Bools, gaps: Floats) -> float:
    """The standard error of a gap in AUC, from the gaps between two models' `wins_by_row`."""
    sides = gaps[is_positive], gaps[~is_positive]
    variance = sum(float(side.var(ddof=1)) * len(side) for side in sides)
    return math.sqrt(variance) / (len(sides[0]) * len(sides[1]))


def _wins(tp: Ints, fp: Ints) -> tuple[Floats, Floats]:
    """The wins of a positive row, and of a negative row, at each score. A tie counts a half."""
    return fp[-1] - (fp[:-1] + fp[1:]) / 2, (tp[:-1] + tp[1:]) / 2
