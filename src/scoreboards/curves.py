"""Scores judged at every threshold at once."""

from dataclasses import dataclass

import numpy as np

from scoreboards._inputs import Floats, Ints, Values, score_pair
from scoreboards._ranking import rank
from scoreboards.undefined import undefined


@dataclass(frozen=True, eq=False)
class Sweep:
    """The result of `sweep`: arrays with one entry for each of the `thresholds`.

    The thresholds fall from infinity, which calls nothing positive, through every distinct
    score. `tp` and `fp` count the true and false positives at each. An entry that is 0/0 is
    NaN, without a warning.

    >>> import scoreboards as sb
    >>> curve = sb.sweep([0, 1, 1], [0.6, 0.9, 0.6])
    >>> print(curve.tp, curve.fp)
    [0 1 2] [0 0 1]
    """

    thresholds: Floats
    tp: Ints
    fp: Ints

    @property
    def fn(self) -> Ints:
        """The positives missed."""
        return int(self.tp[-1]) - self.tp

    @property
    def tn(self) -> Ints:
        """The negatives called negative."""
        return int(self.fp[-1]) - self.fp

    @property
    def recall(self) -> Floats:
        """tp / (tp + fn): the height of the ROC curve."""
        return shares(self.tp, self.tp[-1])

    @property
    def false_positive_rate(self) -> Floats:
        """fp / (fp + tn): the distance along the ROC curve's horizontal axis."""
        return shares(self.fp, self.fp[-1])

    @property
    def precision(self) -> Floats:
        """tp / (tp + fp). The first entry is NaN, since nothing is called positive there."""
        return shares(self.tp, self.tp + self.fp)


def sweep(actual: Values, scores: Values, *, positive: object = None) -> Sweep:
    """The confusion table at every distinct threshold, as a `Sweep`.

    It holds the points of the ROC curve and of the precision-recall curve: scikit-learn's
    `roc_curve(drop_intermediate=False)` and `precision_recall_curve`. A higher score must
    mean that the `positive` label is more likely.

    >>> import scoreboards as sb
    >>> curve = sb.sweep([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9])
    >>> print(curve.thresholds)
    [inf 0.9 0.6 0.4 0.1]
    >>> print(curve.recall)
    [0.  0.5 0.5 1.  1. ]
    """
    ranking = rank(*score_pair(actual, scores, positive))
    levels, tp, fp = ranking.steps()
    return Sweep(ranking.thresholds(levels), tp, fp)


def auc(actual: Values, scores: Values, *, positive: object = None) -> float:
    """Area under the ROC curve: how often a positive row outscores a negative one.

    Only the order of the scores matters, so they need not be chances.

    - **Formula:** (pairs ranked rightly + ½ × tied pairs) / (positives × negatives)
    - **Range:** 0 to 1; guessing gets 0.5, and below that the ranking is backwards
    - **Direction:** higher is better
    - **Undefined:** unless both labels occur
    - **scikit-learn:** `roc_auc_score`

    >>> import scoreboards as sb
    >>> print(sb.auc([0, 0, 1, 1], [0.1, 0.6, 0.4, 0.9]))
    0.75
    """
    is_positive, scores = score_pair(actual, scores, positive)
    positives = int(np.count_nonzero(is_positive))
    negatives = len(scores) - positives
    if 0 in (positives, negatives):
        return undefined("AUC", "every row has the same actual label")
    return rank(is_positive, scores).pairs_won() / (positives * negatives)


def average_precision(actual: Values, scores: Values, *, positive: object = None) -> float:
    """The precision at each positive row's own score, averaged over the positive rows.

    It is the area under the precision-recall curve drawn in steps. Joining the points with
    straight lines would flatter the model.

    - **Formula:** Σ(rise in recall × precision), over the distinct thresholds
    - **Range:** 0 to 1; a constant score gets the share of rows that are positive
    - **Direction:** higher is better
    - **Undefined:** unless both labels occur
    - **scikit-learn:** `average_precision_score`

    >>> import scoreboards as sb
    >>> print(sb.average_precision([1, 0, 0, 1], [0.9, 0.6, 0.4, 0.1]))
    0.75
    """
    is_positive, scores = score_pair(actual, scores, positive)
    positives = int(np.count_nonzero(is_positive))
    if positives in (0, len(scores)):
        return undefined("Average precision", "every row has the same actual label")
    return rank(is_positive, scores).total_precision(positives) / positives


@np.errstate(invalid="ignore")
def shares(top: Ints | Floats, bottom: Ints) -> Floats:
    """top / bottom, where 0/0 is quietly NaN."""
    return np.asarray(top / bottom, dtype=np.float64)
